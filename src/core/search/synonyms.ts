import { append } from "#core/text/group.ts";
import type { Phrase, SearchIndex, TermId } from "./search-index.ts";

/** A run of words that spells one of a group's names. */
export interface SynonymSpan {
  group: TermId;
  name: Phrase;
  start: number;
}

/**
 * Groups of synonyms. Text and query are both tagged with them, so "ZoC" meets "strefa kontroli". The general vocabulary
 * would tag most words of a text, so there only its longer names are tagged, and a query is given the others themselves.
 */
export class Synonyms {
  readonly #byFirstTerm = new Map<TermId, { group: TermId; name: Phrase }[]>();
  readonly #general = new Set<TermId>();

  constructor(groups: SearchIndex["synonyms"], firstGroup: TermId) {
    groups.forEach(({ names, isGeneral }, place) => {
      if (isGeneral) this.#general.add(firstGroup + place);
      for (const name of names) append(this.#byFirstTerm, name[0] ?? -1, { group: firstGroup + place, name });
    });
  }

  /** Takes the terms that each word may be. */
  spansIn(words: TermId[][]): SynonymSpan[] {
    const spans: SynonymSpan[] = [];
    words.forEach((terms, start) => {
      for (const first of terms) {
        for (const { group, name } of this.#byFirstTerm.get(first) ?? []) {
          if (name.every((term, offset) => words[start + offset]?.includes(term))) spans.push({ group, name, start });
        }
      }
    });
    return spans;
  }

  /** Adds to each word's terms the groups that it helps to name. */
  tag(words: TermId[][]): TermId[][] {
    const tagged = [...words];
    for (const { group, name, start } of this.spansIn(words)) {
      if (name.length === 1 && this.#general.has(group)) continue;
      for (let place = start; place < start + name.length; place++) {
        const terms = tagged[place] ?? [];
        if (!terms.includes(group)) tagged[place] = [...terms, group];
      }
    }
    return tagged;
  }
}
