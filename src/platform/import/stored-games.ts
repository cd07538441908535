import { gameKey, gameRefOf } from "#core/model/addresses.ts";
import { eventForGame } from "#core/model/event.ts";
import type { GameDocument } from "#core/model/game.ts";
import type { GameSource } from "#core/model/source.ts";
import { isExtension, type StoredSource, storedGameRef } from "#core/records/extension.ts";
import { newIdentity } from "#core/records/game-identity.ts";
import {
  gameSourceOf,
  IMPORTED_GAME_FORMAT,
  type ImportedGame,
  type PackedGame,
  packPartIds,
} from "#core/records/imported-game.ts";
import type { PlayerRecords } from "#core/records/losses.ts";
import type { StoredBook } from "#core/records/stored-book.ts";
import { isPictureOf, storedPictureId } from "#core/records/stored-picture.ts";
import type { StoreName } from "#core/records/stores.ts";
import { readRecord, readRecords, type WriteTransaction, write } from "#platform/database.ts";
import { noteIfExtension } from "#platform/extended-games.ts";
import { isText, preference } from "#platform/preference.ts";
import type { WritableStore } from "#platform/store.ts";
import { readSiteSource } from "./site-source.ts";

/** The stores that a transaction must cover to hold a game. */
export const GAME_STORES: StoreName[] = ["games", "packs", "pictures", "events"];

async function deletePictures(transaction: WriteTransaction, game: string): Promise<void> {
  const store = transaction.objectStore("pictures");
  const own = (await store.getAllKeys()).filter((key) => isPictureOf(String(key), game));
  await Promise.all(own.map((key) => store.delete(key)));
}

/** By their hashes: the bytes of a stored game's pictures. One that the browser has lost is left out. */
export async function readPictureBytes({
  id,
  pictures,
}: Pick<ImportedGame, "id" | "pictures">): Promise<Map<string, Uint8Array>> {
  const found = await Promise.all(
    pictures.map(async ({ hash }) => ({ hash, stored: await readRecord("pictures", storedPictureId(hash, id)) })),
  );
  return new Map(found.flatMap(({ hash, stored }) => (stored ? [[hash, stored.bytes]] : [])));
}

export async function withSiteSource(source: GameSource): Promise<StoredSource> {
  return isExtension(source) ? { ...source, site: await readSiteSource(storedGameRef(source.id).id) } : source;
}

/** A stored game's whole folder, to compile or export it. */
export async function readGameSource(game: Pick<ImportedGame, "id" | "files" | "pictures">): Promise<StoredSource> {
  return withSiteSource(gameSourceOf(game, await readPictureBytes(game)));
}

/** An event pack that was kept for a missing game names it by its organiser's id, which need not be the one it gets here. */
async function adoptEvents(transaction: WriteTransaction, id: string, token: string): Promise<void> {
  for (const event of await readRecords("events", transaction)) {
    if (event.gameToken !== token || event.own) continue;
    const { id: named, imported } = gameRefOf(event.game);
    if (imported && (await transaction.objectStore("games").count(named)) === 0)
      await transaction.objectStore("events").put(eventForGame(event, gameKey({ id, imported })));
  }
}

/** Stores a game with its packs and pictures, in place of any other with its id, whose identity it keeps. */
export async function putGame(
  transaction: WriteTransaction,
  { id, files, pictures, storedPictures, entries, parts, identity, lacksDictionary }: PackedGame,
  updatedAt: number = Date.now(),
): Promise<void> {
  const game: ImportedGame = { id, format: IMPORTED_GAME_FORMAT, updatedAt, files, pictures, entries, lacksDictionary };
  if (!isExtension(game))
    game.identity = identity ?? (await readRecord("games", id, transaction))?.identity ?? newIdentity(id);
  noteIfExtension(game);
  await transaction.objectStore("games").put(game);
  if (game.identity) await adoptEvents(transaction, id, game.identity.token);
  for (const part of parts) await transaction.objectStore("packs").put(part);
  await deletePictures(transaction, id);
  await Promise.all(storedPictures.map((picture) => transaction.objectStore("pictures").put(picture)));
}

/** Deletes the files that are kept for a game, except those that one of `documents` was imported from and those of the `untouched` documents. */
export async function deleteBooks(
  transaction: WriteTransaction,
  game: string,
  documents: GameDocument[] = [],
  untouched: string[] = [],
): Promise<void> {
  const isSource = ({ document, checksum }: StoredBook): boolean =>
    untouched.includes(document) || documents.some(({ id, file }) => id === document && file?.checksum === checksum);
  const outdated = (await readRecords("books", transaction)).filter((book) => book.game === game && !isSource(book));
  await Promise.all(outdated.map(({ id }) => transaction.objectStore("books").delete(id)));
}

export async function deleteStoredGame(transaction: WriteTransaction, id: string): Promise<void> {
  await transaction.objectStore("games").delete(id);
  for (const part of packPartIds(id)) await transaction.objectStore("packs").delete(part);
  await deletePictures(transaction, id);
}

/** The token of the last game that was deleted from under `id`. Should it be handed over again, its notes are its own. */
export function deletedToken(id: string): WritableStore<string> {
  return preference(`deleted:${id}`, "", isText);
}

/** Its notes, photos and choices stay. Its pins go, since nothing could show them. */
export function deleteGame(id: string): Promise<void> {
  const key = gameKey({ id, imported: true });
  return write([...GAME_STORES, "books", "pins"], async (transaction) => {
    deletedToken(id).set((await readRecord("games", id, transaction))?.identity?.token ?? "");
    await deleteBooks(transaction, key);
    await deleteStoredGame(transaction, id);
    const pins = (await readRecords("pins", transaction)).filter(({ game }) => game === key);
    await Promise.all(pins.map((pin) => transaction.objectStore("pins").delete(pin.id)));
  });
}

export async function readPlayerRecords(): Promise<PlayerRecords> {
  return {
    notes: await readRecords("notes"),
    values: await readRecords("values"),
    photos: await readRecords("photos"),
    readings: await readRecords("readings"),
    pins: await readRecords("pins"),
    sheets: await readRecords("sheets"),
    events: await readRecords("events"),
    rosters: await readRecords("rosters"),
    battles: await readRecords("battles"),
  };
}
