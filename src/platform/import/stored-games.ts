import { IMPORTED_GAME_FORMAT, type ImportedGame, type PackedGame, packPartIds } from "#core/records/imported-game.ts";
import type { StoreName } from "#core/records/stores.ts";
import { type WriteTransaction, write } from "#platform/database.ts";

/** The stores that a transaction must cover to hold a game. */
export const GAME_STORES: StoreName[] = ["games", "packs"];

/** Stores a game with its packs, in place of any other with its id. */
export async function putGame(
  transaction: WriteTransaction,
  { id, files, entries, parts }: PackedGame,
  updatedAt: number = Date.now(),
): Promise<void> {
  const game: ImportedGame = { id, format: IMPORTED_GAME_FORMAT, updatedAt, files, entries };
  await transaction.objectStore("games").put(game);
  for (const part of parts) await transaction.objectStore("packs").put(part);
}

export function deleteGame(id: string): Promise<void> {
  return write(GAME_STORES, async (transaction) => {
    await transaction.objectStore("games").delete(id);
    for (const part of packPartIds(id)) await transaction.objectStore("packs").delete(part);
  });
}
