import { likeliest } from "./choose.ts";
import type { Neighbours } from "./grammar.ts";
import type { PrintedWord } from "./printed-words.ts";
import type { WordReading } from "./readings.ts";
import type { Verdict } from "./suspects.ts";

export interface JudgedWord extends PrintedWord {
  verdict: Verdict;
  /** Its reading before its neighbours are heard. */
  guess?: WordReading | undefined;
}

const PASSAGE_REACH = 60;
const LEAST_DAMAGE = 0.04;
const LEAST_POLISH = 0.6;
const PHRASE_REACH = 4;
const ENGLISH = /^(?:the|of|and|or|is|are|it|in|at|as|be|for|from|with|this|that|not)$/i;

const isPlain = (word?: JudgedWord): boolean => /^[a-z]+$/i.test(word?.text ?? "");

/** In sound Polish, or in another language, a word unknown to the dictionary is a term or a name and no damage. */
export function isInDamagedPolish(words: JudgedWord[], at: number): boolean {
  const passage = words
    .slice(Math.max(0, at - PASSAGE_REACH), at + PASSAGE_REACH + 1)
    .filter(({ verdict }) => verdict.kind !== "exempt");
  const sound = passage.filter(({ verdict }) => verdict.kind === "sound").length;
  const damaged = passage.filter(({ guess }) => guess).length;
  // One word of plain letters shows no damage, however short the text.
  const isAlone = damaged < 2 && isPlain(words[at]);
  return !isAlone && damaged >= LEAST_DAMAGE * passage.length && sound + damaged >= LEAST_POLISH * passage.length;
}

function phraseFrom(words: JudgedWord[], at: number, step: 1 | -1): JudgedWord[] {
  const phrase: JudgedWord[] = [];
  for (let next = at + step; phrase.length < PHRASE_REACH; next += step) {
    const word = words[next];
    if (!word || !words[Math.max(next, next - step)]?.follows) break;
    phrase.push(word);
  }
  return phrase;
}

export function neighboursOf(words: JudgedWord[], at: number): Neighbours {
  const spelling = ({ guess, text }: JudgedWord): string => guess?.word ?? text.toLowerCase();
  return { before: phraseFrom(words, at, -1).map(spelling), after: phraseFrom(words, at, 1).map(spelling) };
}

/** Plain letters next to a word that is English, or not Polish in any reading: "the game", "Peter Wilcox". */
export function looksForeign(words: JudgedWord[], at: number): boolean {
  const isUnreadable = (word?: JudgedWord): boolean =>
    isPlain(word) && word?.verdict.kind === "suspect" && likeliest(word.verdict.readings).length === 0 && !word.guess;
  const beside = [phraseFrom(words, at, -1)[0], phraseFrom(words, at, 1)[0]];
  const isEnglish = [words[at], ...beside].some((word) => ENGLISH.test(word?.text ?? ""));
  return isPlain(words[at]) && (isEnglish || beside.some(isUnreadable));
}
