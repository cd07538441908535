import type { EntryPlacement } from "./entry.ts";
import type { Language } from "./language.ts";
import type { Block } from "./tree.ts";

export const ERRATUM_KINDS = ["changed", "added", "removed", "clarified", "amended"] as const;
export type ErratumKind = (typeof ERRATUM_KINDS)[number];

/** A passage as one edition words it. An empty `text` means that the edition has no such passage. */
export interface Wording {
  edition?: string;
  date?: string;
  /** In a change that the join made: the document that gave this wording, and its entries that did. */
  document?: string;
  entries?: string[];
  text: Block[];
}

/** The known history of one passage of a rule, or of the whole rule. */
export interface Change {
  /** Oldest first, at least two. The last is in force. */
  wordings: Wording[];
  /** Names the changed figure where the errata are shown at a glance. */
  figure?: string;
  /** In a change that the join made: the place in the rule's body at which the wording in force begins. */
  at?: number;
}

/** Where a passage is printed: its page, and its edges in thousandths of that page's width and height. */
export type RuleBox = [page: number, left: number, top: number, right: number, bottom: number];

export interface Rule {
  id: string;
  title: string;
  sections: string[];
  /** The id of one of the game's documents. */
  document: string;
  /** The pages of the document's file, counted from 1. */
  pages?: number[];
  /** In step with `pages`: the numbers printed on them, where those differ. */
  printedPages?: string[];
  boxes?: RuleBox[];
  chapter: string;
  level?: string;
  /** The same rule at the game's other levels. */
  twins?: string[];
  erratum?: ErratumKind;
  unmarkedChanges?: true;
  /** Set when the text is not in the pack's language because it has no translation. */
  language?: Language;
  /** The wording in force, and nothing else: empty for a removed rule. */
  body: Block[];
  changes?: Change[];
  /** What is implied or partly known of the rule's past. */
  history?: Block[];
  /** The entries of errata and rulings that stand above its text, the one that prevails first. */
  beside?: string[];
  /** Set when the rule is itself an entry of errata or rulings, in a game of several documents. */
  entry?: EntryPlacement;
  citedBy?: string[];
  /** Changes when the words or pictures in force change in the game's own language, so it is the same in every pack of a game. */
  revision: string;
}
