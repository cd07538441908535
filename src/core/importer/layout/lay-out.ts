import type { SourceLine } from "#core/importer/line.ts";
import type { FoundPicture } from "#core/importer/picture-marks.ts";
import type { Page } from "#core/importer/read/page.ts";
import { pageLines } from "./page-lines.ts";

/** A document's pages as one text. */
export interface LaidOut {
  /** In reading order. */
  lines: SourceLine[];
  /** The marks in the lines count into this list. */
  pictures: FoundPicture[];
  /** The running heads and page numbers, which are in no line. */
  leftOut: string[];
  /** The number that is printed on a page, by the page's place in the file. */
  printedPages: Map<number, string>;
}

export function layOut(pages: Page[]): LaidOut {
  const lines: SourceLine[] = [];
  for (const { number, height, words, across, down } of pages) {
    const drawing = {
      words: words.filter(({ angle }) => !angle),
      askew: words.filter(({ angle }) => angle),
      across,
      down,
    };
    for (const { size, ...line } of pageLines(drawing, height))
      lines.push({ ...line, type: { size }, page: number, number: lines.length + 1 });
  }
  return { lines, pictures: [], leftOut: [], printedPages: new Map() };
}
