import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { counted } from "#cli/content/problems.ts";
import { printMessage, printResult } from "#cli/terminal.ts";
import { checkFile, type ImportOptions, importDocument } from "#core/importer/import-document.ts";
import { ImportError } from "#core/importer/import-error.ts";
import type { PhotoFile } from "#core/importer/read/picture/photos.ts";
import { findEdition, folderOfDocument, newDocumentId, withIdsIn } from "#core/importer/shelf.ts";
import type { Draft, ImportFailure, ImportProgress } from "#core/model/draft.ts";
import { DOCUMENT_KINDS, type DocumentKind, FIRST_DOCUMENT } from "#core/model/game.ts";
import { DEFAULT_LANGUAGE, type Language } from "#core/model/language.ts";
import { inPageOrder } from "#core/text/page-order.ts";
import { type FolderDocument, type GameFolder, importedRules, openGameFolder } from "./game-folder.ts";
import { importEvent, isEventFile } from "./import-event.ts";
import { loadPdfjs } from "./load-pdfjs.ts";
import { loadRecogniser } from "./load-recogniser.ts";
import { nodeCanvas } from "./node-canvas.ts";
import { readerBeside } from "./read-beside.ts";
import { hasSameRules } from "./record.ts";
import { REPORT_FILE, redQuestion, summaryLine } from "./report.ts";
import { reportOnGame } from "./report-entries.ts";
import { saveDocument } from "./save-game.ts";

export interface ImportFileOptions
  extends Pick<ImportOptions, "language" | "date" | "encoding" | "password" | "repair"> {
  out: string;
  as?: DocumentKind;
  title?: string;
  force?: boolean;
}

const HINTS: Partial<Record<ImportFailure["code"], string>> = {
  "wrong-encoding": " Name its encoding with --encoding; for Polish text from Windows it is usually windows-1250.",
  "password-needed": " Give it with --password.",
};
const STAGES = {
  reading: "Reading",
  recognising: "Recognising",
  repairing: "Repairing words",
  structuring: "Finding rules",
};

function showProgress({ stage, done, total }: ImportProgress): void {
  const pages = total > 1 ? ` page ${done} of ${total}` : "";
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${STAGES[stage]}${pages}…`);
  else if (done > 0 && done % (stage === "recognising" ? 10 : 50) === 0) printMessage(`${STAGES[stage]}${pages}`);
}

async function fileToRead(file: string): Promise<PhotoFile> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(found ? `${file} is not a file.` : `There is no file ${file}.`);
  return { name: basename(file), size: found.size, read: () => readFile(file) };
}

async function readDraft(paths: string[], options: ImportOptions): Promise<Draft> {
  const files = await Promise.all(paths.map(fileToRead));
  const only = files.length === 1 ? files[0] : undefined;
  try {
    if (only) checkFile(only.name, only.size);
    return await importDocument(only ? { name: only.name, bytes: await only.read() } : { photos: inPageOrder(files) }, {
      ...options,
      readBeside: readerBeside(paths[0] ?? ""),
      loadPdfjs,
      loadRecogniser,
      canvas: nodeCanvas,
      onProgress: showProgress,
    });
  } catch (error) {
    throw error instanceof ImportError
      ? new Error(
          `${only && !("name" in error.failure) ? `${paths[0]}: ` : ""}${error.message}${HINTS[error.failure.code] ?? ""}`,
        )
      : error;
  } finally {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}

/**
 * The document whose place a draft takes. With a kind, that is only the same document again or the rulebook's earlier
 * edition, since two errata to one rule can be as alike as two editions.
 */
function replacedBy(
  draft: Draft,
  documents: FolderDocument[],
  as: DocumentKind | undefined,
): FolderDocument | undefined {
  const imported = documents.flatMap(({ record, ...document }) =>
    record ? [{ ...document, record, title: record.document?.title ?? document.title }] : [],
  );
  const same = imported.find(
    ({ record, file }) => hasSameRules(draft, record) || (file && file.checksum === draft.file?.checksum),
  );
  const edition = findEdition(imported, draft);
  const answersRed =
    !edition?.record.document?.kind && draft.chunks.some(({ doubts }) => doubts.some(({ kind }) => kind === "colour"));
  const isReplacing = !as || (as === "rulebook" && edition?.kind === as) || (answersRed && edition?.kind === as);
  const { id } = same ?? (isReplacing ? edition : undefined) ?? {};
  return documents.find((document) => document.id === id);
}

function refusal(out: string, path: string, { title, record, documents }: GameFolder): Error {
  const holding =
    record || documents.some((document) => document.record)
      ? `"${title}", and ${path} is no edition of one of its documents`
      : "a game that was not imported";
  return new Error(
    `${out} holds ${holding}. Nothing was changed. To add ${path} to the game, say what it is with ` +
      `--as ${DOCUMENT_KINDS.join(", --as ")}. Otherwise choose another folder, or add --force to replace the game's rules.`,
  );
}

