import { checksumOf } from "#core/importer/checksum.ts";
import { checkFile } from "#core/importer/import-document.ts";
import type { Surface } from "#core/importer/read/canvas.ts";
import { openPdf } from "#core/importer/read/pdf/read-pdf.ts";
import type { DocumentFile } from "#core/model/game.ts";
import { JobError } from "#workers/messages.ts";
import { bytesOf } from "./bytes-of.ts";
import { loadPdfjs } from "./load-pdfjs.ts";
import { offscreenCanvas } from "./offscreen-canvas.ts";

/** A player's copy of a document: one PDF, or a photo of each page. */
export interface BookCopy {
  files: File[];
  password?: string;
}

export interface DrawnPage {
  image: Blob;
  width: number;
  height: number;
  pageCount: number;
}

interface Pages {
  pageCount: number;
  draw(page: number): Promise<Surface>;
}

/** In pixels to a point. At 216 dpi one column of a page fills a phone's screen sharply. */
const PAGE_SCALE = 3;
const PAGE_QUALITY = 0.85;

/** A worker serves one copy, so its PDF is opened once for all the pages that are asked for. */
let opened: Promise<Pages> | undefined;

async function isPdfFile(file: File): Promise<boolean> {
  return /\.pdf$/i.test(file.name) || new TextDecoder().decode(await bytesOf(file.slice(0, 5))) === "%PDF-";
}

async function drawPhoto(photo: File | undefined): Promise<Surface> {
  if (!photo) throw new Error("There is no such page.");
  return offscreenCanvas.decode(await bytesOf(photo)).catch(() => {
    throw new JobError({ code: "not-a-book", name: photo.name });
  });
}

async function open({ files, password }: BookCopy): Promise<Pages> {
  const [first] = files;
  if (!first || files.length > 1 || !(await isPdfFile(first)))
    return { pageCount: files.length, draw: (page) => drawPhoto(files[page - 1]) };
  checkFile("book.pdf", first.size);
  const pdf = await openPdf(await bytesOf(first), await loadPdfjs(), password, offscreenCanvas);
  return { pageCount: pdf.pageCount, draw: (page) => pdf.render(page, PAGE_SCALE) };
}

export async function drawPage({ page, ...copy }: BookCopy & { page: number }): Promise<DrawnPage> {
  opened ??= open(copy);
  const { pageCount, draw } = await opened;
  const surface = (await draw(page)) as OffscreenCanvas;
  const image = await surface.convertToBlob({ type: "image/jpeg", quality: PAGE_QUALITY });
  return { image, width: surface.width, height: surface.height, pageCount };
}

/** What a copy is compared by. It refuses files that are neither a PDF nor photos. */
export async function describeCopy(copy: BookCopy): Promise<DocumentFile> {
  const { pageCount, draw } = await open(copy);
  await draw(1);
  return { pages: pageCount, checksum: await checksumOf(copy.files.map((file) => ({ read: () => bytesOf(file) }))) };
}
