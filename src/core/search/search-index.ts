import type { Language } from "#core/model/language.ts";

export const INDEX_FORMAT = 2;

/**
 * A number that stands for a lemma: its place in the lexicon. The numbers after the last lemma stand for the
 * groups of synonyms, in their order.
 */
export type TermId = number;

/** A title, alias, question or synonym, less its ignored words. */
export type Phrase = TermId[];

/** Every folded form of every lemma in a game, as a stem and a set of endings that many lemmas share. */
export interface StoredLexicon {
  /** Endings parted by spaces, the lemma's own first. */
  paradigms: string[];
  /** The lemmas, a language at a time. `stems` and `paradigms` run in step. */
  parts: { language: Language; stems: string[]; paradigms: number[] }[];
}

/** What a rule is called, in all of the game's languages. */
export interface RuleNames {
  titles: Phrase[];
  aliases: Phrase[];
  questions: Phrase[];
}

/** What search knows of one game in one language, beside the pack's text. Rules are numbered in the pack's order. */
export interface SearchIndex {
  format: typeof INDEX_FORMAT;
  lexicon: StoredLexicon;
  /** A group with an id is a glossary entry. The others are the book's own pairs of names, or of the general vocabulary. */
  synonyms: { names: Phrase[]; id?: string; rule?: string; isGeneral?: true }[];
  /** Each letter that names something, after the word that it follows: "class A". */
  lettered: Phrase[];
  names: RuleNames[];
  /** For each term: the steps from one rule that has it to the next, and how much each makes of it. */
  postings: { steps: number[][]; counts: number[][] };
}
