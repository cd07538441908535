import { groupLines } from "#core/importer/line.ts";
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
export const NARROWEST_GUTTER = 0.8;
/** In letters a line, on average. Cells of a table are shorter. */
const SHORTEST_PROSE = 19;

export function standsApart(row: Row, above: Row): boolean {
  return row.y - above.y >= row.size * 1.55;
}

function isProse(column: Word[] | undefined, rows: number): boolean {
  const letters = column?.reduce((sum, { text, table }) => sum + (table ? SHORTEST_PROSE * 2 : text.length + 1), 0);
  return (letters ?? 0) >= rows * SHORTEST_PROSE;
}

/** How many of the two columns that meet at `x` are prose. */
function proseSides(rows: Row[], x: number): number {
  const columns = columnsOf(rows.flatMap(({ words }) => words));
  const next = columns.findIndex(([first]) => (first?.left ?? 0) >= x);
  const [left, right] = [rows.filter((row) => row.left < x), rows.filter((row) => row.right > x)];
  return Number(isProse(columns[next - 1], left.length)) + Number(isProse(columns[next], right.length));
}

function isWideTable(rows: Row[], x: number): boolean {
  const crosses = rows.some(({ left }) => left < x) && rows.some(({ right }) => right > x);
  return crosses && columnsOf(rows.flatMap(({ words }) => words)).length > 3 && proseSides(rows, x) === 0;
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

/** What a strip that no word of rows `start` to just before `end` crosses is, if anything. */
export function judge(rows: Row[], x: number, start: number, end: number): Gutter | undefined {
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

  const judgeBeside = (from: number, to: number): Gutter | undefined =>
    from > band.length - to ? judge(rows, x, start, start + from) : judge(rows, x, start + to, end);
  if (proseSides(band, x) === 2) {
    // A table across the page may happen to have a gap where the columns above it have theirs.
    const slabs = groupLines(band, (row, slab) => !standsApart(row, slab.at(-1) as Row));
    const tables = slabs.filter((slab) => isWideTable(slab, x)).flat();
    if (tables.length > 1) return judgeBeside(band.indexOf(tables[0] as Row), band.indexOf(tables.at(-1) as Row) + 1);
    return { x, from: start, to: end, partsProse: true };
  }
  const textSize = usualSize(band.flatMap(({ words }) => words));
  const heading = band.findIndex(({ size }) => size > textSize * 1.15);
  if (heading >= 0) return judgeBeside(heading, heading + 1);

  // A short line above or below a table is not part of it.
  const overlaps = (index: number): boolean =>
    (band[index + 1]?.y ?? Infinity) - (band[index]?.y ?? -Infinity) < textSize * 0.8;
  const [from, to] = [firstRight - Number(overlaps(firstRight - 1)), lastRight + 1 + Number(overlaps(lastRight))];
  const table = band.slice(from, to);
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
  return { x, from: start + from, to: start + to, partsProse: false };
}
