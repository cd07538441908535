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
  document: { title: string; version?: string };
  notice?: string;
  levels: Level[];
  /** Never empty: a game that names no chapters has one, titled like its document. */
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

export interface Conflict {
  id: string;
  title: string;
  readings: { rule: string; text: string }[];
  note?: string;
}
