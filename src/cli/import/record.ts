import { createHash } from "node:crypto";
import * as z from "zod";
import { chunkMarkdown } from "#core/importer/write/markdown.ts";
import type { Draft, DraftChunk } from "#core/model/draft.ts";
import { chunkText } from "#core/model/draft-tree.ts";
import { DOCUMENT_KINDS } from "#core/model/game.ts";

export const RECORD_FILE = ".import.json";
/** Format 1 had no pictures, and knew a rule's text by its Markdown. */
const RECORD_FORMAT = 2;

/** Only a path that an import writes, since a later one deletes what the record lists. */
const importedPath = z.string().regex(/^(?:[a-z]{2}\/|pictures\/)?[a-z0-9-]+\.[a-z]+$/);

const recordSchema = z.object({
  format: z.literal([1, RECORD_FORMAT]),
  /** The document's own title, and its kind if the user gave one. */
  document: z.optional(z.object({ title: z.string(), kind: z.optional(z.enum(DOCUMENT_KINDS)) })),
  /** Each file as an import last wrote it. A file that has another hash now was edited. */
  files: z.array(z.object({ path: importedPath, hash: z.string() })),
  /** The changes that an unfinished import was making. A file without a hash was to be removed. */
  pending: z.optional(z.array(z.object({ path: importedPath, hash: z.optional(z.string()) }))),
  /** What identifies each rule, so that the next edition's rules keep their ids. `body` is a hash. */
  rules: z.array(z.object({ id: z.string(), title: z.string(), sections: z.string(), body: z.string() })),
});

/** What the last import wrote: it tells edited files from untouched ones, and lets rules keep their ids. */
export type ImportRecord = z.infer<typeof recordSchema>;
export type RuleFingerprint = ImportRecord["rules"][number];

/** An editor or Git may change line ends, which is no edit. */
export function importedFileHash(content: string | Uint8Array): string {
  return createHash("sha256")
    .update(typeof content === "string" ? content.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n") : content)
    .digest("hex")
    .slice(0, 16);
}

export function fingerprintOf(chunk: DraftChunk, format: ImportRecord["format"]): RuleFingerprint {
  const { id, title, sections } = chunk;
  return {
    id,
    title,
    sections: sections.join(" "),
    body: importedFileHash(format === 1 ? chunkMarkdown(chunk) : chunkText(chunk)),
  };
}

export function hasSameRules({ chunks }: Draft, record: ImportRecord | undefined): boolean {
  return (
    record?.rules.length === chunks.length &&
    chunks.every((chunk, index) => fingerprintOf(chunk, record.format).body === record.rules[index]?.body)
  );
}

export function recordText(
  draft: Draft,
  document: ImportRecord["document"],
  hashes: Map<string, string>,
  pending?: ImportRecord["pending"],
): string {
  const files = [...hashes].map(([path, hash]) => ({ path, hash }));
  const record: ImportRecord = {
    format: RECORD_FORMAT,
    document,
    files,
    pending,
    rules: draft.chunks.map((chunk) => fingerprintOf(chunk, RECORD_FORMAT)),
  };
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
