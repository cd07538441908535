import { perLanguage } from "#core/model/language.ts";
import {
  BACKUP_PARTS,
  type BackedUpGame,
  type Backup,
  BackupError,
  type BackupPart,
  type PlayerData,
} from "#core/records/backup/format.ts";
import { planRestore, type RestorePlan, RIVAL_SUFFIX } from "#core/records/backup/plan-restore.ts";
import { isExtension } from "#core/records/extension.ts";
import { gameSourceOf, type PackedGame } from "#core/records/imported-game.ts";
import { photoBytesId, photoHash } from "#core/records/rule-photo.ts";
import { STORED_PICTURE_FORMAT } from "#core/records/stored-picture.ts";
import { readRecord, readRecords, type WriteTransaction, write } from "#platform/database.ts";
import { type ImportWorker, importWorker } from "#platform/import/run-job.ts";
import { GAME_STORES, putGame, readPictureBytes, withSiteSource } from "#platform/import/stored-games.ts";

export async function readDevice(transaction?: WriteTransaction): Promise<PlayerData> {
  return Object.fromEntries(
    await Promise.all(BACKUP_PARTS.map(async (part) => [part, await readRecords(part, transaction)])),
  );
}

export async function withPictures(data: PlayerData): Promise<Backup> {
  const ofGames = await Promise.all(data.games.map(readPictureBytes));
  const pictures = new Map(ofGames.flatMap((ofGame) => [...ofGame]));
  for (const photo of data.photos) {
    const stored = await readRecord("pictures", photoBytesId(photo));
    if (stored) pictures.set(photoHash(photo), stored.bytes);
  }
  return { ...data, pictures };
}

/** A backup that has passed every check, with what it would add to the device as it then was. */
export interface PreparedRestore {
  backup: Backup;
  plan: RestorePlan;
  /** The games to add, by their id on the device. */
  compiled: Map<string, PackedGame>;
}

async function compile(
  worker: ImportWorker,
  game: BackedUpGame,
  pictures: Backup["pictures"],
  isRival: boolean,
): Promise<PackedGame> {
  const { id, files, identity } = game;
  const bytes = isExtension(game) ? new Map([...(await readPictureBytes(game)), ...pictures]) : pictures;
  const source = await withSiteSource(gameSourceOf(game, bytes));
  const packed = await worker.run("compile", source);
  // A picture that the old device had lost leaves its description, and is no reason to refuse all the rest.
  const problem = packed.problems.find(({ code }) => code !== "missing-picture");
  // Documents for a game that this site lacks cannot be checked, and are kept for when it has the game.
  if (problem && (source.site || !isExtension(game)))
    throw new BackupError({ code: "bad-game", game: id, file: `${problem.file}:${problem.line}` });
  const suffix = isRival ? RIVAL_SUFFIX : "";
  const { entries } = packed;
  return {
    ...packed,
    files,
    identity,
    entries: perLanguage((language) => ({ ...entries[language], title: entries[language].title + suffix })),
  };
}

/** The game that is being compiled, counted from 1. */
export interface GameProgress {
  number: number;
  total: number;
}

/** Writes nothing. */
export async function prepareRestore(
  backup: Backup,
  onProgress?: (progress: GameProgress) => void,
): Promise<PreparedRestore> {
  const plan = planRestore(backup, await readDevice());
  const { games } = plan.additions;
  const compiled = new Map<string, PackedGame>();
  // One worker serves all the games, because reading the dictionary takes longer than compiling most of them.
  const worker = importWorker();
  try {
    for (const [place, game] of games.entries()) {
      onProgress?.({ number: place + 1, total: games.length });
      compiled.set(game.id, await compile(worker, game, backup.pictures, plan.rivals.has(game)));
    }
  } finally {
    worker.stop();
  }
  return { backup, plan, compiled };
}

/** Adds everything or nothing, and gives what it added. The device may have changed, so it plans again as it writes. */
export async function restore({ backup, compiled }: PreparedRestore): Promise<RestorePlan> {
  let done: RestorePlan | undefined;
  await write([...new Set([...BACKUP_PARTS, ...GAME_STORES])], async (transaction) => {
    const plan = planRestore(backup, await readDevice(transaction));
    const { games, ...records } = plan.additions;
    const isCompiled = ({ id, files }: BackedUpGame): boolean =>
      compiled.get(id)?.files === files || JSON.stringify(compiled.get(id)?.files) === JSON.stringify(files);
    done = games.every(isCompiled) ? plan : undefined;
    if (!done) return;
    for (const { id, updatedAt } of games) await putGame(transaction, compiled.get(id) as PackedGame, updatedAt);
    for (const photo of records.photos) {
      const bytes = backup.pictures.get(photoHash(photo));
      await transaction.objectStore("pictures").put({ id: photoBytesId(photo), format: STORED_PICTURE_FORMAT, bytes });
    }
    for (const [part, added] of Object.entries(records)) {
      for (const record of added) await transaction.objectStore(part as BackupPart).put(record);
    }
  });
  // A transaction cannot wait for the compiler, so a game that needs another id by now means starting over.
  if (!done) return restore(await prepareRestore(backup));
  return done;
}
