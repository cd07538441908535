import { gameKey } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "#core/model/language.ts";
import type { Mends } from "#core/model/mending.ts";
import { isExtension } from "#core/records/extension.ts";
import { freeTitle } from "#core/records/game-titles.ts";
import { type ImportedGame, type PackedGame, type PickedContent, packOf } from "#core/records/imported-game.ts";
import { mayTakeKey } from "#core/records/losses.ts";
import { storedBook } from "#core/records/stored-book.ts";
import { readRecord, readRecords, write } from "#platform/database.ts";
import { JobError } from "#platform/worker-client.ts";
import type { MendRequest } from "#workers/import/mend.ts";
import { type JobOptions, runJob } from "./run-job.ts";
import { GAME_STORES, putGame, readGameSource, readPlayerRecords } from "./stored-games.ts";

export interface ImportToSave {
  reading: PickedContent;
  /** The PDF or photos to keep with it, if it was read from any. */
  files: File[];
  mends?: Mends;
}

export interface SavedImport {
  id: string;
  /** The game was saved, but its file could not be. */
  isFileLeftOut: boolean;
}

export function titlesOf(games: ImportedGame[], except?: string): Set<string> {
  const others = games.filter((game) => game.id !== except && !isExtension(game));
  return new Set(others.flatMap(({ entries }) => LANGUAGES.map((language) => entries[language].title)));
}

/** Gives false, and stores nothing, if another tab has taken the game's id or title meanwhile. */
async function store(packed: PackedGame, title: string, { files }: ImportToSave): Promise<boolean> {
  const key = gameKey({ id: packed.id, imported: true });
  const file = packed.documents[0]?.file;
  let isFree = false;
  await write([...GAME_STORES, "books"], async (transaction) => {
    const games = await readRecords("games", transaction);
    isFree = !games.some(({ id }) => id === packed.id) && !titlesOf(games).has(title);
    if (!isFree) return;
    await putGame(transaction, packed);
    if (file && files.length > 0)
      await transaction.objectStore("books").put(storedBook(key, FIRST_DOCUMENT, files, file));
  });
  return isFree;
}

/** Compiles what was read and stores it whole or not at all, as a new game. */
export async function saveGame(
  toSave: ImportToSave,
  options: JobOptions,
  avoided: string[] = [],
): Promise<SavedImport> {
  const { reading, mends } = toSave;
  const games = await readRecords("games");
  // Two versions of a document often bear one title, and a list of games must tell them apart.
  const title = freeTitle((reading.kind === "draft" ? reading.draft : reading).title.trim(), titlesOf(games));
  const taken = [...games.map(({ id }) => id), ...avoided];
  const packed = await runJob("compileNew", { reading, mends, title, taken }, options);
  const key = gameKey({ id: packed.id, imported: true });
  if (!mayTakeKey(await readPlayerRecords(), key, packOf(packed, DEFAULT_LANGUAGE)))
    return saveGame(toSave, options, [...avoided, packed.id]);
  let isFileLeftOut = false;
  const isStored = await store(packed, title, toSave).catch((error: unknown) => {
    if (!packed.documents[0]?.file || toSave.files.length === 0) throw error;
    // The file is by far the largest part, and the rules are worth having without it.
    isFileLeftOut = true;
    return store(packed, title, { ...toSave, files: [] });
  });
  // A transaction cannot wait for the compiler, so a game that needs another id by now means starting over.
  return isStored ? { id: packed.id, isFileLeftOut } : saveGame(toSave, options, avoided);
}

/** Stores a game's mends whole or not at all. Its id and its file stay. */
export async function saveMends(id: string, request: MendRequest, options: JobOptions): Promise<void> {
  const games = await readRecords("games");
  const game = games.find((each) => each.id === id);
  if (!game) throw new JobError({ code: "changed-elsewhere" });
  const wanted = request.title.trim() || request.draft.title;
  const title = wanted === request.draft.title ? wanted : freeTitle(wanted, titlesOf(games, id));
  const packed = await runJob("compileMended", { ...request, title, current: await readGameSource(game) }, options);
  let isCurrent = false;
  await write(GAME_STORES, async (transaction) => {
    isCurrent = (await readRecord("games", id, transaction))?.updatedAt === game.updatedAt;
    if (isCurrent) await putGame(transaction, packed);
  });
  if (!isCurrent) await saveMends(id, request, options);
}
