import type { Draft } from "#core/model/draft.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import type { CatalogEntry } from "#core/model/pack.ts";
import type { GameSource, Problem } from "#core/model/source.ts";

export const IMPORTED_GAME_FORMAT = 1;

/** A record of the store "games": a game imported on the device. Its packs can always be compiled from its files. */
export interface ImportedGame extends GameSource {
  format: typeof IMPORTED_GAME_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** What a list of games shows, kept here so that listing them loads no pack. */
  entries: Record<Language, CatalogEntry>;
}

/** A record of the store "packs": one part of an imported game's pack, as the JSON that a site would serve. */
export interface StoredPackPart {
  /** Made by `packPartId`. */
  id: string;
  /** The format of the text or index in `json`. */
  format: number;
  json: string;
}

/** What a player picked, before it is saved: a document to look through, or a zipped game folder to take as it is. */
export type Reading =
  { kind: "draft"; draft: Draft } | { kind: "folder"; source: GameSource; title: string; ruleIds: string[] };

/** A game compiled on the device and not yet stored. Its packs hold whatever the problems left. */
export interface PackedGame extends GameSource {
  entries: Record<Language, CatalogEntry>;
  parts: StoredPackPart[];
  problems: Problem[];
}

export function packPartId(game: string, language: Language, part: "text" | "index"): string {
  return `${game}/${language}/${part}`;
}

export function packPartIds(game: string): string[] {
  return LANGUAGES.flatMap((language) => [packPartId(game, language, "text"), packPartId(game, language, "index")]);
}
