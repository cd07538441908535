import { PDFDocument, PDFName } from "pdf-lib";
import { loadPdfjs } from "#cli/import/load-pdfjs.ts";
import { nodeCanvas } from "#cli/import/node-canvas.ts";
import { openPdf } from "#core/importer/read/pdf/read-pdf.ts";

export const standardFont = (BaseFont, more = {}) => ({ Type: "Font", Subtype: "Type1", BaseFont, ...more });
export const helvetica = (more = {}) => standardFont("Helvetica", { Encoding: "WinAnsiEncoding", ...more });

/** A line in 10 pt Helvetica. `settings` are operators that come before the text. */
export const line = (text, x = 20, y = 200, settings = "") =>
  `q BT /F 10 Tf ${x} ${y} Td ${settings} (${text}) Tj ET Q`;

/**
 * One page of 300 by 300 points. `parts` is given helpers that make objects, and gives the page's `resources`, and
 * further entries of the `page` and the `catalog`.
 */
export async function pdfWith(content, parts = (_make) => ({})) {
  const pdf = await PDFDocument.create();
  const { context } = pdf;
  const page = pdf.addPage([300, 300]);
  const object = (value) => context.register(context.obj(value));
  const stream = (bytes, dict = {}) => context.register(context.stream(bytes, dict));
  const make = {
    page: page.ref,
    object,
    stream,
    form: (operators, dict = {}) => stream(operators, { Subtype: "Form", BBox: [0, 0, 300, 300], ...dict }),
    /** A grey picture of two by two pixels. */
    image: (shade = 90, dict = {}) =>
      stream(Uint8Array.of(shade, 0, 0, shade), {
        Subtype: "Image",
        Width: 2,
        Height: 2,
        BitsPerComponent: 8,
        ColorSpace: "DeviceGray",
        ...dict,
      }),
    /** Pairs of a code and its letter, both in hexadecimal. */
    toUnicode: (pairs) =>
      stream(
        `begincmap 1 begincodespacerange <00> <FF> endcodespacerange ${pairs.length} beginbfchar ${pairs.map(([code, letter]) => `<${code}> <${letter}>`).join(" ")} endbfchar endcmap`,
      ),
  };
  const { resources = {}, page: entries = {}, catalog = {} } = parts(make);
  const Resources = { ...resources, Font: { F: object(helvetica()), ...resources.Font } };
  for (const [key, value] of Object.entries({ Resources, Contents: stream(content), ...entries }))
    page.node.set(PDFName.of(key), context.obj(value));
  for (const [key, value] of Object.entries(catalog)) pdf.catalog.set(PDFName.of(key), context.obj(value));
  return pdf.save({ useObjectStreams: false });
}

export async function withSource(bytes, use, pdfjs = undefined) {
  const source = await openPdf(await bytes, pdfjs ?? (await loadPdfjs()), undefined, nodeCanvas);
  return Promise.resolve(use(source)).finally(source.close);
}

export const pageWith = (content, parts = undefined) => withSource(pdfWith(content, parts), (source) => source.read(1));
export const textOf = ({ words }) => words.map(({ text }) => text).join(" ");
export const textWith = async (content, parts = undefined) => textOf(await pageWith(content, parts));

/** The words that have the style. */
export const styledWords = ({ words }, style) =>
  textOf({ words: words.filter(({ styles }) => styles.charCodeAt(0) & style) });
