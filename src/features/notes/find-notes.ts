import { stemmer } from "stemmer";
import type { Note } from "#core/records/note.ts";
import { polishRoot, polishStem } from "#core/text/polish-root.ts";
import { isIgnored, isWeak } from "#core/text/stop-words.ts";
import { isNumber, keyOf, type TextWord, wordsOf } from "#core/text/words.ts";

const MOST_QUERY_WORDS = 12;
const SHORTEST_BEGINNING = 2;

/** A word with what its other forms have in common. The language of a note is unknown, so both are tried. */
interface Analysed extends TextWord {
  key: string;
  stems: string[];
}

export interface FoundNote {
  note: Note;
  /** The words of its text that match, in order. */
  marks: TextWord[];
}

function analyse(text: string): Analysed[] {
  return wordsOf(text).map((word) => {
    const key = keyOf(word.text);
    return { ...word, key, stems: isNumber(key) ? [key] : [polishStem(key), polishRoot(key), stemmer(key)] };
  });
}

function matches(sought: Analysed, word: Analysed): boolean {
  const mayBegin = !isNumber(sought.key) && sought.key.length >= SHORTEST_BEGINNING;
  return (mayBegin && word.key.startsWith(sought.key)) || sought.stems.some((stem) => word.stems.includes(stem));
}

/** Finds the notes that have every telling word of a query, in their text or in their label; the former come first. */
export function noteFinder(notes: Note[], labelOf: (note: Note) => string): (query: string) => FoundNote[] {
  const entries = notes.map((note) => ({ note, text: analyse(note.text), label: analyse(labelOf(note)) }));
  return (query) => {
    const sought = analyse(query)
      .filter(({ key }) => !isIgnored(key) && !isWeak(key))
      .slice(0, MOST_QUERY_WORDS);
    if (sought.length === 0) return [];
    return entries
      .filter(({ text, label }) => sought.every((one) => [...text, ...label].some((word) => matches(one, word))))
      .map(({ note, text }) => ({ note, marks: text.filter((word) => sought.some((one) => matches(one, word))) }))
      .sort((one, other) => Math.sign(other.marks.length) - Math.sign(one.marks.length));
  };
}
