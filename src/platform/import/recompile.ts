import type { StoredPackPart } from "#core/records/imported-game.ts";
import { readRecord, write } from "#platform/database.ts";
import { runJob } from "./run-job.ts";
import { GAME_STORES, putGame, readGameSource } from "./stored-games.ts";

const running = new Map<string, Promise<StoredPackPart[]>>();

async function compileAndStore(id: string): Promise<StoredPackPart[]> {
  const game = await readRecord("games", id);
  if (!game) return [];
  const packed = await runJob("compile", await readGameSource(game));
  const stored = write(GAME_STORES, async (transaction) => {
    // Another tab may have replaced or deleted the game meanwhile.
    const current = await readRecord("games", id, transaction);
    if (current?.updatedAt === game.updatedAt) await putGame(transaction, packed, game.updatedAt);
  });
  // With no room to store them, the packs still serve this visit.
  await stored.catch(() => undefined);
  return packed.parts;
}

/** Compiles a stored game from its files, once for all who ask meanwhile. Gives nothing when there is no such game. */
export function recompile(id: string): Promise<StoredPackPart[]> {
  const parts = running.get(id) ?? compileAndStore(id).finally(() => running.delete(id));
  running.set(id, parts);
  return parts;
}
