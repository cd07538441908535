// A game's way from one device to another: the file that the sender makes, and what the receiver's device does with it.

import { type GameRef, gameKey, RESERVED_GAME_IDS } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { type Language, perLanguage } from "#core/model/language.ts";
import type { Pack } from "#core/model/pack.ts";
import { addedDocumentOf, isExtension, storedGameId, storedGameRef } from "#core/records/extension.ts";
import { SENT_FILE } from "#core/records/file-kind.ts";
import { gameWithToken, newIdentity } from "#core/records/game-identity.ts";
import { freeTitle } from "#core/records/game-titles.ts";
import {
  type GameIdentity,
  gameSourceOf,
  type ImportedGame,
  type PackedGame,
  packOf,
} from "#core/records/imported-game.ts";
import { mayTakeKey } from "#core/records/losses.ts";
import { readRecord, readRecords, write } from "#platform/database.ts";
import { loadCatalog } from "#platform/packs.ts";
import { JobError } from "#platform/worker-client.ts";
import type { HandedGame } from "#workers/import/game-file.ts";
import { commitChange, type PreparedChange, prepareCopy } from "./change-documents.ts";
import { type JobOptions, runJob } from "./run-job.ts";
import { titlesOf } from "./save-game.ts";
import { deletedToken, GAME_STORES, putGame, readPictureBytes, readPlayerRecords } from "./stored-games.ts";

/** A game from the first release has no identity yet. */
async function readWithIdentity(id: string): Promise<ImportedGame | undefined> {
  const game = await readRecord("games", id);
  if (!game || game.identity || isExtension(game)) return game;
  await write(["games"], async (transaction) => {
    const current = await readRecord("games", id, transaction);
    if (current)
      await transaction.objectStore("games").put({ ...current, identity: current.identity ?? newIdentity(id) });
  });
  return readRecord("games", id);
}

/** It holds the game's own files and pictures, and so none of the player's notes, photos or books. */
export async function makeGameFile(game: GameRef, about: string, options: JobOptions): Promise<File> {
  const stored = await readWithIdentity(storedGameId(game));
  if (!stored) throw new JobError({ code: "game-changed" });
  const { identity, updatedAt } = stored;
  const handed = { ...gameSourceOf(stored, await readPictureBytes(stored)), identity, updatedAt };
  const content = await runJob("writeGameFile", { game: handed, about }, options);
  return new File([content], game.id + SENT_FILE.ending, { type: SENT_FILE.type });
}

/** A file that has passed every check, and what accepting it would do. */
export interface Receipt {
  game: GameRef;
  /** The game as it will be. */
  pack: Pack;
  packed: PackedGame;
  /** The ids of the documents that the file holds. */
  documents: string[];
  /** When its sender last changed it. */
  updatedAt: number;
  /** Set when the device has the game, which the file then changes in place. */
  change?: PreparedChange;
  /** The device has all of it already. */
  isKnown?: boolean;
  /** It replaces something that was changed later than it. */
  isOlder?: boolean;
  /** The title of an unrelated game on the device that has its id or its title. */
  namesake?: string;
}

function contentOf({ files, pictures }: Pick<ImportedGame, "files" | "pictures">): string {
  const listed = [
    ...files.map(({ path, text }) => `${path}\0${text}`),
    ...pictures.map(({ path, hash }) => path + hash),
  ];
  return listed.sort().join("\0");
}

function receiptOf(game: GameRef, packed: PackedGame, { updatedAt }: HandedGame, language: Language): Receipt {
  return { game, packed, updatedAt, pack: packOf(packed, language), documents: packed.documents.map(({ id }) => id) };
}

