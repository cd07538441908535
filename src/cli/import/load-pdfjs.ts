import type { Pdfjs } from "#core/importer/read/pdf/draw-page.ts";

/** Only the legacy build runs on Node 20. */
export function loadPdfjs(): Promise<Pdfjs> {
  return import("pdfjs-dist/legacy/build/pdf.mjs");
}
