import { toBase64 } from "@exodus/bytes/base64.js";
import { FILE_MARKS } from "#core/records/file-kind.ts";
import type { ImportedGame } from "#core/records/imported-game.ts";
import { photoHash } from "#core/records/rule-photo.ts";
import { STORE_NAMES, STORES, type StoredRecords, type StoreName } from "#core/records/stores.ts";

export const BACKUP_MARK = FILE_MARKS.backup;

/**
 * Raise it whenever backups gain a store or the format of a record in them rises. An older release then calls the file
 * newer, and neither calls it damaged nor restores only a part of it.
 */
export const BACKUP_FORMAT = 2;

export const BACKUP_MEGABYTES = 300;

/** A store that backups hold. Each part of a backup is named after its store. */
export type BackupPart = {
  [Name in StoreName]: (typeof STORES)[Name]["backup"] extends { since: number } ? Name : never;
}[StoreName];

export const BACKUP_PARTS = STORE_NAMES.filter((name): name is BackupPart => "since" in STORES[name].backup);

/** A game's catalog entries come from compiling its files, so a backup leaves them out. */
export type BackedUpGame = Omit<ImportedGame, "entries" | "lacksDictionary">;

/** All that a player made. */
export type PlayerData = { [Part in BackupPart]: (Part extends "games" ? BackedUpGame : StoredRecords[Part])[] };

export interface Backup extends PlayerData {
  /** By their hashes: the pictures that the games list, and the photos. The file holds each once, in base64. */
  pictures: Map<string, Uint8Array>;
}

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
export function writeBackup({ pictures, ...data }: Backup, created: Date): Blob {
  // A picture that the browser has lost must not make the whole backup unreadable.
  const games = data.games.map(({ id, format, updatedAt, files, pictures: listed, identity }) => ({
    id,
    format,
    updatedAt,
    files,
    pictures: listed.filter(({ hash }) => pictures.has(hash)),
    identity,
  }));
  const photos = data.photos.filter((photo) => pictures.has(photoHash(photo)));
  const json = JSON.stringify({ type: BACKUP_MARK, format: BACKUP_FORMAT, created, ...data, games, photos });
  // The pictures go in piece by piece, since one string of them all may be more than a phone can hold.
  const members = [...pictures].map(
    ([hash, bytes], place) => new Blob([`${place > 0 ? "," : ""}"${hash}":"${toBase64(bytes)}"`]),
  );
  const file = new Blob([json.slice(0, -1), ',"pictures":{', ...members, "}}"], { type: "application/json" });
  checkBackupSize(file);
  return file;
}
