import * as z from "zod";
import { idSchema } from "#core/compiler/ids.ts";
import { textSchema, wordsSchema } from "#core/compiler/yaml/words.ts";
import { SHEET_LIMITS } from "#core/records/saved-sheet.ts";

const oneOrMore = z.union([textSchema, z.array(textSchema).min(1, "is empty")]);
const countUpTo = (most: number): z.ZodInt => z.int().min(1, "must be at least 1").max(most, `must be at most ${most}`);

const partSchema = z.strictObject({
  rule: oneOrMore,
  table: z.int().min(1, "counts from 1").optional(),
  at: oneOrMore.optional(),
  pl: textSchema.optional(),
  en: textSchema.optional(),
});

const sectionSchema = z.strictObject({
  id: idSchema,
  title: wordsSchema,
  wide: z.boolean().optional(),
  numbered: z.boolean().optional(),
  parts: z.array(partSchema).min(1, "is empty"),
});

export const sheetFileSchema = z.strictObject({
  title: wordsSchema,
  order: z.number().optional(),
  pages: countUpTo(SHEET_LIMITS.pages),
  columns: countUpTo(SHEET_LIMITS.columns).optional(),
  sections: z.array(sectionSchema).min(1, "is empty"),
});

export type PartFields = z.infer<typeof partSchema>;
