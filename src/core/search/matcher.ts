import { append } from "#core/text/group.ts";
import type { FullText } from "./full-text.ts";
import type { ReadPassage, Terms } from "./outline.ts";
import type { QueryWord } from "./query.ts";
import type { TermId } from "./search-index.ts";

/** How a run of text answers a query. */
export interface Match {
  /** For each word of the query, the trust of its best reading here. */
  trusts: number[];
  /** The share of the text, by rarity, that the query accounts for. */
  precision: number;
  /** The share of the query's neighbouring words that are neighbours here. */
  order: number;
}

/** Words in a passage's heading or column heads count, but less than its own. */
const CONTEXT = 0.8;

export function strongest(lists: number[][]): number[] {
  return lists.reduce((best, trusts) => best.map((trust, place) => Math.max(trust, trusts[place] ?? 0)));
}

/** Compares runs of text with one query. */
export class Matcher {
  readonly words: QueryWord[];
  readonly #fullText: FullText;
  readonly #readers = new Map<TermId, { place: number; trust: number }[]>();
  readonly #none: Match;

  constructor(words: QueryWord[], fullText: FullText) {
    this.words = words;
    this.#fullText = fullText;
    this.#none = { trusts: words.map(() => 0), precision: 0, order: 0 };
    words.forEach(({ readings }, place) => {
      for (const [term, trust] of readings) append(this.#readers, term, { place, trust });
    });
  }

  /** The share of the query that these trusts cover. */
  coverage(trusts: number[]): number {
    return this.words.reduce((sum, word, place) => sum + word.share * (trusts[place] ?? 0), 0);
  }

  /** Whether a word of the text is one to mark. */
  marks(terms: TermId[]): boolean {
    return terms.some((term) => this.#readers.get(term)?.some(({ place }) => !this.words[place]?.weak));
  }

  match(text: Terms = []): Match {
    if (!text.some((terms) => terms.some((term) => this.#readers.has(term)))) return this.#none;
    const trusts = [...this.#none.trusts];
    let [whole, matched, before, neighbours] = [0, 0, 0, 0];
    for (const terms of text) {
      // Bit n stands for the query's word n.
      let [here, best, frequency] = [0, 0, 0];
      for (const term of terms) {
        frequency = Math.max(frequency, this.#fullText.frequencyOf(term));
        for (const { place, trust } of this.#readers.get(term) ?? []) {
          trusts[place] = Math.max(trusts[place] ?? 0, trust);
          best = Math.max(best, trust);
          here |= 1 << place;
        }
      }
      const rarity = this.#fullText.rarity(frequency);
      whole += rarity;
      matched += rarity * best;
      neighbours |= (before << 1) & here;
      before = here;
    }
    const pairs = this.words.filter((_, place) => neighbours & (1 << place)).length;
    return { trusts, precision: matched / whole, order: pairs / (this.words.length - 1 || 1) };
  }

  /** A passage's trusts, helped by its heading and column heads when it has a word of its own. */
  inContext({ heading, head }: ReadPassage, own: Match): number[] {
    if (own === this.#none || !(heading || head)) return own.trusts;
    const around = strongest([this.match(heading?.terms).trusts, this.match(head?.terms).trusts]);
    return strongest([own.trusts, around.map((trust) => trust * CONTEXT)]);
  }
}
