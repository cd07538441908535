import { createHash } from "node:crypto";
import * as z from "zod";
import type { Draft, DraftChunk } from "#core/model/draft.ts";

export const RECORD_FILE = ".import.json";
const RECORD_FORMAT = 1;

const recordSchema = z.object({
  format: z.literal(RECORD_FORMAT),
  /** Only paths that an import writes, since a later one deletes what is listed here. */
  files: z.array(z.object({ path: z.string().regex(/^(?:[a-z]{2}\/)?[a-z0-9-]+\.[a-z]+$/), hash: z.string() })),
  rules: z.array(z.object({ id: z.string(), title: z.string(), sections: z.string(), body: z.string() })),
});

/** What the last import wrote: it tells edited files from untouched ones, and lets rules keep their ids. */
export type ImportRecord = z.infer<typeof recordSchema>;
export type RulePrint = ImportRecord["rules"][number];

/** An editor or Git may change line ends, which is no edit. */
export function hashOf(text: string): string {
  return createHash("sha256")
    .update(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"))
    .digest("hex")
    .slice(0, 16);
}

export function printOf({ id, title, sections, body }: DraftChunk): RulePrint {
  return { id, title, sections: sections.join(" "), body: hashOf(body) };
}

export function recordText(draft: Draft, files: ImportRecord["files"]): string {
  const record: ImportRecord = { format: RECORD_FORMAT, files, rules: draft.chunks.map(printOf) };
  return `${JSON.stringify(record, undefined, 1)}\n`;
}

/** Undefined for a record that is damaged or of a newer format. */
export function parseRecord(text: string): ImportRecord | undefined {
  try {
    return recordSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
