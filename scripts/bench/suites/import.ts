/**
 * Importing. Every time is processor time, of all threads, from bytes to a game's files with their pictures.
 * Method: the typeset PDFs of a folder (`npm run bench -- import FOLDER`), or else a generated book of 30 pages, are read
 * in turns by us and by liteparse, and the second of two rounds counts. liteparse writes Markdown without OCR, once with
 * its pictures embedded and once without any. Growth compares 30 and 300 pages of an illustrated book
 * (scripts/bench/books/sample-book.ts), and 6,000 and 60,000 lines of plain text. Memory is the peak resident size of
 * `npm run rozjemca -- import` on the 300 pages; the installed command, without tsx, takes less.
 */
import { execFileSync } from "node:child_process";
import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { initSync, LiteParse } from "@llamaindex/liteparse-wasm";
import { loadPdfjs } from "#cli/import/load-pdfjs.ts";
import { nodeCanvas } from "#cli/import/node-canvas.ts";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { type ImportInput, importDocument } from "#core/importer/import-document.ts";
import { sampleLines, samplePdf } from "#scripts/bench/books/sample-book.ts";
import type { Measurement } from "#scripts/bench/measurement.ts";
import { inTemporaryFolder } from "#scripts/bench/site/workspace.ts";

const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log('peak',process.resourceUsage().maxRSS))";
const LITEPARSE_WASM = join(PACKAGE_ROOT, "node_modules/@llamaindex/liteparse-wasm/pkg/liteparse_wasm_bg.wasm");
/** A book with fewer letters to a page is a scan, which neither reader is asked to recognise here. */
const FEWEST_LETTERS = 100;

type Book = { name: string; bytes: Uint8Array };

async function processorTime(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const importTime = (input: ImportInput): Promise<number> =>
  processorTime(async () => draftFiles(await importDocument(input, { loadPdfjs, canvas: nodeCanvas })));

const liteparse = ({ bytes }: Book, imageMode: "embed" | "placeholder"): ReturnType<LiteParse["parse"]> =>
  new LiteParse({ ocrEnabled: false, outputFormat: "markdown", imageMode, quiet: true }).parse(bytes);

async function typesetBooks(folder: string): Promise<Book[]> {
  const books: Book[] = [];
  for (const name of (await readdir(folder)).filter((file) => /\.pdf$/i.test(file)).sort()) {
    const book = { name, bytes: await readFile(join(folder, name)) };
    const read = await liteparse(book, "placeholder").catch(() => undefined);
    if (read && read.text.length >= read.pages.length * FEWEST_LETTERS) books.push(book);
    else console.log(`  ${name} is left out, since ${read ? "it is a scan" : "liteparse cannot open it"}.`);
  }
  if (books.length === 0) throw new Error(`${folder} holds no typeset PDF.`);
  return books;
}

async function againstLiteparse(books: Book[]): Promise<Measurement[]> {
  const times = new Map<string, { ours: number; withPictures: number; textOnly: number }>();
  for (const book of [...books, ...books])
    times.set(book.name, {
      ours: await importTime(book),
      withPictures: await processorTime(() => liteparse(book, "embed")),
      textOnly: await processorTime(() => liteparse(book, "placeholder")),
    });
  const total = (reader: "ours" | "withPictures" | "textOnly"): number =>
    [...times.values()].reduce((sum, time) => sum + time[reader], 0);
  return [
    ...[...times].map(([name, { ours, withPictures }]) => ({
      name: `${name}, against liteparse with pictures`,
      value: ours / withPictures,
      unit: "×",
    })),
    { name: "Importing all of the above", value: total("ours"), unit: "ms" },
    {
      name: "The same, against liteparse with pictures",
      value: total("ours") / total("withPictures"),
      unit: "×",
      atMost: 2,
    },
    { name: "The same, against liteparse without pictures", value: total("ours") / total("textOnly"), unit: "×" },
  ];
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

/** The small input is read once beforehand, so that neither time includes compiling. */
async function growth(small: ImportInput, large: ImportInput): Promise<{ time: number; ratio: number }> {
  await importTime(small);
  const [base, time] = [await importTime(small), await importTime(large)];
  return { time, ratio: time / base };
}

export async function measure(folder?: string): Promise<Measurement[]> {
  initSync({ module: await readFile(LITEPARSE_WASM) });
  if (folder) return againstLiteparse(await typesetBooks(folder));
  const short = { name: "generated.pdf", bytes: await samplePdf(30) };
  const long = { name: "generated.pdf", bytes: await samplePdf(300) };
  // On Linux a child's peak starts at its parent's size, so it is measured while this process is still small.
  const peak = await peakMegabytes(long.bytes);
  const pdf = await growth(short, long);
  const lines = (count: number): ImportInput => ({ name: "book.txt", text: sampleLines(count).join("\n") });
  const text = await growth(lines(6000), lines(60_000));
  return [
    { name: "Importing an illustrated PDF of 300 pages", value: pdf.time, unit: "ms" },
    { name: "The same, against a tenth of it", value: pdf.ratio, unit: "×", atMost: 12 },
    { name: "The same, peak memory of the command", value: peak, unit: "MB", atMost: 600 },
    { name: "Importing 60,000 lines of text", value: text.time, unit: "ms" },
    { name: "The same, against a tenth of it", value: text.ratio, unit: "×", atMost: 12 },
    ...(await againstLiteparse([short])),
  ];
}
