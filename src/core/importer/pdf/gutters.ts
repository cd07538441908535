import { listMarker } from "#core/importer/structure/list-markers.ts";
import { columnsOf, type Row, usualSize, type Word } from "./geometry.ts";

/** A strip of white that runs down rows `from` to just before `to`, through `x`. */
export interface Gutter {
  x: number;
  from: number;
  to: number;
  /** It parts columns of prose, and not a table's. */
  partsProse: boolean;
}

/** In type sizes. */
const NARROWEST_GUTTER = 0.8;
/** In letters a line, on average. Cells of a table are shorter. */
const SHORTEST_PROSE = 19;
const MOST_CANDIDATES = 16;

function isProse(column: Word[] | undefined, rows: number): boolean {
  const letters = column?.reduce((sum, { text, table }) => sum + (table ? SHORTEST_PROSE * 2 : text.length + 1), 0);
  return (letters ?? 0) >= rows * SHORTEST_PROSE;
}

/** Justified lines have wide spaces too, but all of one width. */
function isJustified({ words }: Row): boolean {
  const spaces = words.slice(1).map(({ left }, index) => left - (words[index] as Word).right);
  return (
    spaces.length > 1 &&
    Math.max(...spaces) - Math.min(...spaces) < 0.5 &&
    words.some(({ text }) => /^\p{Ll}{3}/u.test(text))
  );
}

function judge(rows: Row[], x: number, start: number, end: number): Gutter | undefined {
  const band = rows.slice(start, end);
  const sides = band.map(({ words }) => ({
    left: words.findLast(({ left }) => left < x),
    right: words.find(({ left }) => left >= x),
  }));
  const lefts = sides.flatMap(({ left }) => left ?? []);
  const rights = sides.flatMap(({ right }) => right ?? []);
  if (lefts.length < 2 || rights.length === 0) return undefined;
  const white =
    (Math.min(...rights.map(({ left }) => left)) - Math.max(...lefts.map(({ right }) => right))) /
    Math.min(...band.map(({ size }) => size));
  const [firstRight, lastRight] = [sides.findIndex(({ right }) => right), sides.findLastIndex(({ right }) => right)];
  // Wide spaces may fall one under another twice, but a gutter is wider or longer than that.
  if (white < (Math.min(lefts.length, rights.length) > 3 ? NARROWEST_GUTTER : 1.4)) return undefined;
  if (firstRight > sides.findLastIndex(({ left }) => left)) return undefined;

  const columns = columnsOf(band.flatMap(({ words }) => words));
  const next = columns.findIndex(([first]) => (first?.left ?? 0) >= x);
  if (isProse(columns[next - 1], lefts.length) && isProse(columns[next], rights.length))
    return { x, from: start, to: end, partsProse: true };

  // A short line above or below a table is not part of it.
  const table = band.slice(firstRight, lastRight + 1);
  const labelled = table.filter(({ left }) => left < x);
  const isList = labelled.every(
    ({ words: [first, second] }) => !!listMarker(`${first?.text} x`) && (second?.left ?? x) >= x,
  );
  if (
    labelled.length < 2 ||
    rights.length < 2 ||
    isList ||
    labelled.some(isJustified) ||
    table.some(({ words }) => words[0]?.table)
  )
    return undefined;
  return { x, from: start + firstRight, to: start + lastRight + 1, partsProse: false };
}

/** A heading under both columns begins new ones. They end level above it or start level below, unlike a picture's. */
function isBanner(rows: Row[], index: number, x: number, textSize: number): boolean {
  const [above, row] = [rows[index - 1], rows[index] as Row];
  if (!above || row.right > x || row.size < textSize * 1.12 || row.y - above.y < row.size * 1.5) return false;
  const areLevel = (near: Row[], lines: number): boolean | undefined => {
    const [left, right] = [near.find(({ left }) => left < x), near.find(({ right }) => right > x)];
    return left && right && Math.abs(left.y - right.y) < textSize * lines;
  };
  return areLevel(rows.slice(index + 1), 1.5) ?? areLevel(rows.slice(0, index).reverse(), 6) ?? false;
}

/** Where words most often begin after a wide space or an indent. */
function likelyEdges(rows: Row[]): number[] {
  const margin = Math.min(...rows.map(({ left }) => left));
  const votes = new Map<number, number>();
  for (const { words } of rows) {
    words.forEach(({ left, size }, index) => {
      if (left - (words[index - 1]?.right ?? margin) < size * NARROWEST_GUTTER) return;
      votes.set(Math.floor(left), (votes.get(Math.floor(left)) ?? 0) + 1);
    });
  }
  return [...votes]
    .sort((first, second) => second[1] - first[1])
    .slice(0, MOST_CANDIDATES)
    .map(([edge]) => edge);
}

/** The gutter to cut at first: the longest between columns of prose, else the longest in a table. */
export function findGutter(rows: Row[]): Gutter | undefined {
  const weight = (gutter: Gutter | undefined): number =>
    gutter ? gutter.to - gutter.from + (gutter.partsProse ? rows.length : 0) : 0;
  const textSize = usualSize(rows.flatMap(({ words }) => words));
  let best: Gutter | undefined;
  for (const edge of likelyEdges(rows)) {
    const x = edge - 2;
    let start = 0;
    for (let index = 0; index <= rows.length; index++) {
      const crosses = rows[index]?.words.some(({ left, right, size }) => left < x && right > x - size * 0.4) ?? true;
      if (!crosses && !isBanner(rows, index, x, textSize)) continue;
      const mayWin = index - start > 1 && index - start + rows.length > weight(best);
      const found = mayWin ? judge(rows, x, start, index) : undefined;
      if (weight(found) > weight(best)) best = found;
      start = index + 1;
    }
  }
  return best;
}
