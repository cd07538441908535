import type { Level, Term } from "#core/model/game.ts";
import type { Picture } from "#core/model/picture.ts";
import type { ErratumKind } from "#core/model/rule.ts";
import type { NoticeKind } from "#core/model/tree.ts";

export type Aside = Exclude<NoticeKind, "quote">;

/** Figures keep their weight in a snippet, and doubtful values their mark. */
export type RunStyle = "strong" | "gap" | "reconstructed" | "conflict" | "unsure";

export interface Run {
  text: string;
  matched?: true;
  style?: RunStyle;
  /** Shown in place of the text, which describes it. */
  icon?: Picture;
}

/** A sentence is one cell. A table row has several, with their columns' heads. */
export type SnippetLine = { head?: Run[]; runs: Run[] }[];

export interface Snippet {
  /** The element to open the rule's page at; none when the snippet is the rule's beginning. */
  anchor?: string;
  /** Set when the passage is not the rule itself, but a remark on it or an example. */
  notice?: Aside;
  /** The heading that the passage stands under. */
  heading?: Run[];
  /** The passage and, if it introduces a list or a table, the first items. */
  lines: SnippetLine[];
  /** The picture that matched, or else the rule's first. */
  picture?: Picture;
}

export interface Hit {
  id: string;
  title: Run[];
  sections: string[];
  level?: Level;
  erratum?: ErratumKind;
  /** Errata or rulings stand above the text that the snippet quotes. */
  hasEntries?: boolean;
  /** None for a removed rule. */
  snippet?: Snippet;
  /** Comparable between games that are equally sure of the query. */
  score: number;
}

export interface Results {
  /** Best first. */
  hits: Hit[];
  /** The glossary's terms that the query names. */
  terms: Term[];
  /** Some word is unknown here or had to be guessed at, so another game may answer better. */
  doubtful: boolean;
  /** When nothing matches: a spelling that does. */
  suggestion?: string;
}

export interface SearchOptions {
  /** The id of the level that the player has chosen. */
  level?: string;
  limit?: number;
}
