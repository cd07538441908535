import type { PDFDocumentProxy } from "pdfjs-dist";
import { ImportError } from "#core/importer/import-error.ts";
import type { CanvasKit } from "#core/importer/read/canvas.ts";
import type { PageContent, PageSource } from "#core/importer/read/page.ts";
import type { SkippedPage } from "#core/model/draft.ts";
import { type PageNote, playAnnotations } from "./annotations.ts";
import { readBookmarks } from "./bookmarks.ts";
import { planCrops } from "./crop-plan.ts";
import { finishPage } from "./finish-page.ts";
import type { Matrix } from "./geometry.ts";
import { IdleOperations } from "./idle-operations.ts";
import { type DocumentContext, PageReader } from "./page-reader.ts";
import { Painter, paintSettings } from "./painter.ts";
import type { Painting } from "./painting.ts";
import type { CoreDocument, Pdfjs } from "./pdfjs.ts";
import { tagReader } from "./tags.ts";
import { UNKNOWN_LETTER } from "./typeface.ts";

/** In bytes: this much after the last end mark shows whether the PDF goes on. */
const TAIL = 1024;

const ascii = (bytes: Uint8Array): string => new TextDecoder("latin1").decode(bytes);

export function isPdf(bytes: Uint8Array): boolean {
  return ascii(bytes.subarray(0, 5)) === "%PDF-";
}

/**
 * The PDF without what a server or a mail program put round it. pdf.js would open what is left of a truncated file
 * and say nothing of the rest, so one is refused whose objects go on after its last end mark.
 */
function wholePdf(bytes: Uint8Array): Uint8Array {
  const isAt = (mark: string) => (byte: number, at: number) =>
    byte === mark.charCodeAt(0) && Array.from(mark).every((sign, index) => bytes[at + index] === sign.charCodeAt(0));
  const [start, end] = [bytes.findIndex(isAt("%PDF-")), bytes.findLastIndex(isAt("%%EOF"))];
  if (
    end < 0 ||
    /^%%EOF\s*(?:%.*[\r\n]\s*)*(?:\d+\s+\d+\s+obj|xref\s|endstream)/.test(ascii(bytes.subarray(end, end + TAIL)))
  )
    throw new ImportError({ code: "damaged-pdf" });
  // It is a copy, since pdf.js takes the buffer for itself and the caller may need it again with a password.
  return new Uint8Array(bytes.subarray(Math.max(0, start), end + "%%EOF\n".length));
}

function settings(readFile: Pdfjs["readFile"], canvas: CanvasKit | undefined): object {
  const factory = (fetch: (request: { name: string; filename: string }) => Promise<unknown>): unknown =>
    class {
      fetch = fetch;
    };
  return {
    verbosity: 0,
    isEvalSupported: false,
    // Glyphs are drawn as paths and images as plain pixels, which works alike in a worker and in Node.
    disableFontFace: true,
    useSystemFonts: false,
    isOffscreenCanvasSupported: false,
    isImageDecoderSupported: false,
    useWorkerFetch: false,
    ...(canvas && paintSettings(canvas)),
    CMapReaderFactory: factory(async ({ name }) => ({
      cMapData: await readFile(`cmaps/${name}.bcmap`),
      isCompressed: true,
    })),
    StandardFontDataFactory: factory(({ filename }) => readFile(`standard_fonts/${filename}`)),
    WasmFactory: factory(({ filename }) => readFile(`wasm/${filename}`)),
  };
}

/** A font without a map to Unicode leaves most of a page's letters unknown. */
function isUnreadable({ words }: PageContent): boolean {
  const text = words.map((word) => word.text).join("");
  return text.split(UNKNOWN_LETTER).length - 1 > text.length * 0.4;
}

async function playPage(
  pdf: PDFDocumentProxy,
  { pdfManager }: CoreDocument,
  context: DocumentContext,
  number: number,
  idle?: IdleOperations,
): Promise<{ painting: Painting; notes: PageNote[] }> {
  const { width, height, transform } = (await pdf.getPage(number)).getViewport({ scale: 1 });
  const corePage = await pdfManager.getPage(number - 1);
  const reader = new PageReader(context, corePage, transform as Matrix, {
    left: 0,
    top: 0,
    right: width,
    bottom: height,
  });
  reader.idle = idle;
  await reader.playContent();
  const notes = idle ? [] : await playAnnotations(corePage, reader, transform as Matrix).catch(() => []);
  return { painting: reader.painting, notes };
}

function usable(page: PageContent): PageContent | SkippedPage["reason"] {
  if (isUnreadable(page)) return "unreadable-text";
  // A blank page often has its number printed on it.
  const hasText = page.words.length > 1 || page.words.some(({ text }) => /\p{L}/u.test(text));
  return hasText || page.graphics.length > 0 ? page : "no-text";
}

function refusal(error: unknown, password: string | undefined): ImportError {
  if ((error as Error).name !== "PasswordException") return new ImportError({ code: "damaged-pdf" });
  return new ImportError({ code: password ? "password-wrong" : "password-needed" });
}

/** Without a canvas, the source reads its pages but gives no pictures. */
export async function openPdf(
  bytes: Uint8Array,
  pdfjs: Pdfjs,
  password?: string,
  canvas?: CanvasKit,
): Promise<PageSource> {
  // pdf.js carries on without a data file that it cannot load, and letters or pictures would be lost unseen.
  const failures: unknown[] = [];
  const readFile = (path: string): Promise<Uint8Array> =>
    pdfjs.readFile(path).catch((error: unknown) => {
      failures.push(error);
      throw error;
    });
  const checked = <Result>(result: Result): Result => {
    if (failures.length > 0) throw failures[0];
    return result;
  };
  const task = pdfjs.library.getDocument({ ...settings(readFile, canvas), data: wholePdf(bytes), password });
  const close = async (): Promise<void> => {
    pdfjs.core.openDocuments.delete(task.docId);
    await task.destroy();
  };
  const pdf = await task.promise.catch(async (error: unknown) => {
    await close();
    throw refusal(error, password);
  });
  const coreDocument = pdfjs.core.openDocuments.get(task.docId) as CoreDocument;
  const { xref } = coreDocument.pdfManager.pdfDocument;
  const context: DocumentContext = {
    pdfjs,
    handler: coreDocument.handler,
    layers: await pdf.getOptionalContentConfig(),
    typefaces: new WeakMap(),
    tagOf: tagReader(pdfjs.core, xref),
  };
  const painter = canvas && new Painter(pdf, xref, pdfjs.core, canvas);
  return {
    pageCount: pdf.numPages,
    bookmarks: await readBookmarks(pdf),
    async read(number) {
      const played = checked(await playPage(pdf, coreDocument, context, number).catch(() => undefined));
      return played ? usable(finishPage(number, played.painting, played.notes)) : "damaged";
    },
    async crop(number, boxes) {
      if (!painter || boxes.length === 0) return boxes.map(() => undefined);
      const idle = new IdleOperations(boxes);
      const { painting } = await playPage(pdf, coreDocument, context, number, idle);
      const pictures = checked(await painter.crop(number, planCrops(boxes, painting.page, idle.needed), idle));
      return boxes.map((box) => pictures.get(box));
    },
    render: async (number, scale) => {
      if (!painter) throw new Error("A page cannot be drawn without a canvas.");
      return checked(await painter.render(number, scale));
    },
    close,
  };
}
