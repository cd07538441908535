import type { SearchIndex, TermId } from "./search-index.ts";

/** `k` sets how slowly more mentions stop adding to a rule's strength, and `b` how much a long rule is marked down. */
const BM25 = { k: 2.5, b: 0.5 };

/** The rules that have a term and, in step, how much each is about it, from 0 to 1. */
export interface Mentions {
  rules: Uint32Array;
  strengths: Float32Array;
}

/** Postings hold the step from each rule to the next, which is shorter to store than the rule's own number. */
function rulesOf(steps: number[]): Uint32Array {
  let rule = 0;
  return new Uint32Array(steps).map((step) => (rule += step));
}

/** For each rule, the number of mentions at which it reaches half strength. A rule with many distinct terms needs more. */
function halfStrengthCounts({ steps }: SearchIndex["postings"], ruleCount: number): Float64Array {
  const lengths = new Float64Array(ruleCount);
  for (const termSteps of steps) for (const rule of rulesOf(termSteps)) lengths[rule] = (lengths[rule] ?? 0) + 1;
  const average = lengths.reduce((sum, length) => sum + length, 0) / ruleCount;
  return lengths.map((length) => BM25.k * (1 - BM25.b + (BM25.b * length) / average));
}

/** BM25 over the lemmas of each rule's names and text, read straight from the stored postings. */
export class FullText {
  readonly ruleCount: number;
  readonly termCount: number;
  readonly #rarities: Float64Array;
  readonly #postings: SearchIndex["postings"];
  readonly #halfStrengthCounts: Float64Array;
  readonly #frequencies: number[];
  readonly #mentions = new Map<TermId, Mentions>();

  constructor({ postings, names }: SearchIndex) {
    this.ruleCount = names.length;
    this.#frequencies = postings.steps.map((steps) => steps.length);
    this.termCount = postings.steps.length;
    this.#rarities = Float64Array.from(this.#frequencies, (frequency) => this.rarity(frequency));
    this.#postings = postings;
    this.#halfStrengthCounts = halfStrengthCounts(postings, this.ruleCount);
  }

  /** How many rules have the term. */
  frequencyOf(term: TermId): number {
    return this.#frequencies[term] ?? 0;
  }

  /** BM25's inverse document frequency. */
  rarity(frequency: number): number {
    return Math.log(1 + (this.ruleCount - frequency + 0.5) / (frequency + 0.5));
  }

  /** A word that may be several terms is as common as the commonest. */
  rarityOfWord(terms: TermId[]): number {
    let rarity = this.#rarities[terms[0] ?? 0] ?? 0;
    for (const term of terms) rarity = Math.min(rarity, this.#rarities[term] ?? rarity);
    return rarity;
  }

  /** The term's rarity is left out, because a rare synonym of a common word is worth no more than that word. */
  mentionsOf(term: TermId): Mentions {
    let mentions = this.#mentions.get(term);
    if (!mentions) {
      const rules = rulesOf(this.#postings.steps[term] ?? []);
      const strengths = new Float32Array(rules).map((rule, place) => {
        const count = this.#postings.counts[term]?.[place] ?? 0;
        return count / (count + (this.#halfStrengthCounts[rule] ?? 0));
      });
      mentions = { rules, strengths };
      this.#mentions.set(term, mentions);
    }
    return mentions;
  }
}
