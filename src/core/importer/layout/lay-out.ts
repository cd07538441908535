import { endsSentence, type SourceLine, startsLower, wordCount } from "#core/importer/line.ts";
import { type FoundPicture, PICTURE_MARK, pictureIndex, pictureMark } from "#core/importer/picture-marks.ts";
import type { Box, PageContent } from "#core/importer/read/page.ts";
import { withFootnotes } from "./footnotes.ts";
import { partition, usualSize, wordBox } from "./geometry.ts";
import { wholeStrokes } from "./grids.ts";
import { withIcons, withPictureMarks } from "./icons.ts";
import { findPageFurniture } from "./margins.ts";
import type { PageContext, PlacedLine, PlacedPage } from "./model.ts";
import { findOrnament } from "./ornament.ts";
import { readRegion } from "./read-region.ts";
import { withRuledTables } from "./ruled-tables.ts";
import { inTheirLines } from "./small-type.ts";
import { readTilted } from "./tilted-text.ts";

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

type PageLine = Omit<SourceLine, "number"> & Pick<PlacedLine, "floats">;

function placed(page: PageContent): PlacedPage {
  // V8 gives an object that starts with a spread and then grows a hidden class of its own, which is slow and large.
  const words = page.words.map((word, order) => ({ order, ...word, ...wordBox(word) }));
  return { ...page, words: inTheirLines(words, page.across) };
}

function readPage(page: PlacedPage, context: PageContext): PlacedLine[] {
  const [tilted, level] = partition(page.words, ({ angle }) => !!angle);
  const { insets, labels } = readTilted(tilted, context);
  const region = {
    words: [...level.map((word) => withPictureMarks(word, context)), ...labels],
    insets,
    graphics: page.graphics,
    across: wholeStrokes(page.across),
    down: wholeStrokes(page.down),
  };
  return withFootnotes(readRegion(withRuledTables(withIcons(region, context), context), context), context);
}

/** Moves each picture, box or table that stands in the middle of a paragraph to that paragraph's end. */
function withWholeParagraphs(lines: PageLine[]): PageLine[] {
  const result: PageLine[] = [];
  let waiting: PageLine[] = [];
  let above: PageLine | undefined;
  for (const line of lines) {
    if (line.floats || line.isFootnote) {
      waiting.push(line);
      continue;
    }
    const isSameType = Math.abs((above?.type?.size ?? 0) - (line.type?.size ?? 0)) < 0.6;
    const breaksOff =
      !!above &&
      !endsSentence(above.text) &&
      ((above.full && /[\p{Ll},-]$/u.test(above.text) && wordCount(above.text) > 4) || startsLower(line.text));
    const carriesOn = line.gap === 0 || (breaksOff && isSameType && !above?.role && !line.role);
    if (!carriesOn) {
      for (const each of waiting) result.push(each);
      waiting = [];
    }
    result.push(line);
    above = line;
  }
  return result.concat(waiting);
}

/** Finds the columns, tables, boxes and pictures of every page, and gives the text in the order of reading. */
export function layOut(source: PageContent[]): LaidOut {
  const pages = source.map(placed);
  const documentSize =
    usualSize(pages.map(({ words }) => ({ text: " ".repeat(words.length), size: usualSize(words) }))) || 10;
  const furniture = findPageFurniture(pages, documentSize);
  const ornament = findOrnament(pages, documentSize);
  const pictures: FoundPicture[] = [];
  const marks = new Map<string | undefined, string>();
  let asides = 0;

  const pageLines = pages.flatMap((page) => {
    const { number, width, height } = page;
    const onPaper = ({ left, top, right, bottom }: Box): Box => ({
      left: Math.max(0, left),
      top: Math.max(0, top),
      right: Math.min(width, right),
      bottom: Math.min(height, bottom),
    });
    // Photos of one book are taken from different distances, and an appendix may be set smaller than the rest.
    const ownSize =
      page.words.length > 150 || (page.isScan && page.words.length > 30) ? usualSize(page.words) : documentSize;
    const context: PageContext = {
      textSize: page.isScan ? ownSize : Math.min(ownSize, documentSize),
      nextAside: () => ++asides,
      addPicture(picture, box, key) {
        const mark =
          marks.get(key) ?? pictureMark(pictures.push({ ...picture, place: { page: number, box: onPaper(box) } }) - 1);
        if (key) marks.set(key, mark);
        return mark;
      },
    };
    const words = page.words.filter((word) => !furniture.words.has(word));
    const graphics = page.graphics.filter((graphic) => !ornament.has(graphic));
    return readPage({ ...page, words, graphics }, context).map(({ at, ...line }): PageLine => {
      const { left, top, right, bottom } = onPaper(at);
      const share = (value: number, whole: number): number => Math.round((value / whole) * 1000);
      return {
        ...line,
        page: number,
        box: [share(left, width), share(top, height), share(right, width), share(bottom, height)],
      };
    });
  });

  const lines = withWholeParagraphs(pageLines).map(({ floats: _, ...line }, index) => ({ ...line, number: index + 1 }));
  // An icon that ended up inside a larger picture need not be drawn.
  const shown = new Set(lines.flatMap(({ text }) => text.match(PICTURE_MARK) ?? []).map(pictureIndex));
  const wanted = pictures.map((picture, index) => (shown.has(index) ? picture : { ...picture, place: undefined }));
  return { lines, pictures: wanted, leftOut: furniture.leftOut, printedPages: furniture.printedPages };
}
