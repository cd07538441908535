import { fold } from "./fold.ts";

/** A run of letters or a number, and where it stands in its text. */
export interface TextWord {
  text: string;
  start: number;
  end: number;
}

/** Letters and digits part ("1VP" is two words), a decimal stays whole, and combining accents stay with their letter. */
export function wordsOf(text: string): TextWord[] {
  return Array.from(text.matchAll(/\p{L}[\p{L}\p{M}]*|\d+(?:[.,]\d+)*/gu), (match) => ({
    text: match[0],
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** A word as search compares it: folded, and with one decimal sign. */
export function keyOf(word: string): string {
  return fold(word).replaceAll(",", ".");
}

export function isNumber(word: string): boolean {
  return /^\d/.test(word);
}
