import { type DocumentMatch, matchDocument } from "#core/importer/attach/match-document.ts";
import { overwrittenBy } from "#core/importer/overwritten.ts";
import { previewChunk } from "#core/importer/preview-chunk.ts";
import type { Draft } from "#core/model/draft.ts";
import type { PackText } from "#core/model/pack.ts";
import { describeCopy, drawPage } from "./book.ts";
import { compile, compileNew, compileOrRefuse, hasDictionary } from "./compile.ts";
import { compileChanged, editionOf } from "./documents.ts";
import { readGameFile, writeGameFile } from "./game-file.ts";
import { compileMended, openSaved } from "./mend.ts";
import { read } from "./read.ts";
import { compileHandedDocuments } from "./receive.ts";
import { zipGame } from "./zip.ts";

function match({ draft, packs }: { draft: Draft; packs: PackText[] }): DocumentMatch {
  return matchDocument(draft, packs);
}

/** What the import worker can do. A job takes one cloneable input and a function that reports its progress. */
export const IMPORT_JOBS = {
  read,
  previewChunk,
  compile,
  compileNew,
  hasDictionary,
  openSaved,
  compileMended,
  compileChanged,
  editionOf,
  drawPage,
  describeCopy,
  match,
  zipGame,
  writeGameFile,
  readGameFile,
  compileOrRefuse,
  compileHandedDocuments,
  overwrittenBy,
};

export type ImportJobs = typeof IMPORT_JOBS;

export type { Overwritten } from "#core/importer/overwritten.ts";
export type { ChunkPreview, PreviewRequest } from "#core/importer/preview-chunk.ts";
