import { widthOf } from "#core/importer/boxes.ts";
import type { Stroke } from "#core/importer/read/page.ts";
import { type Blot, blotsOf, forEachRun } from "./blots.ts";
import { blankGrey, type Grey, middle, pixelAt, WHITE } from "./grey.ts";
import type { Ink } from "./ink.ts";

/** In heights of a small letter. */
const THICKEST = 0.55;
const SHORTEST_RUN = 2;
const SHORTEST_ALONE = 6;
const WIDEST_BREAK = 0.8;

interface RuledLine extends Stroke {
  blots: Blot[];
}

/** Reads a picture along its rows or along its columns. */
interface Direction {
  length: number;
  lines: number;
  step: number;
  lineStep: number;
}

/** A line that is not quite level is a stair of long runs, which join into one blot. */
function linesAlong(ink: Ink, { length, lines, step, lineStep }: Direction, letter: number): RuledLine[] {
  // A hairline is paler than letters are.
  const threshold = (ink.threshold + WHITE) / 2;
  const beside = Math.ceil(letter * THICKEST * 0.75) * lineStep;
  const isDark = (at: number): boolean => (ink.pixels[at] ?? WHITE) < threshold;
  const marks = blankGrey(length, lines);
  marks.pixels.fill(WHITE);
  for (let line = 0; line < lines; line++) {
    for (let to = 0, start = line * lineStep; to < length; to++) {
      const from = to;
      while (to < length && isDark(start + to * step)) to++;
      if (to - from < letter * SHORTEST_RUN) continue;
      let thin = 0;
      for (let at = start + from * step; at < start + to * step; at += step)
        if (!isDark(at - beside) && !isDark(at + beside)) thin++;
      if (thin > (to - from) * 0.75) marks.pixels.fill(0, line * length + from, line * length + to);
    }
  }
  const found: (RuledLine & { last: number })[] = [];
  for (const blot of blotsOf(marks, 1).sort((a, b) => a.left - b.left)) {
    const at = (blot.top + blot.bottom) / 2;
    const broken = found.find(
      ({ to, last }) => Math.abs(last - at) < letter / 3 && blot.left - to < letter * WIDEST_BREAK,
    );
    if (!broken) found.push({ at, last: at, from: blot.left, to: blot.right, blots: [blot] });
    else Object.assign(broken, { last: at, to: Math.max(broken.to, blot.right), blots: [...broken.blots, blot] });
  }
  return found.map((line) => ({ ...line, at: middle(line.blots, ({ top, bottom }) => (top + bottom) / 2, widthOf) }));
}

/** Finds the lines of tables and boxes, in pixels, and rubs them out of the ink so that letters touching them come free. */
export function takeRuledLines(ink: Ink, grey: Grey, letter: number): { across: Stroke[]; down: Stroke[] } {
  const { width, height } = ink;
  const rows = { length: width, lines: height, step: 1, lineStep: width };
  const columns = { length: height, lines: width, step: width, lineStep: 1 };
  const [allAcross, allDown] = [linesAlong(ink, rows, letter), linesAlong(ink, columns, letter)];
  const isLong = ({ from, to }: Stroke): boolean => to - from >= letter * SHORTEST_ALONE;

  const take = (lines: RuledLine[], crossing: RuledLine[], { step, lineStep, length }: Direction): Stroke[] => {
    const endsOnLine = (end: number, at: number): boolean =>
      crossing.some(
        (other) =>
          isLong(other) && Math.abs(other.at - end) < letter / 2 && at > other.from - letter && at < other.to + letter,
      );
    // A short one is a dash or the stem of a large letter, unless it runs from one line to another.
    const taken = lines.filter(
      (line) => isLong(line) || (endsOnLine(line.from, line.at) && endsOnLine(line.to, line.at)),
    );
    for (const blot of taken.flatMap(({ blots }) => blots))
      forEachRun(blot, (line, from, to) => {
        for (let along = Math.max(0, from - 1); along < Math.min(length, to + 1); along++)
          for (let by = -1; by <= 1; by++) ink.pixels[(line + by) * lineStep + along * step] = WHITE;
      });
    // The edge of the sheet has the table on one side of it.
    const isEdge = ({ at, from, to }: Stroke): boolean => {
      const places = [0.1, 0.3, 0.5, 0.7, 0.9].map((share) => from + (to - from) * share);
      const [before = 0, after = 0] = [at - letter / 2, at + letter / 2].map((side) =>
        middle(places, (along) => (step === 1 ? pixelAt(grey, along, side) : pixelAt(grey, side, along))),
      );
      return Math.min(before, after) < Math.max(before, after) * 0.7;
    };
    return taken.filter((line) => !isEdge(line)).map(({ at, from, to }) => ({ at, from, to }));
  };
  return { across: take(allAcross, allDown, rows), down: take(allDown, allAcross, columns) };
}
