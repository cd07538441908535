import MiniSearch, { type AsPlainObject } from "minisearch";
import type { SearchIndex, TermId } from "./search-index.ts";

const BM25 = { k: 2.5, b: 0.5, d: 0 };

/** The rules that have a term and, in step, how much each is about it, from 0 to 1. */
export interface Mentions {
  rules: Uint32Array;
  strengths: Float32Array;
}

/** MiniSearch's own saved form is three times the size of the postings, so it is made here, on loading. */
function savedForm({ steps, counts }: SearchIndex["postings"], ruleCount: number): AsPlainObject {
  const lengths = new Array<number>(ruleCount).fill(0);
  const index = steps.map((termSteps, term): AsPlainObject["index"][number] => {
    const frequencies: Record<number, number> = {};
    let rule = 0;
    termSteps.forEach((step, place) => {
      rule += step;
      frequencies[rule] = counts[term]?.[place] ?? 0;
      lengths[rule] = (lengths[rule] ?? 0) + 1;
    });
    return [String(term), { 0: frequencies }];
  });
  return {
    serializationVersion: 2,
    documentCount: ruleCount,
    nextId: ruleCount,
    documentIds: Object.fromEntries(lengths.map((_, rule) => [rule, rule])),
    fieldIds: { text: 0 },
    fieldLength: Object.fromEntries(lengths.map((length, rule) => [rule, [length]])),
    averageFieldLength: [lengths.reduce((sum, length) => sum + length, 0) / ruleCount],
    storedFields: {},
    index,
  };
}

/** MiniSearch over the lemmas of each rule's names and text. */
export class FullText {
  readonly ruleCount: number;
  readonly termCount: number;
  readonly #rarities: Float64Array;
  readonly #miniSearch: MiniSearch;
  readonly #frequencies: number[];
  readonly #mentions = new Map<TermId, Mentions>();

  constructor({ postings, names }: SearchIndex) {
    this.ruleCount = names.length;
    this.#frequencies = postings.steps.map((steps) => steps.length);
    this.termCount = postings.steps.length;
    this.#rarities = Float64Array.from(this.#frequencies, (frequency) => this.rarity(frequency));
    this.#miniSearch = MiniSearch.loadJS(savedForm(postings, this.ruleCount), {
      fields: ["text"],
      searchOptions: { bm25: BM25 },
    });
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

  /** The term's rarity is divided out of MiniSearch's score: a rare synonym of a common word is worth no more than it. */
  mentionsOf(term: TermId): Mentions {
    let mentions = this.#mentions.get(term);
    if (!mentions) {
      const results = this.#miniSearch.search(String(term));
      const most = this.rarity(results.length) * (BM25.k + 1);
      mentions = {
        rules: new Uint32Array(results.map((result) => result.id)),
        strengths: new Float32Array(results.map((result) => result.score / most)),
      };
      this.#mentions.set(term, mentions);
    }
    return mentions;
  }
}
