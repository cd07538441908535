import { boxAround, boxesMeet, grown, heightOf, middleX, widthOf } from "#core/importer/boxes.ts";
import type { Box, Stroke } from "#core/importer/read/page.ts";
import { addRun, type Blot, emptyBlot, forEachRun, solidity } from "./blots.ts";
import { middle } from "./grey.ts";

/** Letters side by side: a line of a column, or of a table's cell. */
export interface Strip extends Box {
  letters: Blot[];
  /** Accents, dots, commas and dashes. */
  marks: Blot[];
  /** The baseline at its left end, and how far that falls with each pixel. */
  foot: number;
  slope: number;
  /** How high its lower and its taller letters stand. They are equal in capitals and figures. */
  low: number;
  tall: number;
}

/** In heights of the page's small letters. */
const SMALLEST_LETTER = 0.62;
const LARGEST_LETTER = 9;
/** In heights of the letters on its two sides. A wider space may be the gutter, with other lines beyond it. */
const WIDEST_SPACE = 1.1;
/** The same for letters that stand on one baseline. */
const WIDEST_STRETCHED_SPACE = 2.6;
/** A line is followed by its last few letters, so it may bend. */
const RECENT = 5;

export const footAt = ({ foot, slope, left }: Strip, x: number): number => foot + slope * (x - left);

/** A tail that touches a letter in the next line makes one blot of the two. It is cut where it is thinnest. */
function parted(blot: Blot, letters: Blot[], letter: number): Blot[] {
  const height = heightOf(blot);
  if (height < letter * 2.3 || height > letter * 4.8) return [blot];
  const centre = (blot.top + blot.bottom) / 2;
  const reach = grown(blot, letter * 1.5, 0);
  const beside = letters.filter((other) => heightOf(other) < letter * 1.7 && boxesMeet(other, reach));
  const upper = beside.filter(({ bottom, top }) => bottom < centre + letter / 4 && top < blot.top + letter);
  const lower = beside.filter(({ bottom, top }) => top > centre - letter / 4 && bottom > blot.bottom - letter);
  if (upper.length === 0 || lower.length === 0) return [blot];
  const widths = new Array<number>(height).fill(0);
  forEachRun(blot, (y, from, to) => {
    (widths[y - blot.top] as number) += to - from;
  });
  const between = widths.slice(Math.round(letter), height - Math.round(letter));
  const thinnest = Math.min(...between);
  if (thinnest > letter / 2) return [blot];
  const cut = blot.top + Math.round(letter) + between.indexOf(thinnest);
  const halves: [Blot, Blot] = [emptyBlot(), emptyBlot()];
  forEachRun(blot, (y, from, to) => addRun(halves[y < cut ? 0 : 1], y, from, to));
  return halves;
}

/** From the left, each letter joins the row that it is most nearly level with. */
function rowsOf(letters: Blot[], isRuledOff: (a: Box, b: Box) => boolean): Blot[][] {
  const rows: Blot[][] = [];
  let open: { row: Blot[]; band: Box }[] = [];
  for (const blot of letters.toSorted((a, b) => a.left - b.left)) {
    open = open.filter(({ band }) => blot.left - band.right < heightOf(band) * WIDEST_SPACE * 2);
    let best: { row: Blot[]; band: Box } | undefined;
    let bestFit = 0;
    for (const each of open) {
      const { band } = each;
      const [lower, higher] = [Math.min(heightOf(band), heightOf(blot)), Math.max(heightOf(band), heightOf(blot))];
      const shared = Math.min(band.bottom, blot.bottom) - Math.max(band.top, blot.top);
      if (shared < lower * 0.55 || higher > lower * 2.4 || blot.left - band.right > lower * WIDEST_SPACE) continue;
      const fit = shared / higher + Math.min(each.row.length, RECENT) / RECENT;
      if (fit > bestFit && !isRuledOff(band, blot)) [best, bestFit] = [each, fit];
    }
    if (!best) {
      best = { row: [], band: blot };
      open.push(best);
      rows.push(best.row);
    }
    best.row.push(blot);
    const recent = best.row.slice(-RECENT);
    const [top, bottom] = [middle(recent, (each) => each.top), -middle(recent, (each) => -each.bottom)];
    best.band = { left: blot.left, right: Math.max(best.band.right, blot.right), top, bottom };
  }
  return rows;
}

function stripOf(letters: Blot[]): Strip {
  const box = boxAround(letters);
  const height = middle(letters, heightOf);
  // The slope is the middle one between letters half a line apart, which tails and commas do not disturb.
  const half = Math.ceil(letters.length / 2);
  const pairs =
    letters.length < 12 ? [] : letters.slice(half).map((blot, index) => [letters[index] as Blot, blot] as const);
  const slope = middle(pairs, ([a, b]) => (b.bottom - a.bottom) / Math.max(1, middleX(b) - middleX(a)));
  const footOf = (blot: Blot): number => blot.bottom - slope * (middleX(blot) - box.left);
  // In a word as short as "+2", the taller sign is the one that stands on the baseline.
  const usualFoot = middle(letters, footOf, (blot) => (letters.length === 2 ? heightOf(blot) : 1));
  const standing = letters.filter((blot) => Math.abs(footOf(blot) - usualFoot) <= height * 0.15);
  const foot = standing.reduce((sum, blot) => sum + footOf(blot), 0) / standing.length;
  const heights = standing.map(heightOf).sort((a, b) => a - b);
  const [low = height, tall = height] = [0.2, 0.9].map((share) => heights[Math.floor(heights.length * share)]);
  return { ...box, letters, marks: [], foot, slope, low, tall };
}

