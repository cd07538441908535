import type { Lexicon } from "./lexicon.ts";
import { readingsOf, type WordReading } from "./readings.ts";

/** What a printed word is by itself, whatever stands around it. */
export type Verdict =
  | { kind: "sound"; lemmas: string[] }
  | { kind: "suspect"; readings: WordReading[] }
  /** A name, an abbreviation or a figure. */
  | { kind: "exempt" };

const LONGEST_WORD = 30;
const LONGEST_ABBREVIATION = 4;
const SHORTEST_WITH_DIGIT = 6;

export function isUpperCase(text: string): boolean {
  return (text.match(/\p{Lu}/gu)?.length ?? 0) > Math.max(1, text.match(/(?!é)\p{Ll}/gu)?.length ?? 0);
}

function isAbbreviation(text: string): boolean {
  if (text.length > LONGEST_ABBREVIATION) return false;
  return /.\p{Lu}/u.test(text) || /^[b-df-hj-np-tv-xz]+$/.test(text) || /^\p{Lu}.?$/u.test(text);
}

/** A lone digit is a letter only within a word or at its head, and only if what follows it is no word to be counted. */
function mayHoldFigure(text: string, lexicon: Lexicon): boolean {
  if (!/\d/.test(text)) return false;
  const [, head, tail = ""] = /^(\D*)\d(\p{Ll}\D*)$/u.exec(text) ?? [];
  if (head === undefined || /[$§€]$/.test(head)) return true;
  // A 6 amid letters is the usual ó. Other digits need a longer word to vouch for them.
  if (text.length < SHORTEST_WITH_DIGIT && !/.6/.test(text)) return true;
  const isWord = ({ cost }: WordReading): boolean => head === "" || cost === 0;
  return tail.length > 2 && readingsOf(tail.toLowerCase(), false, lexicon).some(isWord);
}

export function verdictOn(text: string, lexicon: Lexicon): Verdict {
  if (text.length < 2 || text.length > LONGEST_WORD) return { kind: "exempt" };
  const word = text.toLowerCase();
  const lemmas = lexicon.lemmasOf(word);
  if (lemmas.length > 0) return { kind: "sound", lemmas };
  const mayBeName = /^\p{Lu}/u.test(text);
  if (isAbbreviation(text) || (mayBeName && lexicon.isName(word)) || mayHoldFigure(text, lexicon))
    return { kind: "exempt" };
  return { kind: "suspect", readings: readingsOf(word, mayBeName, lexicon) };
}
