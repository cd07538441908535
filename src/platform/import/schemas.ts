import * as z from "zod/mini";
import { ID_PATTERN } from "#core/model/addresses.ts";
import { LANGUAGES } from "#core/model/language.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { ATTACHMENT_FORMAT, type Attachment } from "#core/records/attachment.ts";
import { IMPORTED_GAME_FORMAT, type ImportedGame } from "#core/records/imported-game.ts";

const id = z.string().check(z.regex(ID_PATTERN));

/** What a backup keeps of an imported game. Its catalog entries come from compiling the files. */
export const importedGameSchema: z.ZodMiniType<Omit<ImportedGame, "entries">> = z.object({
  id,
  format: z.literal(IMPORTED_GAME_FORMAT),
  updatedAt: z.number(),
  files: z.array(z.object({ path: z.string(), text: z.string() })),
});

const inlines: z.ZodMiniType<Inline[]> = z.lazy(() =>
  z.array(z.union([z.string(), z.object({ type: z.enum(["strong", "emphasis"]), children: inlines })])),
);

const blocks: z.ZodMiniType<Block[]> = z.lazy(() =>
  z.array(
    z.discriminatedUnion("type", [
      z.object({ type: z.literal("paragraph"), children: inlines }),
      z.object({ type: z.literal("heading"), depth: z.literal([2, 3]), children: inlines }),
      z.object({ type: z.literal("list"), start: z.optional(z.number()), items: z.array(blocks) }),
      z.object({ type: z.literal("table"), head: z.array(inlines), rows: z.array(z.array(inlines)) }),
    ]),
  ),
);

export const attachmentSchema: z.ZodMiniType<Attachment> = z.object({
  id,
  format: z.literal(ATTACHMENT_FORMAT),
  updatedAt: z.number(),
  title: z.string(),
  language: z.enum(LANGUAGES),
  marksChanges: z.boolean(),
  excerpts: z.array(z.object({ rule: id, sections: z.array(z.string()), text: blocks, doubtful: z.boolean() })),
});
