import Fuse from "fuse.js";
import type { PackText } from "#core/model/pack.ts";
import { isIgnored } from "#core/text/stop-words.ts";
import { isNumber, keyOf, wordsOf } from "#core/text/words.ts";

/** Fuse's matcher takes this many characters in one pass. */
const LONGEST_PATTERN = 32;
const SHORTEST_PATTERN = 4;
const MOST_RESPELLED = 4;

/** Fuse.js over the titles: the net under words too mangled to be read one by one. */
export class Titles {
  readonly #titles: Fuse<string>;
  readonly #spellings: Map<string, string>;
  readonly #words: Fuse<string>;

  constructor({ rules, glossary }: PackText) {
    const titles = rules.map((rule) => rule.title);
    this.#titles = new Fuse(titles.map(keyOf), {
      includeScore: true,
      ignoreLocation: true,
      ignoreFieldNorm: true,
      threshold: 0.25,
    });
    const words = wordsOf([...titles, ...glossary.map(({ term }) => term)].join(" ").toLowerCase());
    this.#spellings = new Map(words.map(({ text }) => [keyOf(text), text]));
    this.#words = new Fuse([...this.#spellings.keys()], { threshold: 0.45, distance: 10 });
  }

  /** Rules whose title holds something like the query, each with a likeness from 0 to 1. */
  like(query: string): Map<number, number> {
    const pattern = keyOf(query).trim();
    if (pattern.length < SHORTEST_PATTERN || pattern.length > LONGEST_PATTERN) return new Map();
    return new Map(this.#titles.search(pattern, { limit: 10 }).map(({ refIndex, score = 1 }) => [refIndex, 1 - score]));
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
