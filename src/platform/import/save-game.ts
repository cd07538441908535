import { gameKey } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { LANGUAGES } from "#core/model/language.ts";
import { freeTitle } from "#core/records/game-titles.ts";
import type { ImportedGame, PackedGame, PickedContent } from "#core/records/imported-game.ts";
import { storedBook } from "#core/records/stored-book.ts";
import { readRecord, readRecords, write } from "#platform/database.ts";
import { JobError } from "#platform/worker-client.ts";
import type { MendRequest } from "#workers/import/mend.ts";
import { type JobOptions, runJob } from "./run-job.ts";
import { deleteBooks, GAME_STORES, putGame, readGameSource } from "./stored-games.ts";

export interface ImportToSave {
  reading: PickedContent;
  /** The PDF or photos to keep with it, if it was read from any. */
  files: File[];
  /** The id of the game whose place it takes. */
  replaces?: string;
}

export interface SavedImport {
  id: string;
  /** The game was saved, but its file could not be. */
  isFileLeftOut: boolean;
}

function titlesOf(games: ImportedGame[], except: string | undefined): Set<string> {
  const others = games.filter(({ id }) => id !== except);
  return new Set(others.flatMap(({ entries }) => LANGUAGES.map((language) => entries[language].title)));
}

/** Gives false, and stores nothing, if another tab has taken the game's id or title meanwhile. */
async function store(packed: PackedGame, title: string, { files, replaces }: ImportToSave): Promise<boolean> {
  const key = gameKey({ id: packed.id, imported: true });
  const file = packed.documents[0]?.file;
  let isFree = false;
  await write([...GAME_STORES, "books"], async (transaction) => {
    const games = await readRecords("games", transaction);
    isFree = !games.some(({ id }) => id === packed.id && id !== replaces) && !titlesOf(games, replaces).has(title);
    if (!isFree) return;
    await putGame(transaction, packed);
    // A game that comes back from its own zip was made from the file that is stored already.
    await deleteBooks(transaction, key, packed.documents);
    if (file && files.length > 0)
      await transaction.objectStore("books").put(storedBook(key, FIRST_DOCUMENT, files, file));
  });
  return isFree;
}

/** Compiles what was read and stores it whole or not at all, as a new game or in place of one. */
export async function saveGame(toSave: ImportToSave, options: JobOptions): Promise<SavedImport> {
  const { reading, replaces } = toSave;
  const games = await readRecords("games");
  // Two versions of a document often bear one title, and a list of games must tell them apart.
  const title = freeTitle((reading.kind === "draft" ? reading.draft : reading).title.trim(), titlesOf(games, replaces));
  const packed = await runJob("compileNew", { reading, title, replaces, taken: games.map(({ id }) => id) }, options);
  let isFileLeftOut = false;
  const isStored = await store(packed, title, toSave).catch((error: unknown) => {
    if (!packed.documents[0]?.file || toSave.files.length === 0) throw error;
    // The file is by far the largest part, and the rules are worth having without it.
    isFileLeftOut = true;
    return store(packed, title, { ...toSave, files: [] });
  });
  // A transaction cannot wait for the compiler, so a game that needs another id by now means starting over.
  return isStored ? { id: packed.id, isFileLeftOut } : saveGame(toSave, options);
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
