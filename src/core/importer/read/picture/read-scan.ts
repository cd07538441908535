import { boxesMeet, encloses, grown } from "#core/importer/boxes.ts";
import type { Box, PageContent, Stroke } from "#core/importer/read/page.ts";
import { graphicsOf, hasInk, inkMap, isLarge } from "./drawings.ts";
import { type Grey, middle } from "./grey.ts";
import { type Levelling, levellingOf, upsideDown } from "./level.ts";
import { project, warped } from "./projection.ts";
import { confidenceOf, type ReadLine, readLine } from "./read-line.ts";
import { isOrderly, realText } from "./real-text.ts";
import type { Recogniser } from "./recogniser.ts";
import { linePicture, type ScanLine, type Segments, segment } from "./segment.ts";
import { styledWords } from "./typeface.ts";

/** A page as OCR read it, and how to cut its pictures from the picture that was given. */
export interface Scan {
  page: PageContent;
  levelling: Levelling;
  /** To a pixel of the levelled picture. */
  points: number;
}

export interface ScanSettings {
  /** It is called only once the page is seen to have lines. */
  recogniser(): Promise<Recogniser>;
  /** The size in points that the page's text is given, since a photo does not tell how large its page is. */
  textSize: number;
  /** A page with fewer letters in its lines is taken for a picture, and is not read. */
  fewestLetters: number;
}

const A4_POINTS = 842;
/** From this many words on, most of a page is its ordinary text. */
const FEWEST_FOR_SIZE = 30;
/** More lines than this are the grain of a picture, and the shortest are not read. */
const MOST_LINES = 1500;

function segmentsOf(grey: Grey, { toSource, width, height, letter }: Levelling): Segments {
  const segments = segment(warped(grey, toSource, width, height), letter);
  // A few letters at the picture's very edge belong to the facing page.
  const isCutOff = (line: ScanLine): boolean =>
    line.letters.length < 4 &&
    [line.left - letter, line.right + letter].some((across) => {
      const { x, y } = project(toSource, { x: across, y: line.foot });
      return x < 0 || y < 0 || x > grey.width || y > grey.height;
    });
  const lines = segments.lines.filter((line) => !isCutOff(line));
  return { ...segments, lines: lines.sort((a, b) => b.letters.length - a.letters.length) };
}

/** A phone that is held flat over a page does not know which way is up. The longest lines are tried both ways. */
async function isUpsideDown(lines: ScanLine[], recogniser: Recogniser): Promise<boolean> {
  const pictures = lines.slice(0, 3).map((line) => linePicture(line));
  const confidence = async (): Promise<number> => {
    const words = [];
    for (const picture of pictures) words.push(...(await recogniser.read(picture)));
    return confidenceOf(words);
  };
  const asItIs = await confidence();
  if (asItIs > 70) return false;
  for (const picture of pictures) picture.pixels.reverse();
  return (await confidence()) > asItIs + 15;
}

async function pixelPage(
  segments: Segments,
  levelling: Levelling,
  recogniser: Recogniser,
): Promise<Omit<PageContent, "number">> {
  const { width, height, letter } = levelling;
  const large = inkMap(
    segments.rest.filter((blot) => isLarge(blot, letter)),
    levelling,
    letter / 4,
  );
  const isNearDrawing = (line: ScanLine, within = letter * 0.4): boolean =>
    !!line.panel || hasInk(large, grown(line, within));
  const read: ReadLine[] = [];
  for (const line of segments.lines.slice(0, MOST_LINES)) {
    const isScrap = line.letters.length < 3 && !line.panel && isNearDrawing(line);
    if (!isScrap) read.push(await readLine(line, recogniser));
  }
  const lines = realText(read, isNearDrawing, letter).sort((a, b) => a.foot - b.foot);

  const graphics = graphicsOf(segments, lines, levelling);
  const drawings = graphics.filter(({ kind }) => kind === "image");
  const isFree = (box: Box): boolean =>
    !drawings.some((drawing) => boxesMeet(drawing, box)) && !hasInk(large, grown(box, letter));
  const isWithin = (box: Box): boolean => drawings.some((drawing) => encloses(drawing, box));
  return {
    width,
    height,
    words: styledWords(lines, segments.bullets.filter(isFree), segments.rest.filter(isFree), letter),
    across: segments.across.filter(({ at, from, to }) => !isWithin({ left: from, right: to, top: at, bottom: at })),
    down: segments.down.filter(({ at, from, to }) => !isWithin({ left: at, right: at, top: from, bottom: to })),
    graphics,
  };
}

function inPoints(page: Omit<PageContent, "number">, points: number): Omit<PageContent, "number"> {
  const stroke = ({ at, from, to }: Stroke): Stroke => ({ at: at * points, from: from * points, to: to * points });
  const sides = ({ left, right }: Pick<Box, "left" | "right">): Pick<Box, "left" | "right"> => ({
    left: left * points,
    right: right * points,
  });
  return {
    width: page.width * points,
    height: page.height * points,
    words: page.words.map((word) => ({
      ...word,
      ...sides(word),
      y: word.y * points,
      size: Math.round(word.size * points * 10) / 10,
    })),
    across: page.across.map(stroke),
    down: page.down.map(stroke),
    graphics: page.graphics.map((each) => ({
      ...each,
      ...sides(each),
      top: each.top * points,
      bottom: each.bottom * points,
    })),
  };
}

/** Reads a picture of a page. It gives nothing if there is no text in it. */
export async function readScan(grey: Grey, number: number, settings: ScanSettings): Promise<Scan | undefined> {
  let levelling = levellingOf(grey);
  if (!levelling) return undefined;
  let segments = segmentsOf(grey, levelling);
  const letters = segments.lines.reduce(
    (sum, line) => sum + (line.letters.length > 3 && isOrderly(line) ? line.letters.length : 0),
    0,
  );
  if (letters < settings.fewestLetters) return undefined;
  const recogniser = await settings.recogniser();
  if (await isUpsideDown(segments.lines, recogniser)) {
    levelling = upsideDown(levelling);
    segments = segmentsOf(grey, levelling);
  }
  const page = await pixelPage(segments, levelling, recogniser);
  if (page.words.length === 0) return undefined;
  const points =
    page.words.length >= FEWEST_FOR_SIZE
      ? settings.textSize /
        middle(
          page.words,
          ({ size }) => size,
          ({ text }) => text.length,
        )
      : A4_POINTS / Math.max(page.width, page.height);
  return { page: { ...inPoints(page, points), number, isScan: true }, levelling, points };
}
