import type { PDFDocumentProxy } from "pdfjs-dist";
import { ImportError } from "#core/importer/import-error.ts";
import type { Line } from "#core/importer/line.ts";
import { IMPORT_LIMITS, type ImportProgress, type SkippedPage } from "#core/model/draft.ts";
import { drawPage, type Pdfjs } from "./draw-page.ts";
import type { Drawing, SizedLine } from "./geometry.ts";
import { pageLines } from "./page-lines.ts";
import { markHeadings } from "./type-sizes.ts";

interface PdfOptions {
  password?: string;
  onProgress?: (progress: ImportProgress) => void;
}

const SETTINGS = {
  isEvalSupported: false,
  // Fonts are neither fetched nor installed, and no picture is decoded: only the text is wanted.
  useSystemFonts: true,
  disableFontFace: true,
  useWorkerFetch: false,
  useWasm: false,
  maxImageSize: 0,
  verbosity: 0,
};

const ascii = (bytes: Uint8Array): string => String.fromCharCode(...bytes);

export function isPdf(bytes: Uint8Array): boolean {
  return ascii(bytes.subarray(0, 5)) === "%PDF-";
}

/** A font without a map to Unicode yields control codes or private characters in place of letters. */
function isGibberish({ words }: Drawing): boolean {
  const text = words.map((word) => word.text).join("");
  const share = (pattern: RegExp): number => (text.match(pattern)?.length ?? 0) / text.length;
  return share(/\p{Cc}/gu) > 0.08 || share(/[\p{Co}\uFFFD]/gu) > 0.4;
}

async function readPage(
  pdf: PDFDocumentProxy,
  number: number,
  pdfjs: Pdfjs,
): Promise<SizedLine[] | SkippedPage["reason"]> {
  const page = await pdf.getPage(number).catch(() => undefined);
  const drawing = page && (await drawPage(page, pdfjs).catch(() => undefined));
  if (!page || !drawing) return "damaged";
  page.cleanup();
  if (isGibberish(drawing)) return "unreadable-text";
  const lines = pageLines(drawing, page.getViewport({ scale: 1 }).height);
  // A scanned page often has its number stamped on it as text.
  return lines.some(({ text }) => /\p{L}/u.test(text)) || lines.length > 1 ? lines : "no-text";
}

function refusal(error: unknown, password: string | undefined): ImportError {
  if ((error as Error).name !== "PasswordException") return new ImportError({ code: "damaged-pdf" });
  return new ImportError({ code: password ? "password-wrong" : "password-needed" });
}

export async function readPdf(
  bytes: Uint8Array,
  pdfjs: Pdfjs,
  { password, onProgress }: PdfOptions,
): Promise<{ lines: Line[]; skippedPages: SkippedPage[] }> {
  // pdf.js would open what is left of a truncated file, and say nothing of the rest.
  const end = bytes.findLastIndex((byte) => byte > 32) + 1;
  if (!ascii(bytes.subarray(Math.max(0, end - 2048), end)).includes("%%EOF"))
    throw new ImportError({ code: "damaged-pdf" });
  // It takes the buffer for itself, and the caller may need it again with a password.
  const task = pdfjs.getDocument({ ...SETTINGS, data: new Uint8Array(bytes), password });
  try {
    const pdf = await task.promise.catch((error: unknown) => Promise.reject(refusal(error, password)));
    const total = pdf.numPages;
    if (total > IMPORT_LIMITS.pages)
      throw new ImportError({ code: "too-many-pages", pages: total, limit: IMPORT_LIMITS.pages });
    const lines: (Line & SizedLine)[] = [];
    const skippedPages: SkippedPage[] = [];
    for (let page = 1; page <= total; page++) {
      const read = await readPage(pdf, page, pdfjs);
      if (typeof read === "string") skippedPages.push({ page, reason: read });
      else for (const line of read) lines.push({ ...line, page, number: lines.length + 1 });
      onProgress?.({ stage: "reading", done: page, total });
    }
    if (lines.length > 0) return { lines: markHeadings(lines), skippedPages };
    const reason = skippedPages.find((page) => page.reason !== "no-text")?.reason ?? "no-text";
    throw new ImportError({ code: reason === "damaged" ? "damaged-pdf" : reason });
  } finally {
    await task.destroy();
  }
}
