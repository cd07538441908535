import { findGutter } from "./find-gutter.ts";
import {
  type Drawing,
  type Row,
  rowOf,
  rowsOf,
  type SizedLine,
  type Stroke,
  usualSize,
  withoutDropCaps,
} from "./geometry.ts";
import { withRuledTables } from "./grids.ts";
import { rowLines, rowText } from "./row-lines.ts";
import { openTable, tableLines } from "./tables.ts";

/** The share of a page's height, at its top and bottom, in which running heads stand. A page number may stand further in. */
const MARGIN = 0.1;
const DEEPEST_CUT = 24;

/** Cuts rows into columns and tables, again and again, and reads each part from top to bottom. */
function inReadingOrder(rows: Row[], across: Stroke[], depth = 0): SizedLine[] {
  const gutter = rows.length > 1 && depth < DEEPEST_CUT ? findGutter(rows) : undefined;
  if (!gutter) return rowLines(rows);
  const read = (part: Row[]): SizedLine[] => inReadingOrder(part, across, depth + 1);
  const band = rows.slice(gutter.from, gutter.to);
  const side = (isLeft: boolean): Row[] =>
    rowsOf(band.flatMap(({ words }) => words.filter(({ left }) => left < gutter.x === isLeft)));
  const middle = gutter.partsProse ? [...read(side(true)), ...read(side(false))] : tableLines(openTable(band, across));
  return [...read(rows.slice(0, gutter.from)), ...middle, ...read(rows.slice(gutter.to))];
}

export function pageLines(drawing: Drawing, height: number): SizedLine[] {
  const { words, askew, across } = withRuledTables(drawing);
  const rows = rowsOf(withoutDropCaps(words));
  const size = usualSize(words);
  // A running head is read apart, or its right half would land at the top of the second column.
  const standsApart = (row: Row | undefined, neighbour: Row | undefined): boolean =>
    !!row &&
    !!neighbour &&
    !row.words[0]?.table &&
    Math.min(row.y, height - row.y) < height * MARGIN * (/^\d+$/.test(rowText(row).text) ? 2 : 1) &&
    Math.abs(neighbour.y - row.y) > size * 1.7 &&
    (row.size <= size * 1.1 || row.y > height / 2);
  const head = standsApart(rows[0], rows[1]) ? rows.splice(0, 1) : [];
  const foot = standsApart(rows.at(-1), rows.at(-2)) ? rows.splice(-1) : [];
  const aside = askew.length > 0 ? [rowOf(askew.map((word) => ({ ...word, size, y: 0, spaced: true })))] : [];
  const apart = (part: Row[]): SizedLine[] =>
    rowLines(part).map((line) => ({ ...line, full: false, inMargin: true, size: 0 }));
  return [...apart(head), ...inReadingOrder(rows, across), ...apart(aside), ...apart(foot)];
}
