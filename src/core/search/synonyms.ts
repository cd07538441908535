import { append } from "#core/text/group.ts";
import type { Phrase, SearchIndex, TermId } from "./search-index.ts";

/** A run of words that spells one of a group's names. */
export interface SynonymSpan {
  group: TermId;
  name: Phrase;
  start: number;
}

type NamesByFirstTerm = Map<TermId, { group: TermId; name: Phrase }[]>;

function spansOf(names: NamesByFirstTerm, words: TermId[][]): SynonymSpan[] {
  const spans: SynonymSpan[] = [];
  words.forEach((terms, start) => {
    for (const first of terms) {
      const begun = names.get(first);
      if (!begun) continue;
      for (const { group, name } of begun) {
        let length = 1;
        while (length < name.length && words[start + length]?.includes(name[length] ?? -1)) length++;
        if (length === name.length) spans.push({ group, name, start });
      }
    }
  });
  return spans;
}

/**
 * Groups of synonyms. Text and query are both tagged with them, so "ZoC" meets "strefa kontroli". The general vocabulary
 * would tag most words of a text, so there only its longer names are tagged, and a query is given the others themselves.
 */
export class Synonyms {
  readonly #all: NamesByFirstTerm = new Map();
  readonly #tagged: NamesByFirstTerm = new Map();

  constructor(groups: SearchIndex["synonyms"], firstGroup: TermId) {
    groups.forEach(({ names, isGeneral }, place) => {
      for (const name of names) {
        const named = { group: firstGroup + place, name };
        append(this.#all, name[0] ?? -1, named);
        if (!isGeneral || name.length > 1) append(this.#tagged, name[0] ?? -1, named);
      }
    });
  }

  /** Takes the terms that each word may be. */
  spansIn(words: TermId[][]): SynonymSpan[] {
    return spansOf(this.#all, words);
  }

  /** Adds to each word's terms the groups that it helps to name. */
  tag(words: TermId[][]): TermId[][] {
    const tagged = [...words];
    for (const { group, name, start } of spansOf(this.#tagged, words)) {
      for (let place = start; place < start + name.length; place++) {
        const terms = tagged[place] ?? [];
        if (!terms.includes(group)) tagged[place] = [...terms, group];
      }
    }
    return tagged;
  }
}
