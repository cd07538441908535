import type { FoundBy } from "#core/model/entry.ts";
import { inlineText, type Passage, passagesOf, plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { slugOf } from "#core/text/fold.ts";
import { append } from "#core/text/group.ts";
import { findQuotation, quotedParts, quotedRunsOf, sharedRuns, wordKeysOf } from "./quoted-words.ts";

export type CitableRule = Pick<Rule, "id" | "title" | "sections" | "body" | "pages" | "printedPages" | "document">;

/** All that an errata entry tells of the rule that it means. */
export interface RuleCitation {
  sections: string[];
  /** A bare number of its own, which may be a rule's or may only count the entries. */
  number?: string;
  /** The one section that a clarification or an answer mentions in passing. */
  mentioned?: string;
  /** A printed page, perhaps of another printing. */
  page?: string;
  /** What may be the rule's heading, the likeliest first. */
  headings: string[];
  /** Words of the rule as it was. */
  quotations: string[];
  /** Its new wording, which mostly repeats much of the old one. */
  wording: string;
}

export interface CitedRules {
  /** Several when the entry names several sections, or one that is cut into parts. */
  rules: CitableRule[];
  by: FoundBy;
  /** The entry names this very rule, so "the second paragraph" and "this rule" can be followed. */
  isNamed: boolean;
  /** The subheading or bold name inside the rule that the entry names. */
  part?: string;
}

/** A quotation of fewer words may be anywhere by chance. */
const SHORTEST_QUOTATION = 4;
const SHORTEST_WORDING = 8;
/** The share of a wording's runs of words that one rule must have, and by how much it must lead every other. */
const SHARED = { inBook: 0.5, amongFew: 0.25, lead: 0.2 };
/** Pages are believed once this many entries, and this share of them, cite the page that their rule is on. */
const AGREEING_PAGES = { count: 2, share: 0.8 };

/** A subheading, or the bold words that open a paragraph. */
export function partNameOf({ kind, cells: [first = []] }: Pick<Passage, "kind" | "cells">): string | undefined {
  if (kind === "heading") return inlineText(first);
  const [opening] = first;
  const isLabel = kind === "paragraph" && typeof opening === "object" && opening.type === "strong";
  return isLabel ? inlineText([opening]) : undefined;
}

/** An import tells namesakes apart by a word in brackets, which no errata cite. */
export function citedHeadingKey(heading: string): string {
  return slugOf(heading.replace(/\s\(.*$/, "")).replace(/^the-/, "");
}

const pagesOf = ({ printedPages, pages }: CitableRule): string[] => printedPages ?? pages?.map(String) ?? [];

function leader(shares: [CitableRule, number][], least: number): CitableRule | undefined {
  const [best, second] = shares.toSorted((one, other) => other[1] - one[1]);
  return best && best[1] >= least && best[1] - (second?.[1] ?? 0) >= SHARED.lead ? best[0] : undefined;
}

/** Finds the rules that errata cite. It gives none where another rule may as well be meant. */
export class CitedRuleFinder {
  readonly #rules: CitableRule[];
  readonly #rulebooks: Set<string>;
  readonly #bySection = new Map<string, CitableRule[]>();
  readonly #byTitle = new Map<string, CitableRule[]>();
  readonly #byPage = new Map<string, CitableRule[]>();
  #byPart?: Map<string, CitableRule[]>;
  readonly #words = new WeakMap<CitableRule["body"], string[]>();

  /** A rule's `body` is read anew whenever it has been replaced. `rulebooks` are the ids of those documents. */
  constructor(rules: CitableRule[], rulebooks: string[]) {
    this.#rules = rules;
    this.#rulebooks = new Set(rulebooks);
    for (const rule of rules) {
      for (const section of rule.sections) append(this.#bySection, section.toLowerCase(), rule);
      for (const page of pagesOf(rule)) append(this.#byPage, page, rule);
      append(this.#byTitle, citedHeadingKey(rule.title), rule);
    }
  }

  /** Errata may bring a section that the book lacks, and later errata may amend it. */
  addSections(rule: CitableRule): void {
    for (const section of rule.sections)
      if (!this.#bySection.has(section.toLowerCase())) this.#bySection.set(section.toLowerCase(), [rule]);
  }

  /** The entries of one document are sought together, since they show whether its page numbers are this book's. */
  findAll(citations: RuleCitation[]): (CitedRules | undefined)[] {
    const named = citations.map((citation) => this.#bySectionNumber(citation) ?? this.#byHeading(citation));
    const quoted = this.#byWording(citations.filter((_, place) => !named[place]));
    const found = citations.map((citation, place) => named[place] ?? quoted.get(citation));
    const agreements = citations.flatMap(({ page }, place) => {
      const rules = found[place]?.rules;
      return page && rules ? [rules.some((rule) => pagesOf(rule).includes(page))] : [];
    });
    const agreeing = agreements.filter(Boolean).length;
    const pagesHold = agreeing >= Math.max(AGREEING_PAGES.count, AGREEING_PAGES.share * agreements.length);
    return citations.map(
      (citation, place) => found[place] ?? this.#onPage(citation, pagesHold) ?? this.#byMention(citation),
    );
  }

  #wordsOf({ body }: CitableRule): string[] {
    const words = this.#words.get(body) ?? wordKeysOf(plainText(body));
    this.#words.set(body, words);
    return words;
  }

  #quoting(rules: CitableRule[], { quotations }: RuleCitation): CitableRule[] {
    return rules.filter((rule) => quotations.some((text) => findQuotation(this.#wordsOf(rule), text).length > 0));
  }

  /** The one of a few rules that the entry's words point to. */
  #pick(rules: CitableRule[], citation: RuleCitation): CitableRule | undefined {
    if (rules.length <= 1) return rules[0];
    const quoting = this.#quoting(rules, citation);
    if (quoting.length === 1) return quoting[0];
    const wording = wordKeysOf(citation.wording);
    const shares = rules.map((rule): [CitableRule, number] => [rule, sharedRuns(wording, this.#wordsOf(rule))]);
    return leader(shares, SHARED.amongFew);
  }

  #inSection(section: string): CitableRule[] {
    return this.#bySection.get(section.toLowerCase()) ?? [];
  }

  #bySectionNumber(citation: RuleCitation): CitedRules | undefined {
    const { sections, number, headings } = citation;
    const keys = headings.map(citedHeadingKey);
    const isTitled = (rule: CitableRule): boolean => keys.includes(citedHeadingKey(rule.title));
    const numbered = sections.length === 0 && number ? this.#inSection(number) : [];
    const confirmed = [...numbered.filter(isTitled), ...this.#quoting(numbered, citation)];
    const all = [...new Set([...sections.flatMap((section) => this.#inSection(section)), ...confirmed])];
    if (all.length === 0) return undefined;

    const titled = all.filter(isTitled);
    const only = titled.length === 1 ? titled[0] : this.#pick(all, citation);
    if (only && sections.length <= 1) {
      // A heading that is another rule's shows that the numbers may be those of another edition.
      const isContradicted = !isTitled(only) && keys.some((key) => key !== "" && this.#byTitle.has(key));
      if (isContradicted && citation.quotations.length > 0 && this.#quoting([only], citation).length === 0)
        return this.#byHeading(citation) ?? { rules: [only], by: "section", isNamed: false };
      return { rules: [only], by: "section", isNamed: isTitled(only) || (all.length === 1 && !isContradicted) };
    }
    // Where two books have a section of one number, errata that do not say otherwise mean the rulebook.
    const inRulebook = all.filter(({ document }) => this.#rulebooks.has(document));
    const rules = inRulebook.length > 0 ? inRulebook : all;
    const isOneBook = rules.every(({ document }) => document === rules[0]?.document);
    return isOneBook ? { rules, by: "section", isNamed: false } : undefined;
  }

  #byMention({ mentioned, ...citation }: RuleCitation): CitedRules | undefined {
    const found =
      mentioned && citation.sections.length === 0 && this.#bySectionNumber({ ...citation, sections: [mentioned] });
    return found ? { ...found, isNamed: false } : undefined;
  }

  #withPart(key: string): CitableRule[] {
    if (!this.#byPart) {
      this.#byPart = new Map();
      for (const rule of this.#rules) {
        const names = passagesOf(rule.body).flatMap((passage) => partNameOf(passage) ?? []);
        for (const name of new Set(names.map(citedHeadingKey))) append(this.#byPart, name, rule);
      }
    }
    return this.#byPart.get(key) ?? [];
  }

  #byHeading(citation: RuleCitation, among?: CitableRule[]): CitedRules | undefined {
    for (const heading of citation.headings) {
      const key = citedHeadingKey(heading);
      if (key === "") continue;
      const titled = this.#byTitle.get(key) ?? [];
      const named = titled.length > 0 ? titled : this.#withPart(key);
      const rule = this.#pick(among ? named.filter((each) => among.includes(each)) : named, citation);
      if (rule && titled.length > 0) return { rules: [rule], by: "heading", isNamed: true };
      // Any word may be in bold somewhere, so a part's name counts only with some of the entry's words or its page.
      if (rule && (among || this.#echoes(rule, citation)))
        return { rules: [rule], by: "heading", isNamed: true, part: heading };
    }
    return undefined;
  }

  #echoes(rule: CitableRule, citation: RuleCitation): boolean {
    if (citation.page === undefined || pagesOf(rule).includes(citation.page)) return true;
    const share = sharedRuns(wordKeysOf(citation.wording), this.#wordsOf(rule));
    return share >= SHARED.amongFew || this.#quoting([rule], citation).length > 0;
  }

  /** Reads the books once for all of the entries, so that the time grows with their sum and not their product. */
  #byWording(citations: RuleCitation[]): Map<RuleCitation, CitedRules> {
    const sought = citations.map((citation) => {
      const quotations = citation.quotations.filter((text) => wordKeysOf(text).length >= SHORTEST_QUOTATION);
      const wording = wordKeysOf(citation.wording);
      return {
        citation: { ...citation, quotations },
        quotedRuns: quotations.map((text) => quotedParts(text).flatMap(quotedRunsOf)),
        runs: wording.length >= SHORTEST_WORDING ? quotedRunsOf(wording) : [],
      };
    });
    const wanted = sought.flatMap(({ quotedRuns, runs }) => [...quotedRuns.flat(), ...runs]);
    const holders = new Map(wanted.map((run) => [run, new Set<CitableRule>()]));
    for (const rule of wanted.length > 0 ? this.#rules : [])
      for (const run of quotedRunsOf(this.#wordsOf(rule))) holders.get(run)?.add(rule);

    const holdersOf = (runs: string[]): CitableRule[] => runs.flatMap((run) => [...(holders.get(run) ?? [])]);
    const countOf = (run: string): number => holders.get(run)?.size ?? 0;
    const found = new Map<RuleCitation, CitedRules>();
    for (const [place, { citation, quotedRuns, runs }] of sought.entries()) {
      // A rule that has a whole quotation has its rarest run too.
      const rarest = quotedRuns.flatMap((own) =>
        own.toSorted((one, other) => countOf(one) - countOf(other)).slice(0, 1),
      );
      const quoting = this.#quoting([...new Set(holdersOf(rarest))], citation);
      const shares = new Map<CitableRule, number>();
      for (const rule of holdersOf(runs)) shares.set(rule, (shares.get(rule) ?? 0) + 1 / runs.length);
      // Words that several rules have belong to none of them, however like the new wording one of them is.
      const rule = quoting.length > 0 ? quoting.length === 1 && quoting[0] : leader([...shares], SHARED.inBook);
      if (rule) found.set(citations[place] ?? citation, { rules: [rule], by: "quotation", isNamed: false });
    }
    return found;
  }

  #onPage(citation: RuleCitation, pagesHold: boolean): CitedRules | undefined {
    const onPage = this.#byPage.get(citation.page ?? "") ?? [];
    const quoting = this.#quoting(onPage, citation);
    const isTelling = citation.quotations.some((text) => wordKeysOf(text).length > 1);
    if (quoting.length === 1 && (pagesHold || isTelling)) return { rules: quoting, by: "page", isNamed: false };
    if (!pagesHold) return undefined;
    const rule = this.#pick(onPage, citation);
    return this.#byHeading(citation, onPage) ?? (rule && { rules: [rule], by: "page", isNamed: false });
  }
}
