import { readFile, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { counted, formatProblems } from "#cli/content/problems.ts";
import { readGame } from "#cli/content/read-game.ts";
import { printMessage, printResult } from "#cli/terminal.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { checkFile, type ImportOptions, importDocument } from "#core/importer/import-document.ts";
import { ImportError } from "#core/importer/import-error.ts";
import type { Draft, ImportFailure, ImportProgress } from "#core/model/draft.ts";
import { loadPdfjs } from "./load-pdfjs.ts";
import { nodeCanvas } from "./node-canvas.ts";
import { REPORT_FILE, summaryLine } from "./report.ts";
import { openDestination, saveGameFolder } from "./save-game.ts";

export interface ImportFileOptions extends Pick<ImportOptions, "language" | "encoding" | "password" | "repair"> {
  out: string;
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
  else if (done > 0 && done % 50 === 0) printMessage(`${STAGES[stage]}${pages}`);
}

async function readDraft(file: string, options: ImportOptions): Promise<Draft> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(found ? `${file} is not a file.` : `There is no file ${file}.`);
  try {
    checkFile(basename(file), found.size);
    return await importDocument(
      { name: basename(file), bytes: await readFile(file) },
      { ...options, loadPdfjs, canvas: nodeCanvas, onProgress: showProgress },
    );
  } catch (error) {
    throw error instanceof ImportError
      ? new Error(`${file}: ${error.message}${HINTS[error.failure.code] ?? ""}`)
      : error;
  } finally {
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[K");
  }
}

export async function importFile(
  file: string,
  { out, title, force = false, ...options }: ImportFileOptions,
): Promise<void> {
  const destination = await openDestination(out, force);
  const found = await readDraft(file, options);
  const draft = { ...found, title: title ?? found.title };
  const edited = await saveGameFolder(draft, destination);
  printResult(`Imported into ${out}: ${summaryLine(draft)}.`);
  const { doubts, skippedPages, repairs } = draft.summary;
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
