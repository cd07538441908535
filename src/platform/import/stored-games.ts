import { gameKey } from "#core/model/addresses.ts";
import type { GameDocument } from "#core/model/game.ts";
import type { GameSource } from "#core/model/source.ts";
import {
  gameSourceOf,
  IMPORTED_GAME_FORMAT,
  type ImportedGame,
  type PackedGame,
  packPartIds,
} from "#core/records/imported-game.ts";
import type { StoredBook } from "#core/records/stored-book.ts";
import { isPictureOf, storedPictureId } from "#core/records/stored-picture.ts";
import type { StoreName } from "#core/records/stores.ts";
import { readRecord, readRecords, type WriteTransaction, write } from "#platform/database.ts";

/** The stores that a transaction must cover to hold a game. */
export const GAME_STORES: StoreName[] = ["games", "packs", "pictures"];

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

/** A stored game's whole folder, to compile or export it. */
export async function readGameSource(game: ImportedGame): Promise<GameSource> {
  return gameSourceOf(game, await readPictureBytes(game));
}

/** Stores a game with its packs and pictures, in place of any other with its id. */
export async function putGame(
  transaction: WriteTransaction,
  { id, files, pictures, storedPictures, entries, parts, lacksDictionary }: PackedGame,
  updatedAt: number = Date.now(),
): Promise<void> {
  const game: ImportedGame = { id, format: IMPORTED_GAME_FORMAT, updatedAt, files, pictures, entries, lacksDictionary };
  await transaction.objectStore("games").put(game);
  for (const part of parts) await transaction.objectStore("packs").put(part);
  await deletePictures(transaction, id);
  await Promise.all(storedPictures.map((picture) => transaction.objectStore("pictures").put(picture)));
}

/** Deletes the files that are kept for a game, except those that one of `documents` was imported from. */
export async function deleteBooks(
  transaction: WriteTransaction,
  game: string,
  documents: GameDocument[] = [],
): Promise<void> {
  const isSource = ({ document, checksum }: StoredBook): boolean =>
    documents.some(({ id, file }) => id === document && file?.checksum === checksum);
  const outdated = (await readRecords("books", transaction)).filter((book) => book.game === game && !isSource(book));
  await Promise.all(outdated.map(({ id }) => transaction.objectStore("books").delete(id)));
}

export function deleteGame(id: string): Promise<void> {
  return write([...GAME_STORES, "books"], async (transaction) => {
    await deleteBooks(transaction, gameKey({ id, imported: true }));
    await transaction.objectStore("games").delete(id);
    for (const part of packPartIds(id)) await transaction.objectStore("packs").delete(part);
    await deletePictures(transaction, id);
  });
}
