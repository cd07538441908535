import type { Block } from "./tree.ts";

/**
 * What became of an entry of errata or rulings. It changed its rule's text, the book had that change already, it stands
 * above its rule's text, or its rule is not known.
 */
export const ENTRY_STATES = ["applied", "present", "beside", "unplaced"] as const;
export type EntryState = (typeof ENTRY_STATES)[number];

/** Why an entry stands beside its rule and is not applied. */
export type BesideReason =
  /** It is a clarification or an answer, or its instruction was not understood in full. */
  | "no-instruction"
  /** The entry or the rule is a restatement, or the two are in different languages. */
  | "other-wording"
  | "passage-not-found"
  | "passage-repeated"
  /** It counts paragraphs or replaces everything, and another rule or passage may be meant. */
  | "passage-unsure"
  /** The rule has nearly the words that the entry would add. */
  | "nearly-present"
  /** The book is dated after the errata, or has most of their changes already. */
  | "newer-book"
  | "undone";

export type FoundBy = "section" | "heading" | "quotation" | "page" | "user";

/** What the join made of a rule that is an entry of errata or rulings. */
export interface EntryPlacement {
  state: EntryState;
  /** The rules that it concerns. Empty when it is unplaced. */
  rules: string[];
  foundBy?: FoundBy;
  reason?: BesideReason;
  /** It stands beside its rule, and the decision `apply` would carry out its instruction. */
  canApply?: true;
  /** It is at one rule in its own wording and language, so the decision `replace` would work. */
  canReplace?: true;
  decision?: EntryDecision;
  /** All that an applied or present entry says. Its `body` then holds only the remarks that go beyond its instruction. */
  text?: Block[];
}

export const ENTRY_ACTIONS = ["apply", "replace", "undo"] as const;

/** The user's word on an entry. */
export interface EntryDecision {
  /** The rule that it concerns, or null for none. When this is left out, the join finds the rule. */
  rule?: string | null;
  /** Carry out its instruction despite a doubt, make its text the rule's whole text, or keep it beside the rule. */
  action?: (typeof ENTRY_ACTIONS)[number];
}
