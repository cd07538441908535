import type { Term } from "#core/model/game.ts";
import type { ErratumKind } from "#core/model/rule.ts";

/** Figures keep their weight in a snippet, and doubtful values their mark. */
export type RunStyle = "strong" | "gap" | "reconstructed" | "conflict";

export interface Run {
  text: string;
  matched?: true;
  style?: RunStyle;
}

export interface Snippet {
  /** The element to open the rule's page at; none when the snippet is the rule's beginning. */
  anchor?: string;
  /** The heading that the passage stands under. */
  heading?: Run[];
  /** A sentence is one cell. A table row has several, each but the first with its column's head. */
  cells: { head?: Run[]; runs: Run[] }[];
}

export interface Hit {
  id: string;
  title: Run[];
  sections: string[];
  /** The title of the rule's level. */
  level?: string;
  erratum?: ErratumKind;
  /** None for a removed rule. */
  snippet?: Snippet;
  /** Comparable between games. */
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
