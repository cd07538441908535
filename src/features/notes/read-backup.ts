import * as z from "zod/mini";
import {
  BACKUP_FORMAT,
  BACKUP_MARK,
  BackupError,
  type BackupPart,
  checkBackupSize,
  type PlayerData,
} from "#core/backup/format.ts";
import { ID_PATTERN } from "#core/model/addresses.ts";
import { LONGEST_NOTE, NOTE_FORMAT, NOTE_KINDS, type Note } from "#core/records/note.ts";
import { PIN_FORMAT, type Pin } from "#core/records/pin.ts";
import { savedSheetSchema } from "#core/sheets/saved-sheet-schema.ts";
import { attachmentSchema, importedGameSchema } from "#platform/import/schemas.ts";

const onRule = {
  id: z.string().check(z.minLength(1)),
  updatedAt: z.number(),
  game: z.string().check(z.refine((key) => ID_PATTERN.test(key.replace(/^library\//, "")))),
  rule: z.string().check(z.regex(ID_PATTERN)),
};

const pinSchema: z.ZodMiniType<Pin> = z.object({ ...onRule, format: z.literal(PIN_FORMAT) });

const noteSchema: z.ZodMiniType<Note> = z.object({
  ...onRule,
  format: z.literal(NOTE_FORMAT),
  revision: z.string(),
  gameTitle: z.string(),
  ruleTitle: z.string(),
  kind: z.enum(NOTE_KINDS),
  text: z.string().check(z.maxLength(LONGEST_NOTE)),
  rival: z.optional(z.enum(["tab", "backup"])),
});

const headSchema = z.looseObject({ type: z.literal(BACKUP_MARK) });
const formatSchema = z.int().check(z.minimum(1));

function decode(bytes: ArrayBuffer): string {
  try {
    // As a stream, so that a file cut off inside a letter counts as cut off and not as another encoding.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new BackupError({ code: "encoding" });
  }
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new BackupError({ code: text.includes(BACKUP_MARK) ? "truncated" : text.trim() ? "foreign" : "empty" });
  }
}

function recordsOf<Stored>(backup: Record<string, unknown>, part: BackupPart, schema: z.ZodMiniType<Stored>): Stored[] {
  const records = backup[part];
  if (!Array.isArray(records)) throw new BackupError({ code: "missing-part", part });
  return records.map((record, index) => {
    try {
      return schema.parse(record);
    } catch (error) {
      // Text nested deeply enough overflows the stack, which names no field.
      const field = error instanceof z.core.$ZodError ? error.issues[0]?.path.join(".") : undefined;
      throw new BackupError({ code: "bad-record", part, place: index + 1, field: field || "*" });
    }
  });
}

/** Gives all of a backup, or throws a `BackupError` that names the first thing wrong with it. */
export async function readBackup(file: Blob): Promise<PlayerData> {
  checkBackupSize(file);
  const backup = headSchema.safeParse(parse(decode(await file.arrayBuffer()))).data;
  if (!backup) throw new BackupError({ code: "foreign" });
  const format = formatSchema.safeParse(backup.format).data;
  if (!format) throw new BackupError({ code: "no-format" });
  if (format > BACKUP_FORMAT) throw new BackupError({ code: "newer" });
  return {
    pins: recordsOf(backup, "pins", pinSchema),
    notes: recordsOf(backup, "notes", noteSchema),
    sheets: recordsOf(backup, "sheets", savedSheetSchema),
    games: recordsOf(backup, "games", importedGameSchema),
    attachments: recordsOf(backup, "attachments", attachmentSchema),
  };
}
