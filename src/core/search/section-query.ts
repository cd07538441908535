import { isAbsorbed } from "#core/model/errata.ts";
import type { Rule } from "#core/model/rule.ts";
import { compareSections } from "#core/model/sections.ts";
import { fold } from "#core/text/fold.ts";
import { append } from "#core/text/group.ts";

const MARKER = String.raw`(?:§|\b(?:pkt|punkt|p|rozdzial|rozdz|sekcja|zasada|przepis|nr|section|sec|rule|chapter))\.?\s*`;
/** On its own, a section may be typed with whatever sign the keyboard shows first. */
const ALONE = new RegExp(String.raw`^(?:${MARKER})?(\d{1,3}(?:(?:[.,] ?|[ /-])\d{1,3})*[a-z]?)[.,]?$`);
const AMONG_WORDS = new RegExp(String.raw`(${MARKER})?(?<![\w.,+-])(\d{1,3}(?:[.,]\d{1,3})*[a-z]?)(?!\w)`, "g");

export interface SectionQuery {
  /** The section's own entries. */
  exact: number[];
  /** The entries of its subsections and of longer numbers that it begins, in book order. */
  following: number[];
  /** The query less the number. */
  words: string;
  /** False where the number may be a quantity, as in "4,5 cala". */
  certain: boolean;
}

/** Finds rules by section number. Rules are numbered in the pack's order. */
export class Sections {
  readonly #rules = new Map<string, number[]>();
  readonly #inBookOrder: string[];

  constructor(rules: Rule[]) {
    rules.forEach((rule, place) => {
      for (const section of isAbsorbed(rule) ? [] : rule.sections) append(this.#rules, fold(section), place);
    });
    this.#inBookOrder = [...this.#rules.keys()].sort(compareSections);
  }

  #beginningWith(beginning: string): number[] {
    return this.#inBookOrder
      .filter((section) => section.startsWith(beginning))
      .flatMap((section) => this.#rules.get(section) ?? []);
  }

  find(query: string): SectionQuery | undefined {
    const text = fold(query).trim().replace(/\s+/g, " ");
    const alone = ALONE.exec(text)?.[1]?.replace(/[.,/ -]+/g, ".");
    if (alone) {
      const exact = this.#rules.get(alone) ?? [];
      const following = this.#beginningWith(alone.includes(".") ? alone : `${alone}.`);
      if (exact.length + following.length > 0) return { exact, following, words: "", certain: true };
    }
    for (const match of text.matchAll(AMONG_WORDS)) {
      const [whole, marker, number = ""] = match;
      const exact = this.#rules.get(number.replaceAll(",", "."));
      if (!exact || !(marker || /[.,]/.test(number))) continue;
      const words = text.slice(0, match.index) + text.slice(match.index + whole.length);
      return { exact, following: [], words, certain: Boolean(marker) || number.includes(".") };
    }
    return undefined;
  }
}
