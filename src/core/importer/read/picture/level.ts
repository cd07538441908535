import { heightOf, widthOf } from "#core/importer/boxes.ts";
import { type Blot, blotsOf, solidity, usualHeight } from "./blots.ts";
import { type Grey, histogram, inverted, shrunk, valueAtShare } from "./grey.ts";
import { inkOf } from "./ink.ts";
import { paperCorners } from "./paper.ts";
import { chain, ontoCorners, type Point, type Projection, shift, stretch, turn, warped } from "./projection.ts";

/** How to draw a page so that its lines are level and its letters of a size that OCR reads well. */
export interface Levelling {
  width: number;
  height: number;
  /** From the levelled picture to the one that was given. */
  toSource: Projection;
  /** The levelled picture's pixels to one of the source's. */
  scale: number;
  /** About the height of its small letters, in its own pixels. Other lengths on the page are reckoned in these. */
  letter: number;
  /** It has many letters that clearly stand in lines, as the specks of a painting do not. */
  hasLines: boolean;
}

/** The page is first looked at in a picture of at most this many pixels a side. */
const PREVIEW_SIDE = 2400;
const WANTED_LETTER = 20;
const MOST_PIXELS = 12_000_000;
const DEGREE = Math.PI / 180;
const STEEPEST = 15 * DEGREE;
const FEWEST_LETTERS = 4;
const FEWEST_IN_LINES = 100;

/** Undoes the camera's slant. The sheet stays where it is in the frame. */
function squared(grey: Grey): Projection {
  const corners = paperCorners(grey);
  if (!corners) return stretch(1);
  const [a, b, c, d] = corners;
  const apart = (from: Point, to: Point): number => Math.hypot(to.x - from.x, to.y - from.y);
  const [width, height] = [(apart(a, b) + apart(d, c)) / 2, (apart(a, d) + apart(b, c)) / 2];
  const centre = shift(-(a.x + b.x + c.x + d.x) / 4, -(a.y + b.y + c.y + d.y) / 4);
  return chain(centre, stretch(1 / width, 1 / height), shift(0.5, 0.5), ontoCorners(corners));
}

interface Alignment {
  angle: number;
  score: number;
  /** The score against that of a wrong angle. */
  contrast: number;
}

/**
 * The angle along which the most letters' feet line up, and how well they do. The page is judged in upright bands,
 * since the lines of two columns need not be level with each other.
 */
function bestAngle(feet: Point[], letter: number): Alignment {
  const scoreOf = (angle: number): number => {
    const counts = new Map<number, number>();
    const slope = Math.tan(angle);
    for (const { x, y } of feet) {
      const row = (y - x * slope) / (letter / 4);
      const key = Math.floor(x / (letter * 40)) * 100_000 + Math.floor(row);
      const share = row - Math.floor(row);
      counts.set(key, (counts.get(key) ?? 0) + 1 - share).set(key + 1, (counts.get(key + 1) ?? 0) + share);
    }
    let score = 0;
    for (const [key, count] of counts) score += count * (count + (counts.get(key + 1) ?? 0));
    return score;
  };
  let best = { angle: 0, score: scoreOf(0) };
  for (const [reach, step] of [
    [STEEPEST, DEGREE / 2],
    [DEGREE / 2, DEGREE / 25],
  ] as const) {
    const from = best.angle;
    for (let angle = from - reach; angle <= from + reach; angle += step) {
      const score = scoreOf(angle);
      if (score > best.score) best = { angle, score };
    }
  }
  return { ...best, contrast: best.score / scoreOf(best.angle + STEEPEST / 2) };
}

function lettersOf(preview: Grey): Blot[] {
  const longest = Math.max(preview.width, preview.height);
  const ink = inkOf(preview, Math.max(4, Math.round(longest / 300)));
  return blotsOf(ink, ink.threshold).filter((blot) => {
    const [short, long] = [Math.min(widthOf(blot), heightOf(blot)), Math.max(widthOf(blot), heightOf(blot))];
    return long >= 5 && short >= 2 && long < longest / 10 && long < short * 10 && solidity(blot) > 0.15;
  });
}

/** The same page the other way up. */
export function upsideDown(levelling: Levelling): Levelling {
  return { ...levelling, toSource: chain(turn(Math.PI), shift(levelling.width, levelling.height), levelling.toSource) };
}

/** Gives nothing for a picture without letters. A page on its side is stood up, though perhaps on its head. */
export function levellingOf(grey: Grey): Levelling | undefined {
  const side = Math.ceil(Math.max(grey.width, grey.height) / PREVIEW_SIDE);
  const small = shrunk(grey, side);
  const square = squared(grey);
  const preview = warped(small, chain(stretch(side), square, stretch(1 / side)), small.width, small.height);
  const counts = histogram(preview);
  const isDark = valueAtShare(counts, 0.85) * 2 < valueAtShare(counts, 0.01) + valueAtShare(counts, 0.995);
  const letters = lettersOf(isDark ? inverted(preview) : preview);
  if (letters.length < FEWEST_LETTERS) return undefined;

  const sideways = letters.map((blot) => ({
    ...blot,
    left: -blot.bottom,
    right: -blot.top,
    top: blot.left,
    bottom: blot.right,
  }));
  const [upright, lying] = [letters, sideways].map((blots) => {
    const letter = usualHeight(blots);
    const feet = blots
      .filter((blot) => heightOf(blot) > letter * 0.7)
      .map((blot) => ({ x: (blot.left + blot.right) / 2, y: blot.bottom }));
    return { letter, ...bestAngle(feet, usualHeight(letters)) };
  }) as [Alignment & { letter: number }, Alignment & { letter: number }];
  const isLying = lying.score > upright.score * 1.2;
  const { angle, letter, contrast } = isLying ? lying : upright;

  // The frame grows by as much as it takes to keep the corners of a tilted page.
  const [across, down] = isLying ? [grey.height, grey.width] : [grey.width, grey.height];
  const [cos, sin] = [Math.cos(angle), Math.abs(Math.sin(angle))];
  const frame = { width: across * cos + down * sin, height: down * cos + across * sin };
  const scale = Math.min(WANTED_LETTER / (letter * side), Math.sqrt(MOST_PIXELS / (frame.width * frame.height)));
  const [width, height] = [Math.ceil(frame.width * scale), Math.ceil(frame.height * scale)];
  const toSource = chain(
    shift(-width / 2, -height / 2),
    stretch(1 / scale),
    turn(angle - (isLying ? Math.PI / 2 : 0)),
    shift(grey.width / 2, grey.height / 2),
    square,
  );
  return {
    width,
    height,
    toSource,
    scale,
    letter: letter * side * scale,
    hasLines: contrast > 1.3 && letters.length >= FEWEST_IN_LINES,
  };
}
