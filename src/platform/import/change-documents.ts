import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Draft } from "#core/model/draft.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { Pack } from "#core/model/pack.ts";
import { addedDocumentOf, type StoredSource, storedGameId } from "#core/records/extension.ts";
import { type PackedGame, type PickedContent, packOf } from "#core/records/imported-game.ts";
import { gameLosses, type Loss } from "#core/records/losses.ts";
import { storedBook } from "#core/records/stored-book.ts";
import { readRecord, write } from "#platform/database.ts";
import { loadPack } from "#platform/packs.ts";
import { JobError } from "#platform/worker-client.ts";
import type { DocumentRequest, PackedChange } from "#workers/import/documents.ts";
import type { Overwritten } from "#workers/import/jobs.ts";
import { type JobOptions, runJob } from "./run-job.ts";
import {
  deleteBooks,
  deleteStoredGame,
  GAME_STORES,
  putGame,
  readGameSource,
  readPlayerRecords,
} from "./stored-games.ts";

export type { DocumentRequest };

/** A change to a game that is compiled and not yet stored, so that the player can first be told what it costs. */
export interface PreparedChange extends PackedChange {
  game: GameRef;
  /** When the stored game that it starts from was last changed. */
  basis: number | undefined;
  before: Pack;
  after: Pack;
  losses: Loss[];
  /** Set when another copy takes the place of the player's. */
  overwritten?: Overwritten;
  /** When the copy was last changed, if that was on another device. */
  updatedAt?: number;
}

async function readStored(game: GameRef): Promise<{ stored: StoredSource; basis: number | undefined }> {
  const id = storedGameId(game);
  const record = await readRecord("games", id);
  if (!record && game.imported) throw new JobError({ code: "changed-elsewhere" });
  return { stored: await readGameSource(record ?? { id, files: [], pictures: [] }), basis: record?.updatedAt };
}

export async function findEditionIn(game: GameRef, draft: Draft, options: JobOptions): Promise<string | undefined> {
  const { stored } = await readStored(game);
  return runJob("editionOf", { stored, draft: { ...draft, pictures: [] } }, options);
}

/** Writes nothing. `compile` gives the game as it is to be. */
async function prepareWith(
  game: GameRef,
  language: Language,
  compile: (stored: StoredSource) => Promise<PackedChange>,
): Promise<PreparedChange> {
  const before = await loadPack(game, language);
  if (!before) throw new JobError({ code: "changed-elsewhere" });
  const { stored, basis } = await readStored(game);
  const change = await compile(stored);
  const after = packOf(change.packed, language);
  const losses = gameLosses(await readPlayerRecords(), gameKey(game), before, after);
  return { ...change, game, basis, before, after, losses };
}

export function prepareChange(
  game: GameRef,
  language: Language,
  request: DocumentRequest,
  options: JobOptions,
): Promise<PreparedChange> {
  return prepareWith(game, language, (stored) => runJob("compileChanged", { ...request, stored }, options));
}

/** Another copy takes the place of what is stored of a game, with its own mends and decisions. */
export async function prepareCopy(
  game: GameRef,
  language: Language,
  compile: (stored: StoredSource) => Promise<PackedGame>,
  options: JobOptions,
): Promise<PreparedChange> {
  let files: StoredSource["files"] = [];
  const change = await prepareWith(game, language, async (stored) => {
    files = stored.files;
    return { packed: await compile(stored), document: FIRST_DOCUMENT, superseded: [] };
  });
  const { before, packed } = change;
  const rules = before.rules.map(({ id, title }) => ({ id, title }));
  const held = { files, documents: before.game.documents, rules };
  const incoming = { files: packed.files, documents: packed.documents };
  return { ...change, overwritten: await runJob("overwrittenBy", { held, incoming }, options) };
}

/** A zipped folder takes the place of all of an imported game, with its own ids and title. */
export function prepareFolder(
  game: GameRef,
  language: Language,
  reading: Extract<PickedContent, { kind: "folder" }>,
  options: JobOptions,
): Promise<PreparedChange> {
  const request = { reading, title: reading.title, replaces: game.id, taken: [] };
  return prepareCopy(game, language, () => runJob("compileNew", request, options), options);
}

async function store(
  { game, basis, packed, document, before, updatedAt }: PreparedChange,
  files: File[],
): Promise<void> {
  const key = gameKey(game);
  const file = packed.documents.find(({ id }) => id === document)?.file;
  const isRemoval = packed.documents.length < before.game.documents.length;
  let isCurrent = false;
  await write([...GAME_STORES, "books"], async (transaction) => {
    isCurrent = (await readRecord("games", packed.id, transaction))?.updatedAt === basis;
    if (!isCurrent) return;
    // Without the player's last document, a bundled game is the site's own again.
    if (!game.imported && isRemoval && !packed.files.some(addedDocumentOf))
      await deleteStoredGame(transaction, packed.id);
    else await putGame(transaction, packed, updatedAt);
    // A player may have picked his copy of a document that notes no file.
    const untouched = packed.documents.filter((each) => each.id !== document && !each.file).map(({ id }) => id);
    await deleteBooks(transaction, key, packed.documents, untouched);
    if (file && files.length > 0) await transaction.objectStore("books").put(storedBook(key, document, files, file));
  });
  if (!isCurrent) throw new JobError({ code: "game-changed" });
}

/** Stores a change whole or not at all, with the document's PDF or photos if there is room for them. */
export async function commitChange(change: PreparedChange, files: File[] = []): Promise<{ isFileLeftOut: boolean }> {
  try {
    await store(change, files);
    return { isFileLeftOut: false };
  } catch (error) {
    if (files.length === 0 || error instanceof JobError) throw error;
    await store(change, []);
    return { isFileLeftOut: true };
  }
}
