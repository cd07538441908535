import type { EventPack } from "#core/model/event.ts";
import type { Conflict, Level, Term } from "#core/model/game.ts";
import type { Picture } from "#core/model/picture.ts";
import type { ErratumKind } from "#core/model/rule.ts";
import type { NoticeKind } from "#core/model/tree.ts";

export type Aside = Exclude<NoticeKind, "quote">;

/** Figures keep their weight in a snippet, and doubtful values their mark. */
export type RunStyle = "strong" | "gap" | "reconstructed" | "filled" | "conflict" | "unsure";

export interface Run {
  text: string;
  matched?: true;
  style?: RunStyle;
  /** Of a filled gap: the event that gives its value. */
  event?: string;
  /** The conflict that the text is marked with, and the readings under which it holds. */
  conflict?: { id: string; readings?: string[] };
  /** Shown in place of the text, which describes it. */
  icon?: Picture;
}

/** A sentence is one cell. A table row has several, with their columns' heads. */
export interface SnippetCell {
  head?: Run[];
  runs: Run[];
}

/** A paragraph, list item or row, or its chosen sentences. */
export interface SnippetLine {
  cells: SnippetCell[];
  /** Set on the first line of a remark on the rule or of an example. */
  notice?: Aside;
  /** Set on the first line under a heading. */
  heading?: Run[];
  isItem?: true;
}

export interface Snippet {
  /** The element to open the rule's page at; none when the answer is the rule's beginning. */
  anchor?: string;
  /** In the rule's order. */
  lines: SnippetLine[];
  /** The picture that matched, or else the rule's first. */
  picture?: Picture;
}

export interface Hit {
  id: string;
  title: Run[];
  sections: string[];
  level?: Level;
  /** While no level is chosen: the same rule at the other levels, with a snippet where theirs is another. */
  twins?: { id: string; level?: Level; snippet?: Snippet }[];
  /** Left out when most of the game's rules are of this kind. */
  erratum?: ErratumKind;
  /** Errata or rulings stand above the text that the snippet quotes. */
  hasEntries?: boolean;
  /** The conflicts that the rule or its twins share, and the events built into the site: its rulings depend on them. */
  conflicts?: Conflict[];
  siteEvents?: EventPack[];
  /** The ids of the entries that stand above its text. */
  entries?: string[];
  /** None for a removed rule, and none when the game lacks the query's subject. */
  snippet?: Snippet;
  /** Set when the rule lacks much of the query: the typed words that it lacks. */
  lacks?: string[];
  /** Comparable between games that are equally sure of the query. */
  score: number;
}

export interface Results {
  /** Best first. */
  hits: Hit[];
  /** The glossary's terms that the query names. */
  terms: Term[];
  /** The typed words that no rule has. */
  missing: string[];
  /** The typed words that were corrected, or for which a word of like meaning stands in. */
  readAs: { typed: string; read: string }[];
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
