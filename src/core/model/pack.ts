import type { EventPack } from "./event.ts";
import type { Conflict, Game, GameSummary, Term } from "./game.ts";
import type { Highlight } from "./highlight.ts";
import type { Language } from "./language.ts";
import type { SvgElement } from "./picture.ts";
import type { Rule } from "./rule.ts";
import type { Sheet } from "./sheet.ts";
import type { Tool } from "./tool.ts";

export const PACK_FORMAT = 2;

/** One game in one language, less its search index. */
export interface PackText {
  language: Language;
  game: Game;
  /** In reading order, chapter by chapter. */
  rules: Rule[];
  glossary: Term[];
  conflicts: Conflict[];
  sheets: Sheet[];
  tools: Tool[];
  /** What the first screen leads with. Left out when the game names nothing. */
  highlights?: Highlight[];
  /** The event packs in the game's folder, the one that prevails first. Left out when there are none. */
  events?: EventPack[];
  /** By their files: the SVG pictures that are drawn in the page's own ink, and so stand in the page itself. */
  drawings: Record<string, SvgElement>;
}

export interface Pack extends PackText {
  format: typeof PACK_FORMAT;
  /** Covers the text and the index, which are stored apart. */
  hash: string;
}

/** Words that are searched and never shown, so they go into the index and not the text. */
export interface Vocabulary {
  rules: { id: string; aliases: string[]; questions: string[] }[];
  /** Each glossary entry's term, abbreviations and synonyms in this language, also when it has no definition. */
  terms: { id: string; names: string[]; rule?: string }[];
}

/** What the compiler makes of a game's files for one language. */
export interface CompiledLanguage {
  text: PackText;
  vocabulary: Vocabulary;
}

export interface CatalogEntry extends GameSummary {
  hash: string;
  ruleCount: number;
  /** Of a bundled game: the site's file with its `PublishedSource`. */
  source?: string;
  /** Of a bundled game: the site's file with its search index. */
  index?: string;
}

/** A site's games. */
export type Catalog = Record<Language, CatalogEntry[]>;

/** Where a pack's text lies, from the site's root. */
export function packFile(game: string, language: Language, hash: string): string {
  return `packs/${game}.${language}.${hash}.text.json`;
}

export function catalogEntryOf({ game, hash, rules }: Pack): CatalogEntry {
  const { id, title, shortTitle, summary, accent, emblem } = game;
  return { id, title, shortTitle, summary, accent, emblem, hash, ruleCount: rules.length };
}
