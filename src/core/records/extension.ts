// A player's documents for a bundled game are its extension. The store "games" holds it like an imported game, but with
// only the player's files. It is compiled over the site's own, so an update of the site reaches it.

import type { GameRef } from "#core/model/addresses.ts";
import type { GameSource } from "#core/model/source.ts";

/** No game's id has a colon. */
const PREFIX = "site:";

/** The id under which the store "games" holds an imported game, or a bundled game's extension. */
export function storedGameId({ id, imported }: GameRef): string {
  return imported ? id : PREFIX + id;
}

export function storedGameRef(id: string): GameRef {
  return isExtension({ id }) ? { id: id.slice(PREFIX.length), imported: false } : { id, imported: true };
}

export function isExtension({ id }: { id: string }): boolean {
  return id.startsWith(PREFIX);
}

/** A bundled game's folder, and the name of the site's file that holds this version of it. */
export interface SiteSource extends GameSource {
  file: string;
}

/** What the device holds of a game, under its stored id. An extension comes with the folder that it extends. */
export interface StoredSource extends GameSource {
  site?: SiteSource;
}

function overlaid<File extends { path: string }>(under: File[] = [], over: File[] = []): File[] {
  return [...new Map([...under, ...over].map((file) => [file.path, file])).values()];
}

export function wholeSource({ id, files, pictures, site }: StoredSource): GameSource {
  return {
    id: storedGameRef(id).id,
    files: overlaid(site?.files, files),
    pictures: overlaid(site?.pictures, pictures),
  };
}

/** What the device is to hold in place of `stored`, once the game's folder has become `whole`. */
export function ownPart(whole: GameSource, { id, site }: StoredSource): StoredSource {
  const texts = new Map(site?.files.map(({ path, text }) => [path, text]));
  const pictures = new Set(site?.pictures?.map(({ path }) => path));
  return {
    id,
    site,
    files: whole.files.filter(({ path, text }) => texts.get(path) !== text),
    pictures: whole.pictures?.filter(({ path }) => !pictures.has(path)),
  };
}

/** The id of the added document that a file belongs to. */
export function addedDocumentOf({ path }: { path: string }): string | undefined {
  return /^documents\/([^/]+)\//.exec(path)?.[1];
}

/** Those of a game's documents that are the player's: all of an imported game's, and those he added to a bundled one. */
export function ownDocuments<Document extends { id: string }>(
  stored: Pick<GameSource, "id" | "files">,
  documents: Document[],
): Document[] {
  const added = new Set(stored.files.filter(({ path }) => path.endsWith("/document.yaml")).map(addedDocumentOf));
  return documents.filter(({ id }) => !isExtension(stored) || added.has(id));
}
