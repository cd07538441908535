import * as z from "zod/mini";
import { ID_PATTERN } from "#core/model/addresses.ts";
import {
  ORIENTATIONS,
  PAPERS,
  type PageSetup,
  SAVED_SHEET_FORMAT,
  type SavedSheet,
  SHEET_LIMITS,
  type SheetItem,
} from "#core/records/saved-sheet.ts";

const MAX_ID_LENGTH = 200;

const name = z.string().check(z.minLength(1), z.maxLength(MAX_ID_LENGTH));
const id = name.check(z.regex(ID_PATTERN));
const upTo = (most: number): z.ZodMiniInt => z.int().check(z.minimum(1), z.maximum(most));

export const pageSetupSchema: z.ZodMiniType<PageSetup> = z.object({
  paper: z.enum(PAPERS),
  orientation: z.enum(ORIENTATIONS),
  columns: upTo(SHEET_LIMITS.columns),
  pages: z.optional(upTo(SHEET_LIMITS.pages)),
});

export const sheetItemSchema: z.ZodMiniType<SheetItem> = z.union([
  z.object({ kind: z.enum(["rule", "diff"]), game: name, rule: id }),
  z.object({ kind: z.literal("table"), game: name, rule: id, table: z.int().check(z.minimum(1)) }),
  z.object({ kind: z.literal("section"), game: name, sheet: id, section: id }),
]);

/** Checks a record that comes from outside, as in a backup. It brings zod, so import it from lazy code only. */
export const savedSheetSchema: z.ZodMiniType<SavedSheet> = z.object({
  id: name,
  format: z.literal(SAVED_SHEET_FORMAT),
  updatedAt: z.number(),
  game: name,
  title: z.string().check(z.maxLength(SHEET_LIMITS.title)),
  setup: pageSetupSchema,
  items: z.array(sheetItemSchema).check(z.maxLength(SHEET_LIMITS.items)),
});
