import type { Attachment } from "#core/records/attachment.ts";
import type { ImportedGame } from "#core/records/imported-game.ts";
import type { Note } from "#core/records/note.ts";
import type { Pin } from "#core/records/pin.ts";
import type { SavedSheet } from "#core/records/saved-sheet.ts";

export const BACKUP_MARK = "rozjemca-backup";

/** Raise it whenever the format of any record rises, so that an older release calls the file newer and not damaged. */
export const BACKUP_FORMAT = 1;

export const BACKUP_MEGABYTES = 100;

export const BACKUP_PARTS = ["pins", "notes", "sheets", "games", "attachments"] as const;
export type BackupPart = (typeof BACKUP_PARTS)[number];

export type BackedUpGame = Omit<ImportedGame, "entries">;

/** All that a player made. Each part is named after its store. */
export interface PlayerData {
  pins: Pin[];
  notes: Note[];
  sheets: SavedSheet[];
  games: BackedUpGame[];
  attachments: Attachment[];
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
export function writeBackup(data: PlayerData, created: Date): Blob {
  const games = data.games.map(({ id, format, updatedAt, files }) => ({ id, format, updatedAt, files }));
  const json = JSON.stringify({ type: BACKUP_MARK, format: BACKUP_FORMAT, created, ...data, games });
  const file = new Blob([json], { type: "application/json" });
  checkBackupSize(file);
  return file;
}
