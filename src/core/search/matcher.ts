import { append } from "#core/text/group.ts";
import { answeredIn, askedIn } from "./asks.ts";
import type { FullText } from "./full-text.ts";
import type { ReadPassage, ReadStatement, Terms } from "./outline.ts";
import type { QueryWord } from "./query.ts";
import type { TermId } from "./search-index.ts";

/** How a run of text answers a query. */
export interface QueryMatch {
  /** For each word of the query, the trust of its best reading here. */
  trusts: number[];
  /** The share of the text, by rarity, that the query accounts for. */
  precision: number;
  /** The share of the query's neighbouring words that are neighbours here. */
  order: number;
}

/** Words in a passage's heading, column heads or lead-in count, but less than its own. */
const CONTEXT = 0.8;
const HOW_MANY = askedIn("how many");

export function strongest(lists: number[][]): number[] {
  // Most texts have none of the query, and share one list of zeros.
  return lists.reduce((best, trusts) =>
    best === trusts ? best : best.map((trust, place) => Math.max(trust, trusts[place] ?? 0)),
  );
}

/** Compares runs of text with one query. */
export class Matcher {
  readonly words: QueryWord[];
  /** The kinds of question that the query asks. */
  readonly asks: number;
  readonly #fullText: FullText;
  readonly #readers = new Map<TermId, { place: number; trust: number }[]>();
  readonly #isRead: Uint8Array;
  readonly #none: QueryMatch;

  constructor(words: QueryWord[], asks: number, fullText: FullText) {
    this.asks = asks;
    this.words = words;
    this.#fullText = fullText;
    this.#none = { trusts: words.map(() => 0), precision: 0, order: 0 };
    words.forEach(({ readings }, place) => {
      for (const [term, trust] of readings) append(this.#readers, term, { place, trust });
    });
    this.#isRead = new Uint8Array(fullText.termCount);
    for (const term of this.#readers.keys()) this.#isRead[term] = 1;
  }

  /** The share of the query that these trusts cover. */
  coverage(trusts: number[]): number {
    let covered = 0;
    for (let place = 0; place < trusts.length; place++)
      covered += (this.words[place]?.share ?? 0) * (trusts[place] ?? 0);
    return covered;
  }

  /** Whether a word of the text is one to mark. */
  marks(terms: TermId[]): boolean {
    return terms.some(
      (term) => this.#isRead[term] && this.#readers.get(term)?.some(({ place }) => !this.words[place]?.weak),
    );
  }

  /** Most text has none of the query, and is passed over quickly. */
  touches(text: Terms = []): boolean {
    for (const terms of text) for (const term of terms) if (this.#isRead[term]) return true;
    return false;
  }

  match(text: Terms = []): QueryMatch {
    if (!this.touches(text)) return this.#none;
    const trusts = this.#none.trusts.slice();
    let whole = 0;
    let matched = 0;
    // In these three, bit n stands for the query's word n.
    let before = 0;
    let neighbours = 0;
    for (const terms of text) {
      let here = 0;
      let best = 0;
      for (const term of terms) {
        if (!this.#isRead[term]) continue;
        for (const { place, trust } of this.#readers.get(term) ?? []) {
          trusts[place] = Math.max(trusts[place] ?? 0, trust);
          best = Math.max(best, trust);
          here |= 1 << place;
        }
      }
      const rarity = this.#fullText.rarityOfWord(terms);
      whole += rarity;
      matched += rarity * best;
      neighbours |= (before << 1) & here;
      before = here;
    }
    let pairs = 0;
    for (; neighbours !== 0; neighbours &= neighbours - 1) pairs++;
    return { trusts, precision: matched / whole, order: pairs / (this.words.length - 1 || 1) };
  }

  /** The trusts that a passage has from its heading, column heads and lead-in. */
  around({ heading, head, lead }: ReadPassage): number[] {
    const context = [heading, head, lead?.statements.at(-1)].filter((read) => this.touches(read?.terms));
    if (context.length === 0) return this.#none.trusts;
    return strongest(context.map((read) => this.match(read?.terms).trusts)).map((trust) => trust * CONTEXT);
  }

  /** A query that asks nothing in particular most likely wants a figure. */
  isAnsweredBy(statement: ReadStatement): boolean {
    statement.answers ??= answeredIn(statement.text);
    return (statement.answers & (this.asks || HOW_MANY)) !== 0;
  }
}
