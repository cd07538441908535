import type { ImportedGame } from "#core/records/imported-game.ts";
import { STORE_NAMES, STORES, type StoredRecords, type StoreName } from "#core/records/stores.ts";

export const BACKUP_MARK = "rozjemca-backup";

/**
 * Raise it whenever backups gain a store or the format of a record in them rises. An older release then calls the file
 * newer, and neither calls it damaged nor restores only a part of it.
 */
export const BACKUP_FORMAT = 1;

export const BACKUP_MEGABYTES = 100;

/** A store that backups hold. Each part of a backup is named after its store. */
export type BackupPart = {
  [Name in StoreName]: (typeof STORES)[Name]["backup"] extends { since: number } ? Name : never;
}[StoreName];

export const BACKUP_PARTS = STORE_NAMES.filter((name): name is BackupPart => "since" in STORES[name].backup);

/** A game's catalog entries come from compiling its files, so a backup leaves them out. */
export type BackedUpGame = Omit<ImportedGame, "entries" | "pictures">;

/** All that a player made. */
export type PlayerData = { [Part in BackupPart]: (Part extends "games" ? BackedUpGame : StoredRecords[Part])[] };

export type BackupFailure =
  | { code: "empty" | "encoding" | "foreign" | "truncated" | "no-format" | "newer" | "too-large" }
  | { code: "missing-part"; part: BackupPart }
  /** `place` counts from 1. */
  | { code: "bad-record"; part: BackupPart; place: number; field: string }
  | { code: "bad-game"; game: string; file: string };

export class BackupError extends Error {
  readonly failure: BackupFailure;

  constructor(failure: BackupFailure) {
    super(`Backup refused: ${JSON.stringify(failure)}`);
    this.failure = failure;
  }
}

export function checkBackupSize({ size }: Blob): void {
  if (size > BACKUP_MEGABYTES * 1024 * 1024) throw new BackupError({ code: "too-large" });
}

/** Refuses to make a file that could not be restored. */
export function writeBackup(data: PlayerData, created: Date): Blob {
  const games = data.games.map(({ id, format, updatedAt, files }) => ({ id, format, updatedAt, files }));
  const json = JSON.stringify({ type: BACKUP_MARK, format: BACKUP_FORMAT, created, ...data, games });
  const file = new Blob([json], { type: "application/json" });
  checkBackupSize(file);
  return file;
}
