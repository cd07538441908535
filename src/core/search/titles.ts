import Fuse from "fuse.js";
import type { PackText } from "#core/model/pack.ts";
import { isIgnored } from "#core/text/stop-words.ts";
import { isNumber, keyOf, wordsOf } from "#core/text/words.ts";

/** Fuse's matcher takes this many characters in one pass. */
const LONGEST_PATTERN = 32;
const SHORTEST_PATTERN = 4;
const MOST_RESPELLED = 4;
/** The share of a pattern's letters that may be wrong. */
const THRESHOLD = 0.25;

/** Fuse.js over the titles: the net under words too mangled to be read one by one. */
export class Titles {
  readonly #titles: string[];
  readonly #spellings: Map<string, string>;
  readonly #words: Fuse<string>;

  constructor({ rules, glossary }: PackText) {
    const titles = rules.map((rule) => (rule.entry?.text ? "" : rule.title));
    this.#titles = titles.map(keyOf);
    const words = wordsOf([...titles, ...glossary.map(({ term }) => term)].join(" ").toLowerCase());
    this.#spellings = new Map(words.map(({ text }) => [keyOf(text), text]));
    this.#words = new Fuse([...this.#spellings.keys()], { threshold: 0.45, distance: 10 });
  }

  /** A wrong letter spoils at most two pairs of letters, so a title that lacks more of them need not trouble Fuse. */
  #candidatesFor(pattern: string): number[] {
    const pairs = Array.from(pattern.slice(1), (letter, place) => pattern.charAt(place) + letter);
    const mayLack = 2 * Math.floor(THRESHOLD * pattern.length);
    return this.#titles.flatMap((title, place) => {
      let lacking = 0;
      return pairs.some((pair) => !title.includes(pair) && ++lacking > mayLack) ? [] : place;
    });
  }

  /** Rules whose title holds something like the query, each with a likeness from 0 to 1. */
  like(query: string): Map<number, number> {
    const pattern = keyOf(query).trim();
    if (pattern.length < SHORTEST_PATTERN || pattern.length > LONGEST_PATTERN) return new Map();
    const places = this.#candidatesFor(pattern);
    const options = { includeScore: true, ignoreLocation: true, ignoreFieldNorm: true, threshold: THRESHOLD };
    const found = new Fuse(
      places.map((place) => this.#titles[place] ?? ""),
      options,
    ).search(pattern, { limit: 10 });
    return new Map(found.map(({ refIndex, score = 1 }) => [places[refIndex] ?? 0, 1 - score]));
  }

  /** The query in the nearest words of the titles and the glossary; empty when none is near. */
  respell(query: string): string {
    return wordsOf(query)
      .map(({ text }) => keyOf(text).slice(0, LONGEST_PATTERN))
      .filter((key) => key.length >= SHORTEST_PATTERN && !isIgnored(key) && !isNumber(key))
      .slice(0, MOST_RESPELLED)
      .flatMap((key) => this.#words.search(key, { limit: 1 }))
      .map(({ item }) => this.#spellings.get(item))
      .join(" ");
  }
}