/** It takes its own id, or the next that neither a game nor the notes of a deleted, unrelated one have. */
async function prepareNew(
  handed: HandedGame,
  identity: GameIdentity,
  games: ImportedGame[],
  language: Language,
  options: JobOptions,
): Promise<Receipt> {
  const taken = new Set([...RESERVED_GAME_IDS, ...games.map(({ id }) => id)]);
  const records = await readPlayerRecords();
  for (let count = 1; ; count++) {
    const game = { id: count === 1 ? identity.id : `${identity.id}-${count}`, imported: true };
    if (taken.has(game.id)) continue;
    const packed = { ...(await runJob("compileOrRefuse", { ...handed, id: game.id }, options)), identity };
    const receipt = receiptOf(game, packed, handed, language);
    const wasHere = deletedToken(game.id).get() === identity.token;
    if (!wasHere && !mayTakeKey(records, gameKey(game), receipt.pack)) continue;
    const namesake = games.find(
      (other) =>
        !isExtension(other) && (other.id === identity.id || other.entries[language].title === receipt.pack.game.title),
    );
    return { ...receipt, namesake: namesake?.entries[language].title };
  }
}

async function prepareUpdate(
  handed: HandedGame,
  held: ImportedGame,
  language: Language,
  options: JobOptions,
): Promise<Receipt> {
  const game = storedGameRef(held.id);
  const compile = (): Promise<PackedGame> => runJob("compileOrRefuse", { ...handed, id: held.id }, options);
  const change = await prepareCopy(game, language, compile, options);
  return {
    ...receiptOf(game, change.packed, handed, language),
    change: { ...change, updatedAt: handed.updatedAt },
    isKnown: contentOf(held) === contentOf(change.packed),
    isOlder: handed.updatedAt < held.updatedAt,
  };
}

async function prepareDocuments(handed: HandedGame, language: Language, options: JobOptions): Promise<Receipt> {
  const game = storedGameRef(handed.id);
  if (!(await loadCatalog())[language].some(({ id }) => id === game.id))
    throw new JobError({ code: "other-site", game: game.id });
  const held = await readRecord("games", handed.id);
  const change = await prepareCopy(
    game,
    language,
    (stored) => runJob("compileHandedDocuments", { held: stored, handed }, options),
    options,
  );
  const inFile = new Set(handed.files.filter(({ path }) => path.endsWith("/document.yaml")).map(addedDocumentOf));
  const documents = change.packed.documents.map(({ id }) => id).filter((id) => inFile.has(id));
  const replaced = documents.find((id) => change.before.game.documents.some((document) => document.id === id));
  const updatedAt = Math.max(handed.updatedAt, (held?.updatedAt ?? 0) + 1);
  return {
    ...receiptOf(game, change.packed, handed, language),
    documents,
    change: { ...change, updatedAt, document: replaced ?? documents[0] ?? FIRST_DOCUMENT },
    isKnown: held && contentOf(held) === contentOf(change.packed),
    isOlder: held && replaced !== undefined && handed.updatedAt < held.updatedAt,
  };
}

/** Checks and compiles all of the file, and writes nothing. */
export async function prepareReceipt(file: File, language: Language, options: JobOptions): Promise<Receipt> {
  const handed = await runJob("readGameFile", file, options);
  if (!handed.identity) return prepareDocuments(handed, language, options);
  const games = await readRecords("games");
  const held = gameWithToken(games, handed.identity);
  return held
    ? prepareUpdate(handed, held, language, options)
    : prepareNew(handed, handed.identity, games, language, options);
}

/** Stores all of it or nothing. */
export async function acceptReceipt({ change, packed, updatedAt }: Receipt): Promise<void> {
  if (change) return void (await commitChange(change));
  let isFree = false;
  await write(GAME_STORES, async (transaction) => {
    const games = await readRecords("games", transaction);
    isFree = !games.some(({ id, identity }) => id === packed.id || identity?.token === packed.identity?.token);
    const entries = perLanguage((language) => {
      const entry = packed.entries[language];
      const title = freeTitle(entry.title, titlesOf(games));
      return { ...entry, title, shortTitle: entry.shortTitle + title.slice(entry.title.length) };
    });
    if (isFree) await putGame(transaction, { ...packed, entries }, updatedAt);
  });
  if (!isFree) throw new JobError({ code: "game-changed" });
}
