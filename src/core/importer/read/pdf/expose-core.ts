/**
 * pdf.js's public operator list leaves out ActualText and glyph names, and decodes every image before it gives any
 * text. So pages are read with the parser, fonts and colours of its core, which it does not export. The version is
 * pinned, and `pdfjs.ts` declares all that is used.
 */
const EXPOSED = [
  "BaseStream",
  "ColorSpaceUtils",
  "Dict",
  "EvaluatorPreprocessor",
  "JpegImage",
  "JpegStream",
  "LocalColorSpaceCache",
  "Name",
  "NumberTree",
  "PDFImage",
  "PartialEvaluator",
  "WorkerTask",
  "getDingbatsGlyphsUnicode",
  "getEncoding",
  "getGlyphsUnicode",
  "getTransformMatrix",
  "getUnicodeForGlyph",
  "stringToPDFString",
];

export const CORE_FILE = "pdfjs-dist/legacy/build/pdf.worker.mjs";

function replaced(source: string, passage: string, replacement: string): string {
  if (!source.includes(passage)) throw new Error(`${CORE_FILE} no longer has "${passage}".`);
  return source.replace(passage, replacement);
}

/** The source of pdf.js's core, changed so that `globalThis.pdfjsWorker` is a `PdfjsCore` once it has run. */
export function exposeCore(source: string): string {
  const opened = "pdfManager = newPdfManager;";
  return replaced(
    replaced(source, opened, `${opened} globalThis.pdfjsWorker.documents.set(docId, { pdfManager, handler });`),
    "export { WorkerMessageHandler };",
    `Object.assign(globalThis.pdfjsWorker, { documents: new Map(), ${EXPOSED.join(", ")} });`,
  );
}
