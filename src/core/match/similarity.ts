import { fold } from "#core/text/fold.ts";
import { append } from "#core/text/group.ts";

/** Indexes into the two lists of texts, and their likeness from 0 (nothing shared) to 1 (the same words). */
export interface SimilarPair {
  first: number;
  second: number;
  score: number;
}

export interface Similarity {
  score(first: number, second: number): number;
  /** The texts of the second list that are most like this one of the first, best first. */
  nearest(first: number): SimilarPair[];
}

/** Unit length, rarest feature first. */
type Vector = Map<string, number>;

/** Polish inflects at the end of a word, so its first letters stand in for a stem. */
const STEM_LENGTH = 5;
/** Rules share most of their words and many pairs of them; a run of this many is seldom shared by chance. */
const PHRASE_LENGTH = 5;
/** One changed word breaks several phrases, so each counts for less than a word. */
const PHRASE_WEIGHT = 0.5;
/** Index entries read and texts scored for one lookup. Both are fixed, so matching two lists takes linear time. */
const LOOKUP_BUDGET = 600;
const SHORTLIST = 8;

function featuresOf(text: string): Set<string> {
  const words = fold(text).match(/\p{L}+|\p{N}+/gu) ?? [];
  // Figures are what editions change, so phrases leave them out.
  const stems = words.filter((word) => !/\d/.test(word)).map((word) => word.slice(0, STEM_LENGTH));
  const phrases = stems.slice(PHRASE_LENGTH - 1).map((_, start) => stems.slice(start, start + PHRASE_LENGTH).join(" "));
  return new Set([...words.filter((word) => /\d/.test(word)), ...stems, ...phrases]);
}

function vectorsOf(texts: string[]): Vector[] {
  const features = texts.map(featuresOf);
  const counts = new Map<string, number>();
  for (const set of features) for (const feature of set) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  return features.map((set) => {
    const weights = [...set]
      // What two texts share occurs at least twice, so a feature that occurs once is no rarer than that.
      .map((feature) => ({ feature, count: Math.max(2, counts.get(feature) ?? 0) }))
      .sort((one, other) => one.count - other.count)
      .map(({ feature, count }) => ({
        feature,
        weight: Math.log(1 + texts.length / count) * (feature.includes(" ") ? PHRASE_WEIGHT : 1),
      }));
    const length = Math.sqrt(weights.reduce((sum, { weight }) => sum + weight ** 2, 0));
    return new Map(weights.map(({ feature, weight }) => [feature, weight / length]));
  });
}

function cosine(one: Vector = new Map(), other: Vector = new Map()): number {
  if (one.size > other.size) return cosine(other, one);
  let sum = 0;
  for (const [feature, weight] of one) sum += weight * (other.get(feature) ?? 0);
  return sum;
}

/**
 * Compares two lists of texts by their stems and phrases, rare ones counting most: "Ułani szarżują lancami"
 * is close to "Szarża ułanów z lancami", however many other texts speak of a charge.
 */
export function similarityOf(firstTexts: string[], secondTexts: string[]): Similarity {
  const firsts = vectorsOf([...firstTexts, ...secondTexts]);
  const seconds = firsts.splice(firstTexts.length);
  const holders = new Map<string, number[]>();
  for (const [index, vector] of seconds.entries()) for (const feature of vector.keys()) append(holders, feature, index);

  const score = (first: number, second: number): number => cosine(firsts[first], seconds[second]);
  const nearest = (first: number): SimilarPair[] => {
    const shared = new Map<number, number>();
    let budget = LOOKUP_BUDGET;
    for (const [feature, weight] of firsts[first] ?? []) {
      for (const second of holders.get(feature)?.slice(0, budget) ?? []) {
        shared.set(second, (shared.get(second) ?? 0) + weight * (seconds[second]?.get(feature) ?? 0));
        budget -= 1;
      }
      if (budget === 0) break;
    }
    return [...shared]
      .sort((one, other) => other[1] - one[1])
      .slice(0, SHORTLIST)
      .map(([second]) => ({ first, second, score: score(first, second) }))
      .sort(bestFirst);
  };
  return { score, nearest };
}

function bestFirst(one: SimilarPair, other: SimilarPair): number {
  return other.score - one.score;
}

/** Takes the best candidates first, using each text at most once. The result is in the first list's order. */
export function oneToOne(candidates: SimilarPair[]): SimilarPair[] {
  const chosen = new Map<number, SimilarPair>();
  const taken = new Set<number>();
  for (const match of candidates.toSorted(bestFirst)) {
    if (chosen.has(match.first) || taken.has(match.second)) continue;
    chosen.set(match.first, match);
    taken.add(match.second);
  }
  return [...chosen.values()].sort((one, other) => one.first - other.first);
}

/** Pairs each text with its likeliest counterpart, in any order. Texts less alike than `minimum` stay unpaired. */
export function matchTexts(firstTexts: string[], secondTexts: string[], minimum: number): SimilarPair[] {
  const { nearest } = similarityOf(firstTexts, secondTexts);
  return oneToOne(firstTexts.flatMap((_, first) => nearest(first)).filter(({ score }) => score >= minimum));
}
