import {
  type Draft,
  type DraftPlace,
  type DraftRepair,
  IMPORT_LIMITS,
  type ImportProgress,
} from "#core/model/draft.ts";
import type { DocumentKind } from "#core/model/game.ts";
import { DEFAULT_LANGUAGE, type Language } from "#core/model/language.ts";
import { checksumOf } from "./checksum.ts";
import { bareDocument, type DocumentText, type PlacedDoubt } from "./document-text.ts";
import { draftOf } from "./draft-of.ts";
import { ImportError } from "./import-error.ts";
import type { CanvasKit } from "./read/canvas.ts";
import type { Pdfjs } from "./read/pdf/pdfjs.ts";
import { isPdf, openPdf } from "./read/pdf/read-pdf.ts";
import { openPhotos, type PhotoFile } from "./read/picture/photos.ts";
import type { OcrTools } from "./read/picture/recognise-pages.ts";
import type { LoadRecogniser } from "./read/picture/recogniser.ts";
import { decode } from "./read/text/decode.ts";
import { isMarkdown, markdownLines } from "./read/text/markdown-lines.ts";
import { type ReadBeside, withPictureFiles } from "./read/text/markdown-pictures.ts";
import { plainLines } from "./read/text/plain-lines.ts";
import { refuseMarkup } from "./read/text/refuse-markup.ts";
import { textLines } from "./read/text/text-lines.ts";
import { type PagedReading, readPages } from "./read-pages.ts";
import { reworded } from "./styled.ts";

export type ImportInput =
  { name: string; bytes: Uint8Array } | { name: string; text: string } | { photos: PhotoFile[] };

/** Restores damaged OCR. It must keep the text's line breaks; lines count from 1. */
export type Repair = (text: string) => RepairResult | Promise<RepairResult>;

export interface RepairResult {
  text: string;
  repairs: DraftRepair[];
  doubtfulFigures: { line: number; text: string }[];
}

export interface ImportOptions {
  language?: Language;
  /** In `errata`, red text is removed and green text added, unless the document explains them otherwise. */
  kind?: DocumentKind;
  /** The document's date, such as `2024-05-01`. */
  date?: string;
  /** For a text file without a byte order mark. UTF-8 by default. */
  encoding?: string;
  password?: string;
  onProgress?: (progress: ImportProgress) => void;
  /** Called only for a PDF. Gives pdf.js's legacy build, with its worker set up. */
  loadPdfjs?: () => Promise<Pdfjs>;
  /** Draws the pictures. Without it a document gives only its text. */
  canvas?: CanvasKit;
  /** Called only for a scan or a photo, which also needs the canvas. */
  loadRecogniser?: LoadRecogniser;
  /** Called only for the pictures that a Markdown document names. */
  readBeside?: ReadBeside;
  repair?: Repair;
}

const TEXT_EXTENSIONS = ["", "txt", "text", "md", "markdown"];
const WORD_EXTENSIONS = ["docx", "docm", "dotx", "doc"];
/** Pictures that cannot be read are among them, so that their message can name their format. */
const PICTURE_NAME = /\.(?:jpe?g|jfif|png|webp|hei[cf]|avif|tiff?|gif|bmp)$/i;

function extensionOf(name: string): string {
  return /\.([a-z][a-z\d]{0,7})$/i.exec(name)?.[1]?.toLowerCase() ?? "";
}

/** Refuses a file by its name and size alone, so that it need not be read. */
export function checkFile(name: string, bytes: number): void {
  const extension = extensionOf(name);
  if (!["pdf", ...TEXT_EXTENSIONS, ...WORD_EXTENSIONS].includes(extension) && !PICTURE_NAME.test(name))
    throw new ImportError({ code: "unsupported-type", extension });
  if (bytes > IMPORT_LIMITS.bytes) throw new ImportError({ code: "too-large", bytes, limit: IMPORT_LIMITS.bytes });
  if (bytes === 0) throw new ImportError({ code: "empty" });
}

async function repaired(
  text: string,
  { repair, onProgress }: ImportOptions,
): Promise<{ text: string; repairs: DraftRepair[]; doubts: PlacedDoubt[] }> {
  if (!repair) return { text, repairs: [], doubts: [] };
  onProgress?.({ stage: "repairing", done: 0, total: 1 });
  const { doubtfulFigures, ...result } = await repair(text);
  return { ...result, doubts: doubtfulFigures.map(({ line, text }) => ({ line, doubt: { kind: "figure", text } })) };
}

