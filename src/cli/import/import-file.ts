import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { counted, formatProblems } from "#cli/content/problems.ts";
import { readGame } from "#cli/content/read-game.ts";
import { printMessage, printResult } from "#cli/terminal.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { checkFile, type ImportOptions, importDocument } from "#core/importer/import-document.ts";
import { ImportError } from "#core/importer/import-error.ts";
import type { PhotoFile } from "#core/importer/read/picture/photos.ts";
import type { Draft, ImportFailure, ImportProgress } from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import { DEFAULT_LANGUAGE } from "#core/model/language.ts";
import { inPageOrder } from "#core/text/page-order.ts";
import { isAnotherDocument, readEarlierImport } from "./earlier-import.ts";
import { loadPdfjs } from "./load-pdfjs.ts";
import { loadRecogniser } from "./load-recogniser.ts";
import { nodeCanvas } from "./node-canvas.ts";
import { readerBeside } from "./read-beside.ts";
import { hasSameRules } from "./record.ts";
import { REPORT_FILE, redQuestion, summaryLine } from "./report.ts";
import { openDestination, saveGameFolder } from "./save-game.ts";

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

/** Several files are photos of one document's pages. */
export async function importFile(
  files: string | string[],
  { out, as, title, force = false, ...options }: ImportFileOptions,
): Promise<void> {
  const paths = [files].flat();
  const destination = await openDestination(out, force);
  const earlier = await readEarlierImport(destination);
  const language = options.language ?? earlier?.language ?? DEFAULT_LANGUAGE;
  if (options.repair && language !== "pl") throw new Error("--repair restores Polish text only.");
  // A folder that is overwritten by force may get another document, which its old kind says nothing of.
  const kind = as ?? (force ? undefined : destination.record?.document?.kind);
  const found = await readDraft(paths, { ...options, language, kind });
  const replaced = earlier && !isAnotherDocument(found, earlier) ? earlier : undefined;
  if (earlier && !replaced && !force) {
    throw new Error(
      `${out} holds "${earlier.title}", and ${paths[0]} is no edition of it, so its rules would be deleted. ` +
        "Nothing was changed. Import into another folder, or add --force to replace them.",
    );
  }
  const isSameText = hasSameRules(found, destination.record);
  const draft = {
    ...found,
    title: title ?? replaced?.title ?? found.title,
    date: found.date ?? (isSameText ? replaced?.date : undefined),
  };
  const { edited, removed } = await saveGameFolder(draft, { title: found.title, kind }, destination);
  printResult(`Imported into ${out}: ${summaryLine(draft)}.`);
  const { doubts, skippedPages, repairs, undecidedRed } = draft.summary;
  if (undecidedRed) printResult(redQuestion(undecidedRed));
  if (removed.length > 0)
    printResult(`Removed ${counted(removed.length, "rule")} that this edition lacks:\n  ${removed.join("\n  ")}`);
  if (skippedPages.length > 0)
    printResult(`Pages without readable text: ${skippedPages.map(({ page }) => page).join(", ")}.`);
  if (doubts + skippedPages.length + repairs.length > 0)
    printResult(`What to check is listed in ${join(out, REPORT_FILE)}.`);
  if (edited.length > 0) {
    printResult(
      `Kept your changes to ${counted(edited.length, "file")}; --force replaces them:\n  ${edited.join("\n  ")}`,
    );
  }
  if (!destination.record && !force) return;
  // A file that was in the folder may name a chapter or rule that the document no longer has.
  const { problems } = compileGame(await readGame(out));
  if (problems.length === 0) return;
  printMessage(formatProblems(problems, out));
  throw new Error(
    `The import is saved, but the folder has ${counted(problems.length, "problem")} to fix before a build.`,
  );
}
