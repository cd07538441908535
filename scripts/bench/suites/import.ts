/**
 * Importing. Method: a generated two-column PDF of 300 full pages (scripts/import/sample-book.ts) goes from bytes to
 * a game's files, and is timed against pdf.js opening it and giving each page's text content. Memory is the peak
 * resident size of the command's work on that file, bundled as when installed: tsx, which runs it in a checkout, takes
 * as much again to load pdf.js. Growth compares 6,000 and 60,000 lines of the same book as plain text. Each time is
 * of the second of two runs, taken in turns with its base.
 */
import { execFileSync } from "node:child_process";
import { mkdtemp, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { draftFiles } from "#core/importer/draft-files.ts";
import { type ImportInput, importDocument } from "#core/importer/import-document.ts";
import { type Figure, milliseconds } from "#scripts/bench/figure.ts";
import { loadPdfjs } from "#scripts/import/load-pdfjs.ts";
import { sampleLines, samplePdf } from "#scripts/import/sample-book.ts";

const IMPORT_AND_PRINT_PEAK = `
  await (await import("./lib/import.mjs")).importFile("book.pdf", { out: "book" });
  console.log("peak", process.resourceUsage().maxRSS);`;

const importing = (input: ImportInput) => async (): Promise<unknown> =>
  draftFiles(await importDocument(input, { loadPdfjs }));

async function readWithPdfjs(bytes: Uint8Array): Promise<void> {
  const pdf = await (await loadPdfjs()).getDocument({ data: bytes.slice(), verbosity: 0, useSystemFonts: true })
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
  const dir = await mkdtemp(join(tmpdir(), "rozjemca-"));
  try {
    await writeFile(join(dir, "book.pdf"), bytes);
    await symlink(
      fileURLToPath(new URL("../../../node_modules", import.meta.url)),
      join(dir, "node_modules"),
      "junction",
    );
    const entry = fileURLToPath(import.meta.resolve("#scripts/import/import-file.ts"));
    const rolldownOptions = { output: { entryFileNames: "import.mjs" } };
    await build({
      configFile: false,
      logLevel: "error",
      publicDir: false,
      build: { ssr: entry, outDir: join(dir, "lib"), rolldownOptions },
    });
    const output = execFileSync(process.execPath, ["--input-type=module", "-e", IMPORT_AND_PRINT_PEAK], {
      cwd: dir,
      stdio: "pipe",
    });
    return Number(/peak (\d+)/.exec(String(output))?.[1]) / 1024;
  } finally {
    await rm(dir, { recursive: true });
  }
}

export async function measure(): Promise<Figure[]> {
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
