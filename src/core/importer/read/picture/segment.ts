import { boxesMeet, grown, heightOf, widthOf } from "#core/importer/boxes.ts";
import type { Box, Stroke } from "#core/importer/read/page.ts";
import { type Blot, blotsOf, forEachRun, solidity } from "./blots.ts";
import { blankGrey, type Grey, histogram, inverted, valueAtShare, WHITE } from "./grey.ts";
import { type Ink, inkOf } from "./ink.ts";
import { takeRuledLines } from "./ruled-lines.ts";
import { findStrips, footAt, type Strip } from "./strips.ts";

/** A page's dark ink, or its light ink seen in the negative. */
interface Layer {
  ink: Ink;
  blots: Blot[];
}

export interface ScanLine extends Strip {
  layer: Layer;
  /** The dark ground on which its light letters stand. */
  panel?: Blot;
}

/** What a levelled picture of a page consists of, in its pixels. */
export interface Segments {
  lines: ScanLine[];
  bullets: Blot[];
  /** The ink that is in no line. */
  rest: Blot[];
  across: Stroke[];
  down: Stroke[];
}

/** In pixels: the paler rim that a blot has round it. */
const RIM = 2;

/** A dark ground that is large enough to have words on it. */
function isPanel(blot: Blot, letter: number): boolean {
  return (
    widthOf(blot) > letter * 3 && heightOf(blot) > letter * 1.8 && blot.area > letter ** 2 * 10 && solidity(blot) > 0.25
  );
}

/** The panel that covers most of a box and its surroundings. */
function groundOf(box: Box, panels: Blot[], covered: Grey): Blot | undefined {
  const near = panels.filter((panel) => boxesMeet(panel, box));
  if (near.length === 0) return undefined;
  return valueAtShare(histogram(covered, grown(box, heightOf(box) * 0.3)), 0.45) > 0 ? near.at(-1) : undefined;
}

export function segment(grey: Grey, letter: number): Segments {
  const side = Math.max(2, Math.round(letter / 2));
  const ink = inkOf(grey, side);
  const { across, down } = takeRuledLines(ink, grey, letter);
  const dark = { ink, blots: blotsOf(ink, ink.threshold) };
  const panels = dark.blots.filter((blot) => isPanel(blot, letter)).sort((a, b) => b.area - a.area);
  const covered = blankGrey(grey.width, grey.height);
  for (const panel of panels)
    forEachRun(panel, (y, from, to) => covered.pixels.fill(1, y * grey.width + from, y * grey.width + to));
  const { strips, bullets, rest } = findStrips(dark.blots, letter, down);
  let lines: ScanLine[] = strips.map((strip) => ({ ...strip, layer: dark }));

  if (panels.length > 0) {
    const negative = inkOf(inverted(grey), side);
    const light = { ink: negative, blots: blotsOf(negative, negative.threshold) };
    const inPanels = light.blots.filter(
      (blot) => panels.some((panel) => boxesMeet(panel, blot)) && groundOf(grown(blot, letter / 3), panels, covered),
    );
    const lightLines = findStrips(inPanels, letter, down).strips.flatMap((strip) => {
      const panel = groundOf(strip, panels, covered);
      return panel ? [{ ...strip, layer: light, panel }] : [];
    });
    // The hollows of letters look like letters of the other shade, and so does a small panel itself.
    const isHollow = (line: Strip, others: Strip[]): boolean =>
      others.some((other) => other.letters.length > line.letters.length && boxesMeet(other, line));
    lines = [
      ...lines.filter((line) => !isHollow(line, lightLines)),
      ...lightLines.filter((line) => !isHollow(line, strips)),
    ];
  }
  return { lines, bullets, rest, across, down };
}

/**
 * A line by itself on white, level, with its neighbours rubbed out. `room` widens the frame above and below, in heights of a tall letter.
 * `left` is where the picture begins on the page.
 */
export function linePicture(line: ScanLine, room = 0): Grey & { left: number } {
  const { ink, blots } = line.layer;
  const tall = Math.max(line.tall, line.low * 1.2);
  // OCR learnt from lines that were cut closely, and reads a quotation mark into an empty margin.
  const [left, right] = [Math.round(line.left - tall * 0.12), Math.round(line.right + tall * 0.12)];
  const [above, below] = [Math.round(tall * (1.3 + room)), Math.round(tall * (0.4 + room))];
  const picture = blankGrey(right - left, above + below);
  const tops = Int32Array.from({ length: picture.width }, (_, x) => Math.round(footAt(line, left + x)) - above);
  const paint = (y: number, from: number, to: number, isKept: boolean): void => {
    for (let x = Math.max(from, left); x < Math.min(to, right); x++) {
      const row = y - (tops[x - left] as number);
      if (row >= 0 && row < picture.height)
        picture.pixels[row * picture.width + x - left] =
          (isKept && x >= 0 && x < ink.width ? ink.pixels[y * ink.width + x] : WHITE) ?? WHITE;
    }
  };
  const ends = [tops[0] as number, tops.at(-1) as number];
  const frame = { left, right, top: Math.min(...ends), bottom: Math.max(...ends) + picture.height };
  for (let y = frame.top; y < frame.bottom; y++) paint(y, left, right, true);
  const own = new Set([...line.letters, ...line.marks]);
  const paintBlot = (blot: Blot, rim: number, isKept: boolean): void =>
    forEachRun(blot, (y, from, to) => {
      if (y < frame.top - rim || y > frame.bottom + rim) return;
      for (let by = -rim; by <= rim; by++) paint(y + by, from - rim, to + rim, isKept);
    });
  for (const blot of blots) if (!own.has(blot) && boxesMeet(blot, frame)) paintBlot(blot, RIM, false);
  for (const blot of own) paintBlot(blot, 1, true);
  return { ...picture, left };
}
