import { bareBlocks, compileChunks } from "#core/importer/attach/bare-text.ts";
import { type DocumentMatch, matchDocument } from "#core/importer/attach/match-document.ts";
import type { Draft } from "#core/model/draft.ts";
import type { PackText } from "#core/model/pack.ts";
import type { Block } from "#core/model/tree.ts";
import { compile, compileNew, hasDictionary } from "./compile.ts";
import { read } from "./read.ts";
import { zipGame } from "./zip.ts";

/** A draft's text in force, and the wordings that its document strikes out. */
function show(draft: Draft): { text: Block[]; earlier: Block[] } {
  const rules = compileChunks(draft);
  const earlier = rules.flatMap(({ changes = [] }) => changes.flatMap(({ wordings }) => wordings[0]?.text ?? []));
  return { text: bareBlocks(rules.flatMap(({ body }) => body)), earlier: bareBlocks(earlier) };
}

function match({ draft, packs }: { draft: Draft; packs: PackText[] }): DocumentMatch {
  return matchDocument(draft, packs);
}

/** What the import worker can do. A job takes one cloneable input and a function that reports its progress. */
export const IMPORT_JOBS = { read, show, compile, compileNew, hasDictionary, match, zipGame };

export type ImportJobs = typeof IMPORT_JOBS;