async function readText(source: string, name: string, options: ImportOptions): Promise<DocumentText> {
  if (source.length > IMPORT_LIMITS.characters)
    throw new ImportError({ code: "too-much-text", limit: IMPORT_LIMITS.characters });
  refuseMarkup(source);
  const { text, ...found } = await repaired(plainLines(source), options);
  if (!isMarkdown(text, extensionOf(name))) return { ...bareDocument(textLines(text)), ...found };
  const { lines, pictures } = markdownLines(text);
  return { ...bareDocument(lines), pictures: await withPictureFiles(pictures, options.readBeside), ...found };
}

function ocrTools({ canvas, loadRecogniser, language = DEFAULT_LANGUAGE }: ImportOptions): OcrTools | undefined {
  return canvas && loadRecogniser && { canvas, loadRecogniser: () => loadRecogniser(language) };
}

async function readPhotos(photos: PhotoFile[], options: ImportOptions): Promise<DocumentText> {
  const ocr = ocrTools(options);
  if (!ocr) throw new ImportError({ code: "ocr-not-loaded" });
  for (const { name, size } of photos) {
    if (!PICTURE_NAME.test(name)) throw new ImportError({ code: "not-a-photo", name });
    if (size === 0) throw new ImportError({ code: "damaged-picture", name });
    checkFile(name, size);
  }
  return typeset(await readPages(await openPhotos(photos, ocr.canvas), options.onProgress, ocr), options);
}

async function readPdfFile(bytes: Uint8Array, options: ImportOptions): Promise<DocumentText> {
  if (!options.loadPdfjs) throw new ImportError({ code: "unsupported-type", extension: "pdf" });
  const pdf = await readPages(
    await openPdf(bytes, await options.loadPdfjs(), options.password, options.canvas),
    options.onProgress,
    ocrTools(options),
  );
  return typeset(pdf, options);
}

async function readWordFile(bytes: Uint8Array, options: ImportOptions): Promise<DocumentText> {
  const { readWord } = await import("./read/word/read-word.ts");
  return typeset({ ...bareDocument([]), ...(await readWord(bytes, options.canvas)) }, options);
}

/** Repairs the words of a document whose lines have styles, which the new words take over. */
async function typeset(set: PagedReading, options: ImportOptions): Promise<DocumentText> {
  const { lines } = set;
  const repair = await repaired(lines.map(({ text }) => text).join("\n"), options);
  const texts = repair.text.split("\n");
  return {
    ...set,
    lines: lines.map((line, index) => ({ ...line, ...reworded(line, texts[index] ?? line.text) })),
    doubts: repair.doubts,
    repairs: repair.repairs,
  };
}

function read(input: ImportInput, options: ImportOptions): Promise<DocumentText> {
  if ("text" in input) return readText(input.text, input.name, options);
  if ("photos" in input) return readPhotos(input.photos, options);
  checkFile(input.name, input.bytes.length);
  if (PICTURE_NAME.test(input.name))
    return readPhotos([{ name: input.name, size: input.bytes.length, read: async () => input.bytes }], options);
  if (extensionOf(input.name) === "pdf" || isPdf(input.bytes)) return readPdfFile(input.bytes, options);
  if (WORD_EXTENSIONS.includes(extensionOf(input.name))) return readWordFile(input.bytes, options);
  return readText(decode(input.bytes, options.encoding), input.name, options);
}

/** Turns a PDF, text or Markdown document into a draft of a game, or throws an `ImportError`. */
export async function importDocument(input: ImportInput, options: ImportOptions = {}): Promise<Draft> {
  options.onProgress?.({ stage: "reading", done: 0, total: 1 });
  const document = await read(input, options);
  options.onProgress?.({ stage: "structuring", done: 0, total: 1 });
  const name = ("photos" in input ? (input.photos[0]?.name ?? "") : input.name)
    .replace(PICTURE_NAME, "")
    .replace(/\.(?:pdf|doc[xm]?|dotx|txt|text|md|markdown)$/i, "")
    .replace(/_|(?<=\p{L})-(?=\p{L})/gu, " ")
    .replace(/^./, (letter) => letter.toUpperCase());
  const draft = draftOf(document, name, options.language ?? DEFAULT_LANGUAGE, options.kind);
  if (draft.chunks.length === 0) throw new ImportError({ code: "empty" });
  const pages = document.pageCount;
  const files = "photos" in input ? input.photos : "bytes" in input ? [{ read: async () => input.bytes }] : [];
  const file = pages ? { pages, checksum: await checksumOf(files) } : undefined;
  const { inSource = (box) => box } = document;
  const placed = <Each extends DraftPlace>(each: Each): Each => ({ ...each, boxes: each.boxes.map(inSource) });
  const chunks = draft.chunks.map((chunk) => ({
    ...chunk,
    heading: placed(chunk.heading),
    body: chunk.body.map(placed),
  }));
  return { ...draft, chunks, date: options.date, file };
}
