import { overlapX } from "#core/importer/boxes.ts";
import { startsLower } from "#core/importer/line.ts";
import type { Stroke } from "#core/importer/read/page.ts";
import type { WordRow } from "./model.ts";
import { firstWord, isBoldRow, isFigureCell, type Span } from "./open-cells.ts";

/** In type sizes. Cells set in the middle of their row's height stand this close to the lines of their neighbours. */
export const HALF_STEP = 0.85;
/** A step this much longer than the one between the lines of a cell parts rows. */
export const ROW_SPACE = 1.17;

const UNFINISHED = /(?:^(?:of|and|or|the|to|with|in|on|for|[aiouwz]|lub|oraz|na|do|od|ze|po|bez)|[,&/-])$/;

/** Which lines of a table without a grid begin a row: those below a stroke or a space, or with new values. */
export function rowStarts(lines: WordRow[][], columns: Span[], across: Stroke[], pitch: number): boolean[] {
  const baselines = lines.map(([first]) => first as WordRow);
  const steps = baselines.map(({ y, size }, index) => (y - (baselines[index - 1]?.y ?? -Infinity)) / size);
  const halfSteps = steps.filter((step) => step < HALF_STEP);
  const isStaggered = halfSteps.length > 0;
  const tightest = isStaggered ? Math.min(pitch, 2 * Math.max(...halfSteps)) : Math.min(pitch, ...steps);
  const strokes = across.filter(
    ({ from, to }) => from < (columns[1] as Span).left && to > (columns.at(-1) as Span).left,
  );
  const parted = baselines.map(
    ({ y }, index) =>
      (steps[index] as number) > tightest * ROW_SPACE ||
      strokes.some(({ at }) => at > (baselines[index - 1]?.y ?? y) && at < y),
  );
  const wraps = lines.some((cells) => cells.some((cell) => startsLower(firstWord(cell))));
  const isSpaced = isStaggered || (wraps && parted.filter(Boolean).length > 2);
  const headLines = lines.findIndex((cells) => !cells.every(isBoldRow) || cells.some(isFigureCell));

  /** The last cell so far in each column of the open row. */
  let open: (WordRow | undefined)[] = [];
  return lines.map((cells, index) => {
    const own = columns.map((column) => cells.find((cell) => overlapX(cell, column) > 0));
    const [label, lastLabel] = [own[0], open[0]?.words.at(-1)?.text];
    const carriesOn = !label || /^[\p{Ll}(]/u.test(firstWord(label)) || UNFINISHED.test(lastLabel ?? "");
    const isWhole = !own.includes(undefined) && !cells.slice(1).some((cell) => startsLower(firstWord(cell)));
    const opens = !carriesOn && (isSpaced ? !!lastLabel && isWhole : cells.length > 1 || !lastLabel);
    // A figure is never wrapped, so another beneath it belongs to the next row.
    const hasNewFigure = own.some(
      (cell, at) =>
        cell &&
        isFigureCell(cell) &&
        open[at] &&
        (at > 0 || isFigureCell(open[at])) &&
        cells.length > 1 &&
        !/[-–]$/.test(firstWord(open[at])) &&
        (isFigureCell(open[at]) || index === headLines),
    );
    const starts =
      !!parted[index] ||
      (index >= headLines && (opens || hasNewFigure || (index === headLines && !isStaggered && cells.length > 1)));
    open = own.map((cell, at) => cell ?? (starts ? undefined : open[at]));
    return starts;
  });
}
