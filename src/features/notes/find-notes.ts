import { stemmer } from "stemmer";
import type { Note } from "#core/records/note.ts";
import { polishRoot, polishStem } from "#core/text/polish-root.ts";
import { isIgnored, isWeak } from "#core/text/stop-words.ts";
import { isNumber, keyOf, type TextWord, wordsOf } from "#core/text/words.ts";

const MOST_QUERY_WORDS = 12;
const SHORTEST_BEGINNING = 2;

/** A word with what its other forms have in common. The language of a note is unknown, so both are tried. */
interface Analysed {
  key: string;
  stems: string[];
}

export interface FoundNote {
  note: Note;
  /** The words of its text that match, in order. */
  marks: TextWord[];
}

export interface NoteFindings {
  /** The first of them, up to the number asked for. */
  found: FoundNote[];
  total: number;
}

function analyse(word: string): Analysed {
  const key = keyOf(word);
  return { key, stems: isNumber(key) ? [key] : [polishStem(key), polishRoot(key), stemmer(key)] };
}

function matches(sought: Analysed, word: Analysed): boolean {
  const mayBegin = !isNumber(sought.key) && sought.key.length >= SHORTEST_BEGINNING;
  return (mayBegin && word.key.startsWith(sought.key)) || sought.stems.some((stem) => word.stems.includes(stem));
}

/** Finds the notes that have every telling word of a query, in their text or in their label; the former come first. */
export function noteFinder(
  notes: Note[],
  labelOf: (note: Note) => string,
): (query: string, most: number) => NoteFindings {
  const spellingsOf = (text: string): string[] => [...new Set(wordsOf(text).map((word) => word.text))];
  const entries = notes.map((note) => ({ note, text: spellingsOf(note.text), label: spellingsOf(labelOf(note)) }));
  // Notes repeat their words, so each is analysed once, and compared once with each word of a query.
  const vocabulary = [...new Set(entries.flatMap(({ text, label }) => [...text, ...label]))].map((spelling) => ({
    spelling,
    ...analyse(spelling),
  }));
  return (query, most) => {
    const formsOfEach = spellingsOf(query)
      .map(analyse)
      .filter(({ key }) => !isIgnored(key) && !isWeak(key))
      .slice(0, MOST_QUERY_WORDS)
      .map((sought) => new Set(vocabulary.filter((word) => matches(sought, word)).map(({ spelling }) => spelling)));
    if (formsOfEach.length === 0) return { found: [], total: 0 };
    const isSought = (spelling: string): boolean => formsOfEach.some((forms) => forms.has(spelling));
    const matching = entries
      .filter(({ text, label }) =>
        formsOfEach.every((forms) => [text, label].some((words) => words.some((word) => forms.has(word)))),
      )
      .map(({ note, text }) => ({ note, isInText: text.some(isSought) }))
      .sort((one, other) => Number(other.isInText) - Number(one.isInText));
    const found = matching
      .slice(0, most)
      .map(({ note }) => ({ note, marks: wordsOf(note.text).filter(({ text }) => isSought(text)) }));
    return { found, total: matching.length };
  };
}
