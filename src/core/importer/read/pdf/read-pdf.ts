import type { PDFDocumentProxy } from "pdfjs-dist";
import { ImportError } from "#core/importer/import-error.ts";
import type { Page, PageSource } from "#core/importer/read/page.ts";
import type { SkippedPage } from "#core/model/draft.ts";
import { drawPage, type Pdfjs } from "./draw-page.ts";
import type { Drawing } from "./pen.ts";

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

async function readPage(pdf: PDFDocumentProxy, number: number, pdfjs: Pdfjs): Promise<Page | SkippedPage["reason"]> {
  const page = await pdf.getPage(number).catch(() => undefined);
  const drawing = page && (await drawPage(page, pdfjs).catch(() => undefined));
  if (!page || !drawing) return "damaged";
  page.cleanup();
  if (isGibberish(drawing)) return "unreadable-text";
  const { width, height } = page.getViewport({ scale: 1 });
  const { words, askew, across, down } = drawing;
  // A scanned page often has its number stamped on it as text.
  if (words.length < 2 && !words.some(({ text }) => /\p{L}/u.test(text))) return "no-text";
  return {
    number,
    width,
    height,
    words: [...words, ...askew.map((word) => ({ ...word, angle: 1 }))],
    across,
    down,
    graphics: [],
  };
}

function refusal(error: unknown, password: string | undefined): ImportError {
  if ((error as Error).name !== "PasswordException") return new ImportError({ code: "damaged-pdf" });
  return new ImportError({ code: password ? "password-wrong" : "password-needed" });
}

export async function openPdf(bytes: Uint8Array, pdfjs: Pdfjs, password?: string): Promise<PageSource> {
  // pdf.js would open what is left of a truncated file, and say nothing of the rest.
  const end = bytes.findLastIndex((byte) => byte > 32) + 1;
  if (!ascii(bytes.subarray(Math.max(0, end - 2048), end)).includes("%%EOF"))
    throw new ImportError({ code: "damaged-pdf" });
  // It takes the buffer for itself, and the caller may need it again with a password.
  const task = pdfjs.getDocument({ ...SETTINGS, data: new Uint8Array(bytes), password });
  const pdf = await task.promise.catch(async (error: unknown) => {
    await task.destroy();
    throw refusal(error, password);
  });
  return {
    pageCount: pdf.numPages,
    bookmarks: [],
    read: (page) => readPage(pdf, page, pdfjs),
    crop: async (_page, boxes) => boxes.map(() => undefined),
    close: () => task.destroy(),
  };
}
