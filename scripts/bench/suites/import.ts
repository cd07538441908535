/**
 * Importing. Method: a generated two-column PDF of 300 full pages (scripts/bench/books/sample-book.ts) goes from bytes to
 * a game's files, and is timed against pdf.js opening it and giving each page's text content. Memory is the peak
 * resident size of `npm run rozjemca -- import` on that file; the installed command, without tsx, takes less.
 * Growth compares 6,000 and 60,000 lines of the same book as plain text. Each time is
 * of the second of two runs, taken in turns with its base.
 */
import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { loadPdfjs } from "#cli/import/load-pdfjs.ts";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { type ImportInput, importDocument } from "#core/importer/import-document.ts";
import { sampleLines, samplePdf } from "#scripts/bench/books/sample-book.ts";
import { type Measurement, milliseconds } from "#scripts/bench/measurement.ts";
import { inTemporaryFolder } from "#scripts/bench/site/workspace.ts";

const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";

const importing = (input: ImportInput) => async (): Promise<unknown> =>
  draftFiles(await importDocument(input, { loadPdfjs }));

async function readWithPdfjs(bytes: Uint8Array): Promise<void> {
  const pdf = await (await loadPdfjs()).library.getDocument({ data: bytes.slice(), verbosity: 0, useSystemFonts: true })
    .promise;
  for (let page = 1; page <= pdf.numPages; page++) await (await pdf.getPage(page)).getTextContent();
  await pdf.destroy();
}

async function timesOf(base: () => unknown, work: () => unknown): Promise<{ time: number; ratio: number }> {
  await base();
  await work();
  const [baseTime, time] = [await milliseconds(base), await milliseconds(work)];
  return { time, ratio: time / baseTime };
}

async function peakMegabytes(bytes: Uint8Array): Promise<number> {
  return inTemporaryFolder(async (dir) => {
    await writeFile(join(dir, "book.pdf"), bytes);
    const command = ["src/cli/main.ts", "import", join(dir, "book.pdf"), "--out", join(dir, "book")];
    const loaders = ["tsx", PRINT_PEAK].flatMap((loader) => ["--import", loader]);
    const output = execFileSync(process.execPath, [...loaders, ...command], { cwd: PACKAGE_ROOT, stdio: "pipe" });
    return Number(/peak (\d+)/.exec(String(output))?.[1]) / 1024;
  });
}

export async function measure(): Promise<Measurement[]> {
  const bytes = await samplePdf(300);
  const pdf = await timesOf(() => readWithPdfjs(bytes), importing({ name: "book.pdf", bytes }));
  const book = (lines: number): ImportInput => ({ name: "book.txt", text: sampleLines(lines).join("\n") });
  const text = await timesOf(importing(book(6000)), importing(book(60_000)));
  return [
    { name: "Importing a PDF of 300 pages", value: pdf.time, unit: "ms" },
    { name: "The same, against pdf.js's own reading", value: pdf.ratio, unit: "×", atMost: 3 },
    { name: "The same, peak memory of the command", value: await peakMegabytes(bytes), unit: "MB", atMost: 500 },
    { name: "Importing 60,000 lines of text", value: text.time, unit: "ms" },
    { name: "The same, against a tenth of it", value: text.ratio, unit: "×", atMost: 12 },
  ];
}
