import { fromBase64 } from "@exodus/bytes/base64.js";
import * as z from "zod/mini";
import { contentHash } from "#core/compiler/content-hash.ts";
import { photoHash } from "#core/records/rule-photo.ts";
import { BACKUP_SCHEMAS } from "#core/records/schemas.ts";
import { migrateRecord, STORES } from "#core/records/stores.ts";
import { utf8Text } from "#core/text/utf8.ts";
import {
  BACKUP_FORMAT,
  BACKUP_MARK,
  BACKUP_PARTS,
  type Backup,
  BackupError,
  type BackupFailure,
  type BackupPart,
  checkBackupSize,
  type PlayerData,
} from "./format.ts";

const headSchema = z.looseObject({ type: z.literal(BACKUP_MARK) });
const formatSchema = z.int().check(z.minimum(1));

function decode(bytes: ArrayBuffer): string {
  const text = utf8Text(bytes);
  if (text === undefined) throw new BackupError({ code: "encoding" });
  return text;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BackupError({ code: text.includes(BACKUP_MARK) ? "truncated" : text.trim() ? "foreign" : "empty" });
  }
}

function recordsOf(backup: Record<string, unknown>, part: BackupPart): unknown[] {
  const records = backup[part];
  if (!Array.isArray(records)) throw new BackupError({ code: "missing-part", part });
  return records.map((record, index) => {
    try {
      return BACKUP_SCHEMAS[part].parse(migrateRecord(part, record));
    } catch (error) {
      // Text nested deeply enough overflows the stack, which names no field.
      const field = error instanceof z.core.$ZodError ? error.issues[0]?.path.join(".") : undefined;
      throw new BackupError({ code: "bad-record", part, place: index + 1, field: field || "*" });
    }
  });
}

function bytesOf(base64: unknown): Uint8Array | undefined {
  try {
    return fromBase64(base64 as string);
  } catch {
    return undefined;
  }
}

/** Each picture is named by its hash, so a changed byte shows. */
function picturesOf(backup: Record<string, unknown>, { games, photos }: PlayerData): Backup["pictures"] {
  const written = new Map(Object.entries(backup.pictures ?? {}));
  const pictures: Backup["pictures"] = new Map();
  const take = (hash: string, failure: BackupFailure): void => {
    if (pictures.has(hash)) return;
    const bytes = bytesOf(written.get(hash));
    if (!bytes || contentHash(bytes) !== hash) throw new BackupError(failure);
    pictures.set(hash, bytes);
  };
  for (const game of games) {
    for (const { path, hash } of game.pictures) take(hash, { code: "bad-game", game: game.id, file: path });
  }
  for (const [index, photo] of photos.entries())
    take(photoHash(photo), { code: "bad-record", part: "photos", place: index + 1, field: "picture" });
  return pictures;
}

/** Gives all of a backup, or throws a `BackupError` that names the first thing wrong with it. */
export async function readBackup(file: Blob): Promise<Backup> {
  checkBackupSize(file);
  const backup = headSchema.safeParse(parse(decode(await file.arrayBuffer()))).data;
  if (!backup) throw new BackupError({ code: "foreign" });
  const format = formatSchema.safeParse(backup.format).data;
  if (!format) throw new BackupError({ code: "no-format" });
  if (format > BACKUP_FORMAT) throw new BackupError({ code: "newer" });
  const parts = BACKUP_PARTS.map((part) => [part, format < STORES[part].backup.since ? [] : recordsOf(backup, part)]);
  const data: PlayerData = Object.fromEntries(parts);
  return { ...data, pictures: picturesOf(backup, data) };
}
