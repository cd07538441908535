import type { Note } from "#core/records/note.ts";
import { keysIn, type Sought, wordFinder } from "#core/search/sought.ts";
import { keyedWordsOf } from "#core/text/notation.ts";
import type { TextWord } from "#core/text/words.ts";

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

/** Finds the notes that have every telling word of a query, in their text or in their label; the former come first. */
export function noteFinder(
  notes: Note[],
  labelOf: (note: Note) => string,
): (sought: Sought[], most: number) => NoteFindings {
  const entries = notes.map((note) => ({ note, text: keysIn(note.text), label: keysIn(labelOf(note)) }));
  return (sought, most) => {
    if (sought.length === 0) return { found: [], total: 0 };
    const finders = sought.map(wordFinder);
    const matching = entries
      .filter(({ text, label }) => finders.every((find) => find(text).length + find(label).length > 0))
      .map(({ note, text }) => ({ note, keys: finders.flatMap((find) => find(text)) }))
      .sort((one, other) => Math.sign(other.keys.length) - Math.sign(one.keys.length));
    const found = matching
      .slice(0, most)
      .map(({ note, keys }) => ({ note, marks: keyedWordsOf(note.text).filter(({ key }) => keys.includes(key)) }));
    return { found, total: matching.length };
  };
}
