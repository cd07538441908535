import { isIgnored } from "./stop-words.ts";
import { keyOf, type TextWord } from "./words.ts";

/** A word with the key by which search compares it. */
export interface KeyedWord extends TextWord {
  key: string;
}

const NUMBER = String.raw`\d+(?:[.,]\d+)*`;
const DICE = String.raw`(?<![\p{L}\d])\d{0,2}[dkDK]\d{1,3}(?!\d)`;
const FRACTION = String.raw`[½⅓⅔¼¾]|(?<![\d/])(?:1/[234]|2/3|3/4)(?![\d/])`;
/** A dash after a word or a figure is a hyphen or a range, as in "1-2". */
const SIGNED = String.raw`(?:\+|(?<![\p{L}\d)"”%])[-−–])${NUMBER}`;
const WORD = new RegExp(
  [DICE, FRACTION, SIGNED, String.raw`${NUMBER}(?:\+(?!\d))?`, String.raw`\p{L}[\p{L}\p{M}]*`].join("|"),
  "gu",
);

/** Takes a key: a number, with or without a sign, a fraction or dice. */
export function isFigureKey(key: string): boolean {
  return /^[+d-]?\d/.test(key);
}

/** The key of a letter that names something, as in "class A", where the same letter is otherwise an ignored word. */
export function letterKey(letter: string): string {
  return `${letter}°`;
}

function figureKey(text: string): string {
  const plain = keyOf(text.normalize("NFKC")).replace("⁄", "/").replace(/[−–]/, "-");
  return plain.replace("k", "d").replace(/^1d/, "d");
}

/** A capital that opens no sentence and stands among no other capitals, or one that is all of its text. */
function isLetterName(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - 4), start);
  return text.length === 1 || /\p{Ll},? [„“"(]?$/u.test(before);
}

const MOST_KEYS_KEPT = 50_000;
const keys = new Map<string, string>();

/** Texts repeat their words, so each spelling is folded once. */
function keyOfSpelling(word: string): string {
  let key = keys.get(word);
  if (key === undefined) {
    if (keys.size >= MOST_KEYS_KEPT) keys.clear();
    key = /[\d½⅓⅔¼¾]/.test(word) ? figureKey(word) : keyOf(word);
    keys.set(word, key);
  }
  return key;
}

/** Words as games write them: "+1" is not "-1" or "1+", while "2K6" is "2D6" and "½" is "1/2". */
export function keyedWordsOf(text: string): KeyedWord[] {
  const words: KeyedWord[] = [];
  // Search reads thousands of words for a query, and `matchAll` would copy the pattern for every text.
  for (let match = WORD.exec(text); match; match = WORD.exec(text)) {
    const word = match[0];
    const start = match.index;
    let key = keyOfSpelling(word);
    const isCapital = word.length === 1 && word >= "A" && word <= "Z";
    if (isCapital && isIgnored(key) && isLetterName(text, start)) key = letterKey(key);
    words.push({ text: word, key, start, end: start + word.length });
  }
  return words;
}

/** What else a typed figure may stand for, less surely. A sign is never traded for the other. */
export function looserFigures(key: string): string[] {
  if (/^[\d.]+$/.test(key)) return [`+${key}`, `-${key}`, `${key}+`];
  if (key.startsWith("d")) return ["2", "3", "4"].map((count) => count + key);
  return key.endsWith("+") ? [key.slice(0, -1)] : [];
}
