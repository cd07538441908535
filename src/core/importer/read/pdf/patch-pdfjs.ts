/**
 * pdf.js's public operator list leaves out ActualText and glyph names, and decodes every image before it gives any
 * text. So pages are read with the parser, fonts and colours of its core, which it does not export, and its painter
 * gets three hooks. Its source is changed as it is bundled or loaded. The version is pinned, a passage that is no
 * longer there is an error, and `pdfjs.ts` declares all that is used.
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
export const LIBRARY_FILE = "pdfjs-dist/legacy/build/pdf.mjs";

/** Each passage's first occurrence is replaced, and `$&` stands for the passage. */
const PATCHES: Record<string, [passage: string, replacement: string][]> = {
  [CORE_FILE]: [
    ["pdfManager = newPdfManager;", "$& openDocuments.set(docId, { pdfManager, handler });"],
    [
      "const preprocessor = new EvaluatorPreprocessor(stream, xref, stateManager);",
      "$& paintHooks.get(xref)?.onContent(stream, preprocessor);",
    ],
    [
      "const SMALL_IMAGE_DIMENSIONS = 200;",
      `$& const decoded = !this.parsingType3Font && await paintHooks.get(this.xref)?.onImage(image, this, localColorSpaceCache);
      if (decoded) return operatorList.addImageOps(OPS.paintImageXObject, [decoded, w, h], optionalContent, dict.has("SMask"));`,
    ],
    [
      "export { WorkerMessageHandler };",
      `const openDocuments = new Map(), paintHooks = new WeakMap();
      Object.assign(globalThis.pdfjsWorker, { openDocuments, paintHooks, ${EXPOSED.join(", ")} });`,
    ],
  ],
  // It turns a mask's brightness into opacity with an SVG filter, which neither a worker nor Node has.
  [LIBRARY_FILE]: [
    [
      "layerCtx.filter = this.filterFactory.addLuminosityFilter(transferMap);",
      "maskCanvas = this.filterFactory.opacityOf(maskCanvas, maskX, maskY, width, height, transferMap); maskX = maskY = 0;",
    ],
  ],
};

/** Once the core has run, `globalThis.pdfjsWorker` is a `PdfjsCore`. */
export function patchPdfjs(file: string, source: string): string {
  return (PATCHES[file] ?? []).reduce((patched, [passage, replacement]) => {
    if (!patched.includes(passage)) throw new Error(`${file} no longer has "${passage}".`);
    return patched.replace(passage, replacement);
  }, source);
}