/** Joins the parts of lines that a wide space broke, since OCR reads a word better among its neighbours. */
function joined(strips: Strip[], isRuledOff: (a: Box, b: Box) => boolean): Strip[] {
  const whole: Strip[] = [];
  for (const strip of strips.toSorted((a, b) => a.left - b.left)) {
    const index = whole.findLastIndex((before) => {
      const height = Math.min(before.low, strip.low);
      const gap = strip.left - before.right;
      if (gap > height * WIDEST_STRETCHED_SPACE || !boxesMeet(grown(before, Infinity, 0), strip)) return false;
      const isAlike = before.low < strip.tall * 1.6 && strip.low < before.tall * 1.6;
      // A letter or two may all have tails, and so not show their baseline.
      const slack = Math.min(before.letters.length, strip.letters.length) < 3 && gap < height * 1.5 ? 0.5 : 0.2;
      return (
        isAlike && Math.abs(footAt(before, strip.left) - strip.foot) < height * slack && !isRuledOff(before, strip)
      );
    });
    const before = whole[index];
    if (before) whole[index] = stripOf([...before.letters, ...strip.letters]);
    else whole.push(strip);
  }
  return whole;
}

/** Gives each mark to the line in whose reach it is, and returns the others. */
function attach(marks: Blot[], strips: Strip[]): Blot[] {
  const reaches = strips.map((strip) => ({ strip, reach: grown(strip, strip.low * 1.1, strip.low * 0.6) }));
  return marks.filter((mark) => {
    let [best, nearest]: [Strip | undefined, number] = [undefined, Infinity];
    for (const { strip, reach } of reaches) {
      if (!boxesMeet(reach, mark) || heightOf(mark) > strip.low * 0.9) continue;
      const above = (footAt(strip, mark.left) - (mark.top + mark.bottom) / 2) / strip.low;
      const distance =
        Math.abs(above - 0.8) + Math.max(0, strip.left - mark.right, mark.left - strip.right) / strip.low / 4;
      if (above > -0.4 && above < 2 && distance < nearest) [best, nearest] = [strip, distance];
    }
    best?.marks.push(mark);
    return !best;
  });
}

/** A filled disc or square that stands free. OCR knows no bullet, and would read a letter. */
function isBullet(blot: Blot, others: Blot[], letter: number): boolean {
  const [width, height] = [widthOf(blot), heightOf(blot)];
  if (
    solidity(blot) < 0.72 ||
    Math.abs(width - height) > height * 0.25 ||
    height < letter * 0.35 ||
    height > letter * 1.1
  )
    return false;
  const room = { ...grown(blot, letter * 0.4, letter * 0.3), left: blot.left - letter };
  // Blur leaves a hole in a small letter that its outline alone would not show.
  return blot.runs.length === height * 3 && !others.some((other) => other !== blot && boxesMeet(other, room));
}

export interface SortedInk {
  strips: Strip[];
  bullets: Blot[];
  /** What belongs to no line. */
  rest: Blot[];
}

/** Sorts a page's blots into lines of text and the rest. `letter` is the height of its small letters. */
export function findStrips(all: Blot[], letter: number, ruledDown: Stroke[]): SortedInk {
  const isRuledOff = (a: Box, b: Box): boolean =>
    ruledDown.some(({ at, from, to }) => at > a.right - 2 && at < b.left + 2 && from < b.bottom && to > b.top);
  const isLetter = (blot: Blot): boolean => {
    const height = heightOf(blot);
    return (
      height >= letter * SMALLEST_LETTER &&
      height <= letter * LARGEST_LETTER &&
      widthOf(blot) < height * 14 &&
      solidity(blot) > 0.1
    );
  };
  const blots = all.filter(({ area }) => area > (letter / 10) ** 2);
  const candidates = blots.filter(isLetter);
  const bullets = new Set(blots.filter((blot) => isBullet(blot, candidates, letter)));
  const letters = candidates.filter((blot) => !bullets.has(blot)).flatMap((blot) => parted(blot, candidates, letter));
  const found = joined(rowsOf(letters, isRuledOff).map(stripOf), isRuledOff);

  // The accents, dots and commas of large type are as big as small letters.
  const isMarkOf = (small: Strip, large: Strip): boolean =>
    small.letters.length <= 2 &&
    large.letters.length > 2 &&
    heightOf(small) < large.low * 0.9 &&
    boxesMeet(small, grown(large, large.low / 2, large.low / 4));
  const marks = new Set(found.filter((small) => found.some((large) => isMarkOf(small, large))));
  const strips = found.filter((strip) => !marks.has(strip));
  const others = blots.filter((blot) => !isLetter(blot) && !bullets.has(blot));
  const isSmall = (blot: Blot): boolean => widthOf(blot) < letter * 5;
  const rest = attach([...others.filter(isSmall), ...[...marks].flatMap((strip) => strip.letters)], strips);
  for (const strip of strips) {
    const box = boxAround([strip, ...strip.marks]);
    Object.assign(strip, box, { foot: footAt(strip, box.left) });
  }
  return { strips, bullets: [...bullets], rest: [...rest, ...others.filter((blot) => !isSmall(blot))] };
}
