import * as z from "zod";
import { idSchema } from "#core/compiler/ids.ts";
import { textSchema, wordsSchema } from "#core/compiler/yaml/words.ts";
import { SHEET_LIMITS } from "#core/records/saved-sheet.ts";

const oneOrMore = z.union([textSchema, z.array(textSchema).min(1, "is empty")]);
const countUpTo = (most: number): z.ZodInt => z.int().min(1, "must be at least 1").max(most, `must be at most ${most}`);

const partSchema = z.strictObject({
  /** The rules that the part comes from, and against which its figures are checked. */
  rule: oneOrMore,
  /** Prints this table of the rule, counted from 1. */
  table: z.int().min(1, "counts from 1").optional(),
  /** Prints this diagram of the rule, counted from 1. */
  diagram: z.int().min(1, "counts from 1").optional(),
  /** A few words of each paragraph or table row that the line shortens. */
  at: oneOrMore.optional(),
  /** One line of Markdown in Polish, or a table's caption. */
  pl: textSchema.optional(),
  /** The same in English. */
  en: textSchema.optional(),
});

const sectionSchema = z.strictObject({
  /** Players' own sheets refer to the section by this, so it must never change. */
  id: idSchema,
  /** The section's heading. */
  title: wordsSchema,
  /** The section spans all columns of the page. */
  wide: z.boolean().optional(),
  /** The section's lines are numbered steps. */
  numbered: z.boolean().optional(),
  /** Its lines and tables, in order. */
  parts: z.array(partSchema).min(1, "is empty"),
});

export const sheetFileSchema = z.strictObject({
  /** The sheet's heading. */
  title: wordsSchema,
  /** Places the sheet among the game's others. The lowest is the game's default sheet. */
  order: z.number().optional(),
  /** How many A4 pages to fill. The type is as large as fits on them. */
  pages: countUpTo(SHEET_LIMITS.pages),
  /** How many columns a page has. */
  columns: countUpTo(SHEET_LIMITS.columns).optional(),
  /** The sheet's content, in order. */
  sections: z.array(sectionSchema).min(1, "is empty"),
});

export type PartFields = z.infer<typeof partSchema>;
