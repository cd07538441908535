import type { Language } from "./language.ts";

export const ACCENTS = ["navy", "crimson", "purple", "green", "ochre", "teal", "slate"] as const;
export type Accent = (typeof ACCENTS)[number];

export interface Level {
  id: string;
  title: string;
}

export interface Chapter {
  id: string;
  title: string;
  level?: string;
}

export const DOCUMENT_KINDS = ["rulebook", "supplement", "errata", "rulings"] as const;
export type DocumentKind = (typeof DOCUMENT_KINDS)[number];

/**
 * The id of the document that lies in the game's folder itself. The others have the names of their folders. A game from
 * which it was removed has no document of this id.
 */
export const FIRST_DOCUMENT = "main";

/** What an import noted of its PDF or photos, so that a player's copy of them can be recognised. */
export interface DocumentFile {
  pages: number;
  checksum: string;
}

/** One of the books and leaflets that a game is made of. */
export interface GameDocument {
  id: string;
  kind: DocumentKind;
  title: string;
  version?: string;
  /** Such as `2024-05-01`, or only a month or year. */
  date?: string;
  file?: DocumentFile;
  /** The language whose files hold its facts. */
  language: Language;
  wording: "restated" | "official";
  /** A player added it to a bundled game, so the site does not have it. */
  isAdded?: boolean;
}

/** What a list of games shows. */
export interface GameSummary {
  id: string;
  title: string;
  shortTitle: string;
  summary?: string;
  accent: Accent;
  emblem?: string;
}

export interface Game extends GameSummary {
  /** The language whose files hold the facts. */
  language: Language;
  wording: "restated" | "official";
  publisher?: string;
  /** The game's first document, then the others from the oldest. */
  documents: [GameDocument, ...GameDocument[]];
  notice?: string;
  /** A few words on what the first document covers and leaves out, for the line above search results. */
  scope?: string;
  levels: Level[];
  /** Never empty: a document that names no chapters has one, with the document's title. */
  chapters: Chapter[];
}

export interface Term {
  id: string;
  term: string;
  abbreviations: string[];
  definition: string;
  /** The book's own term, in a translated pack. */
  original?: string;
  /** Why the meaning is inferred, when it is. */
  reconstructed?: string;
  rule?: string;
}

/** One of the answers between which a judge chooses. */
export interface Reading {
  /** Permanent within its conflict, since a stored choice names it. */
  id: string;
  /** The rules that support it. */
  rules: string[];
  text: string;
  /** A few words that stand by an overruled passage. Without them, `text` does. */
  short?: string;
}

export interface Conflict {
  id: string;
  title: string;
  readings: Reading[];
  note?: string;
  /** The rules that share it: those of its readings, then the others that mark it. */
  rules: string[];
}
