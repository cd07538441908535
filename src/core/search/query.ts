import { isIgnored, isWeak, withoutQuestionFrames } from "#core/text/stop-words.ts";
import { isNumber, keyOf, wordsOf } from "#core/text/words.ts";
import type { FullText } from "./full-text.ts";
import type { GameIndex } from "./game-index.ts";
import type { SearchLexicon } from "./lexicon.ts";
import { addReadings, queryReadingsOf, type Readings } from "./readings.ts";
import type { TermId } from "./search-index.ts";
import { TRUST, WORD } from "./weights.ts";

/** Of a pasted paragraph, only so many words are read. */
const MOST_WORDS = 16;
const LONGEST_WORD = 40;
const SHORTEST_PART = 3;

export interface QueryWord {
  key: string;
  readings: Readings;
  /** Its share of the query: rare words have more. The shares add up to 1. */
  share: number;
  weak: boolean;
  /** For each rule, the trust of the best reading that it has, and how much it is about that reading. */
  trusts: Float32Array;
  strengths: Float32Array;
}

export interface Query {
  words: QueryWord[];
  /** The groups of synonyms that the query names, each with the share of the query that names it. */
  groups: Map<TermId, number>;
  /** From 0 to 1: a word that the game knows counts whole, and one that had to be guessed at counts half. */
  understood: number;
}

/** "strefakontroli" is two words that lost their space. */
function partsOf(key: string, lexicon: SearchLexicon): string[] {
  const isForm = (part: string): boolean => lexicon.withForm(part).length > 0;
  if (isNumber(key) || isForm(key) || lexicon.beginningWith(key).length > 0) return [key];
  for (let cut = SHORTEST_PART; cut <= key.length - SHORTEST_PART - 1; cut++) {
    const parts = [key.slice(0, cut), key.slice(cut)];
    if (parts.every(isForm) && lexicon.near(key, 1, false).length === 0) return parts;
  }
  return [key];
}

function isStrayLetter(key: string, lexicon: SearchLexicon): boolean {
  return key.length === 1 && !isNumber(key) && lexicon.withForm(key).length === 0;
}

function weigh(key: string, readings: Readings, fullText: FullText): QueryWord {
  const trusts = new Float32Array(fullText.ruleCount);
  const strengths = new Float32Array(fullText.ruleCount);
  let best = 0;
  for (const [term, trust] of readings) {
    const mentions = fullText.mentionsOf(term);
    if (mentions.rules.length > 0) best = Math.max(best, trust);
    for (let place = 0; place < mentions.rules.length; place++) {
      const rule = mentions.rules[place] ?? 0;
      trusts[rule] = Math.max(trusts[rule] ?? 0, trust);
      strengths[rule] = Math.max(strengths[rule] ?? 0, trust * (mentions.strengths[place] ?? 0));
    }
  }
  let frequency = 0;
  for (const trust of trusts) if (trust > 0) frequency += (trust / best) * (trust / best);
  const weak = isWeak(key);
  const kind = weak ? WORD.weak : isNumber(key) ? WORD.number : 1;
  return { key, readings, share: kind * best * (WORD.floor + fullText.rarity(frequency)), weak, trusts, strengths };
}

function certaintyOf({ readings, share }: QueryWord): number {
  if (share === 0) return 0;
  return Math.max(...readings.values()) > TRUST.oneSlip ? 1 : 0.5;
}

/** Works out what each word of a query may mean in this game, and how much it tells. */
export function readQuery(text: string, { lexicon, synonyms, fullText }: GameIndex): Query {
  const all = wordsOf(withoutQuestionFrames(text)).map((word) => keyOf(word.text).slice(0, LONGEST_WORD));
  // The first letter of a next word could begin anything, and would only shuffle the results.
  const hasStray = all.length > 1 && isStrayLetter(all.at(-1) ?? "", lexicon);
  if (hasStray) all.pop();
  const telling = all.filter((key) => !isIgnored(key));
  // "ma" alone is on its way to "marsz".
  const typed = telling.length > 0 ? telling.slice(0, MOST_WORDS) : all.slice(-1);
  const isLastOpen = !hasStray && typed.at(-1) === all.at(-1) && !/[\s?!.]$/.test(text);
  // Finished, a question's opening would match nothing, and the results would blink out until its next word.
  const unfinished = isLastOpen || (telling.length === 0 && !/[?!.]\s*$/.test(text));
  const keys = typed.flatMap((key) => partsOf(key, lexicon));
  const readings = keys.map((key, place) =>
    queryReadingsOf(key, unfinished && place === keys.length - 1, lexicon, fullText),
  );

  // "nie zdany" is one word that gained a space.
  keys.forEach((key, place) => {
    const joined = place > 0 && !isNumber(key) ? lexicon.withForm(keys[place - 1] + key) : [];
    for (const part of joined.length > 0 ? readings.slice(place - 1, place + 1) : []) addReadings(part, joined, 1);
  });

  const spans = synonyms.spansIn(readings.map((own) => [...own.keys()])).map((span) => {
    const trusts = span.name.map((term, offset) => readings[span.start + offset]?.get(term) ?? 0);
    return { ...span, end: span.start + span.name.length, trust: Math.min(...trusts) };
  });
  for (const { group, start, end, trust } of spans) {
    for (const own of readings.slice(start, end)) addReadings(own, [group], trust * TRUST.synonym);
  }

  const words = keys.map((key, place) => weigh(key, readings[place] ?? new Map(), fullText));
  const total = words.reduce((sum, word) => sum + word.share, 0) || 1;
  const onlyWeak = words.every((word) => word.weak);
  for (const word of words) Object.assign(word, { share: word.share / total, weak: word.weak && !onlyWeak });

  const groups = new Map<TermId, number>();
  for (const { group, start, end, trust } of spans) {
    const share = trust * words.slice(start, end).reduce((sum, word) => sum + word.share, 0);
    groups.set(group, Math.max(groups.get(group) ?? 0, share));
  }
  const strong = words.filter((word) => !word.weak);
  const understood = strong.reduce((sum, word) => sum + certaintyOf(word), 0) / (strong.length || 1);
  return { words: words.filter((word) => word.share > 0), groups, understood };
}
