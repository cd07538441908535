import { compileGame } from "#core/compiler/compile-game.ts";
import { checkFile, importDocument } from "#core/importer/import-document.ts";
import type { ImportProgress } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { PickedContent } from "#core/records/imported-game.ts";
import { JobError } from "#workers/messages.ts";
import { bytesOf } from "./bytes-of.ts";
import { refuseIfAny } from "./compile.ts";
import { loadPdfjs } from "./load-pdfjs.ts";
import { loadRecogniser } from "./load-recogniser.ts";
import { offscreenCanvas } from "./offscreen-canvas.ts";
import { unzipGame, ZIP_LIMITS } from "./zip.ts";

export interface ReadRequest {
  /** A file, photos of one document's pages in their order, or pasted text. */
  document: File | File[] | { name: string; text: string };
  language: Language;
  kind?: DocumentKind;
  encoding?: string;
  password?: string;
}

async function readFolder(file: File, language: Language): Promise<PickedContent> {
  const limit = ZIP_LIMITS.bytes;
  if (file.size > limit) throw new JobError({ code: "too-large", bytes: file.size, limit });
  const source = unzipGame(file.name, await bytesOf(file));
  // The folder's name may be anything: the game gets its id when it is saved.
  const { problems, languages } = compileGame({ ...source, id: "game" });
  refuseIfAny(problems);
  const text = languages.find((compiled) => compiled.text.language === language)?.text;
  return { kind: "folder", source, title: text?.game.title ?? "", ruleIds: text?.rules.map(({ id }) => id) ?? [] };
}

export async function read(
  { document: given, ...options }: ReadRequest,
  onProgress: (progress: ImportProgress) => void,
): Promise<PickedContent> {
  const document = Array.isArray(given) && given.length === 1 ? (given[0] as File) : given;
  const isFile = document instanceof File;
  if (isFile && /\.zip$/i.test(document.name)) return readFolder(document, options.language);
  if (isFile) checkFile(document.name, document.size);
  const input = isFile
    ? { name: document.name, bytes: await bytesOf(document) }
    : Array.isArray(document)
      ? { photos: document.map((file) => ({ name: file.name, size: file.size, read: () => bytesOf(file) })) }
      : document;
  return {
    kind: "draft",
    draft: await importDocument(input, { ...options, onProgress, loadPdfjs, loadRecogniser, canvas: offscreenCanvas }),
  };
}
