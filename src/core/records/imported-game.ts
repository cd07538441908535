import type { Draft } from "#core/model/draft.ts";
import type { GameDocument } from "#core/model/game.ts";
import { LANGUAGES, type Language } from "#core/model/language.ts";
import type { CatalogEntry, Pack } from "#core/model/pack.ts";
import type { GameSource, Problem } from "#core/model/source.ts";
import type { StoredPicture } from "./stored-picture.ts";

export const IMPORTED_GAME_FORMAT = 2;

export interface ListedPicture {
  /** Below the game's folder. */
  path: string;
  /** The hash of its bytes, under which they are stored. */
  hash: string;
}

/** Tells a game from an unrelated one of the same name, on every device that it is handed to. */
export interface GameIdentity {
  /** The id that it got where it was imported. It asks for this one on every device. */
  id: string;
  /** Random. */
  token: string;
}

/** A record of the store "games": a game imported on the device. Its packs can always be compiled from its files. */
export interface ImportedGame extends Omit<GameSource, "pictures"> {
  format: typeof IMPORTED_GAME_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The pictures of its folder. Their bytes are in the store "pictures", so that listing games loads none. */
  pictures: ListedPicture[];
  /** A game from the first release gets one when it is next stored or handed over. An extension has none. */
  identity?: GameIdentity;
  /** What a list of games shows, kept here so that listing them loads no pack. */
  entries: Record<Language, CatalogEntry>;
  /** Its search index was made while the Polish dictionary was out of reach, and is made again once that has come. */
  lacksDictionary?: boolean;
}

/** A record of the store "packs": one part of an imported game's pack, as the JSON that a site would serve. */
export interface StoredPackPart {
  /** Made by `packPartId`. */
  id: string;
  /** The format of the text or index in `json`. */
  format: number;
  json: string;
  /** As in the game's record, which a search does not read. */
  lacksDictionary?: boolean;
  /** Of a bundled game's extension: the site's file that it was compiled over. */
  siteSource?: string;
}

/** What a player picked, before it is saved: a document to look through, or a zipped game folder to take as it is. */
export type PickedContent =
  { kind: "draft"; draft: Draft } | { kind: "folder"; source: GameSource; title: string; ruleIds: string[] };

/** A game compiled on the device and not yet stored. Its packs hold whatever the problems left. */
export interface PackedGame extends Pick<ImportedGame, "id" | "files" | "pictures" | "identity" | "lacksDictionary"> {
  /** The bytes of its folder's pictures, and of those that the compiler wrote anew for pages to show. */
  storedPictures: StoredPicture[];
  entries: Record<Language, CatalogEntry>;
  documents: GameDocument[];
  parts: StoredPackPart[];
  problems: Problem[];
}

/** A game's folder again, from its record and its pictures' bytes by their hashes. */
export function gameSourceOf(
  { id, files, pictures }: Pick<ImportedGame, "id" | "files" | "pictures">,
  bytesByHash: ReadonlyMap<string, Uint8Array>,
): GameSource {
  if (pictures.length === 0) return { id, files };
  const found = pictures.flatMap(({ path, hash }) => {
    const bytes = bytesByHash.get(hash);
    return bytes ? [{ path, bytes }] : [];
  });
  return { id, files, pictures: found };
}

export function packPartId(game: string, language: Language, part: "text" | "index"): string {
  return `${game}/${language}/${part}`;
}

export function packOf({ id, parts }: PackedGame, language: Language): Pack {
  return JSON.parse(parts.find((part) => part.id === packPartId(id, language, "text"))?.json ?? "");
}

export function packPartIds(game: string): string[] {
  return LANGUAGES.flatMap((language) => [packPartId(game, language, "text"), packPartId(game, language, "index")]);
}
