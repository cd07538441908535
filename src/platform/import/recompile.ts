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

const DICTIONARY_RETRY_MS = 60_000;
const awaitingDictionary = new Set<string>();

/** Resolves when the network returns, or after a while, since a weak signal comes and goes without any event. */
function nextChance(): Promise<unknown> {
  return new Promise((resolve) => {
    addEventListener("online", resolve, { once: true });
    setTimeout(resolve, DICTIONARY_RETRY_MS);
  });
}

/** Makes a game's search index again, as soon as the dictionary that it lacks can be had. */
export async function addDictionary(id: string): Promise<void> {
  if (awaitingDictionary.has(id)) return;
  // It stays in the set, so that a device with no room for the better index tries only once in a visit.
  awaitingDictionary.add(id);
  while (!(await runJob("hasDictionary", undefined).catch(() => false))) await nextChance();
  if ((await readRecord("games", id))?.lacksDictionary) await recompile(id);
}