function printOutcome(
  draft: Draft,
  folder: string,
  { edited, removed }: { edited: string[]; removed: string[] },
): void {
  const { doubts, skippedPages, repairs, undecidedRed } = draft.summary;
  if (undecidedRed) printResult(redQuestion(undecidedRed));
  if (removed.length > 0)
    printResult(`Removed ${counted(removed.length, "rule")} that this edition lacks:\n  ${removed.join("\n  ")}`);
  if (skippedPages.length > 0)
    printResult(`Pages without readable text: ${skippedPages.map(({ page }) => page).join(", ")}.`);
  if (doubts + skippedPages.length + repairs.length > 0)
    printResult(`What to check is listed in ${join(folder, REPORT_FILE)}.`);
  if (edited.length > 0) {
    printResult(
      `Kept your changes to ${counted(edited.length, "file")}; --force replaces them:\n  ${edited.join("\n  ")}`,
    );
  }
}

/** Several files are photos of one document's pages. */
export async function importFile(
  files: string | string[],
  { out, as, title, force = false, ...options }: ImportFileOptions,
): Promise<void> {
  const paths = [files].flat();
  if (paths.length === 1 && (await isEventFile(paths[0] ?? ""))) {
    if (as && as !== "rulings")
      throw new Error(`${paths[0]} is an event pack, which is always rulings. Leave out --as.`);
    if (title || options.date)
      throw new Error("An event pack has its own name and version. Leave out --title and --date.");
    return importEvent(paths[0] ?? "", out, force);
  }
  const folder = await openGameFolder(out, force);
  const { documents } = folder;
  const [first] = documents;
  const isAdding = as !== undefined && first !== undefined;
  if (folder.holdsGame && !folder.record && !documents.some(({ record }) => record) && !isAdding && !force)
    throw refusal(out, paths[0] ?? "", folder);
  const readingOf = (document: FolderDocument | undefined): { language: Language; kind?: DocumentKind } => ({
    language: options.language ?? (document ?? first)?.language ?? DEFAULT_LANGUAGE,
    kind: as ?? document?.record?.document?.kind,
  });
  // A folder that is overwritten by force may get another document, which its old kind says nothing of.
  const guess = readingOf(force ? undefined : first);
  if (options.repair && guess.language !== "pl") throw new Error("--repair restores Polish text only.");
  const guessed = await readDraft(paths, { ...options, ...guess });
  const replaced = replacedBy(guessed, documents, as);
  if (first && first.rules.length > 0 && !replaced && !isAdding && !force) throw refusal(out, paths[0] ?? "", folder);
  // Only now is it known which document's language and kind the file has.
  const { language, kind } = replaced ? readingOf(replaced) : guess;
  const isReadRight = language === guess.language && kind === guess.kind;
  const found = isReadRight ? guessed : await readDraft(paths, { ...options, language, kind });

  const oldTitle = replaced && (replaced.id === FIRST_DOCUMENT ? folder.title : replaced.title);
  const titled = {
    ...found,
    title: title ?? oldTitle ?? found.title,
    date: found.date ?? (hasSameRules(found, replaced?.record) ? replaced?.date : undefined),
  };
  const id = replaced?.id ?? (isAdding ? newDocumentId(documents, titled) : (first?.id ?? FIRST_DOCUMENT));
  const held = documents.find((document) => document.id === id);
  const record = id === FIRST_DOCUMENT ? folder.record : held?.record;
  const earlier = record ? importedRules({ record, rules: held?.rules ?? [] }, found) : [];
  const { draft } = withIdsIn(documents, id, titled, earlier);
  const outcome = await saveDocument(id, draft, { title: found.title, kind }, { ...folder, record });

  const place = join(out, folderOfDocument(id));
  printResult(`Imported into ${id === FIRST_DOCUMENT ? out : place}: ${summaryLine(draft)}.`);
  if (id !== FIRST_DOCUMENT)
    printResult(held ? `It replaces "${held.title}".` : `Added "${draft.title}" to "${folder.title}" as ${kind}.`);
  printOutcome(draft, place, outcome);
  // A file that was in the folder may name a chapter or rule that the document no longer has.
  if (folder.holdsGame || folder.record) await reportOnGame(out, "The import is saved");
}
