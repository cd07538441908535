import type { Page } from "@playwright/test";
import { getDocument, OPS } from "pdfjs-dist/legacy/build/pdf.mjs";

export interface PdfPage {
  /** Without any white space, which a PDF does not keep faithfully. */
  text: string;
  /** In whole millimetres. */
  size: [number, number];
  smallestType: number;
  /** Text that lies past the paper's edge. */
  clipped: string[];
  /** The colours in which text is set. */
  inks: string[];
}

export function squeezed(text: string) {
  return text.normalize("NFKC").replace(/\s/g, "");
}

export async function readPdf(data: Buffer): Promise<PdfPage[]> {
  const document = await getDocument({ data: new Uint8Array(data), verbosity: 0 }).promise;
  const pages: PdfPage[] = [];
  for (let number = 1; number <= document.numPages; number++) {
    const page = await document.getPage(number);
    const [, , width, height] = page.view;
    const items = (await page.getTextContent()).items.filter((item) => "str" in item).filter(({ str }) => str.trim());
    const { fnArray, argsArray } = await page.getOperatorList();
    const inks = new Set<string>();
    let fill = "#000000";
    fnArray.forEach((operation, place) => {
      if (operation === OPS.setFillRGBColor) [fill] = argsArray[place];
      if (operation === OPS.showText) inks.add(fill);
    });
    pages.push({
      text: squeezed(items.map(({ str }) => str).join("")),
      size: [Math.round((width * 25.4) / 72), Math.round((height * 25.4) / 72)],
      smallestType: Math.min(...items.map((item) => Math.round(item.height * 10) / 10)),
      clipped: items
        .filter((item) => item.transform[4] + item.width > width || item.transform[5] < 0)
        .map(({ str }) => str),
      inks: [...inks],
    });
  }
  await document.destroy();
  return pages;
}

/** Prints as the browser's own Print does. */
export async function print(page: Page) {
  return readPdf(await page.pdf({ preferCSSPageSize: true }));
}
