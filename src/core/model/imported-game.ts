import type { Language } from "./language.ts";
import type { CatalogEntry } from "./pack.ts";
import type { GameSource } from "./source.ts";

export const IMPORTED_GAME_FORMAT = 1;

/** A game imported on the device. Its files are the record; its packs can always be compiled from them again. */
export interface ImportedGame extends GameSource {
  format: typeof IMPORTED_GAME_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  entries: Record<Language, CatalogEntry>;
}

/** One part of an imported game's pack, as the JSON that a site would serve. */
export interface StoredPackPart {
  id: string;
  json: string;
}

export function packPartId(game: string, language: Language, part: "text" | "index"): string {
  return `${game}/${language}/${part}`;
}
