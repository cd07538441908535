import { middleX, overlapX } from "#core/importer/boxes.ts";
import { endsSentence, isCapitals } from "#core/importer/line.ts";
import type { Stroke } from "#core/importer/read/page.ts";
import type { PlacedWord, WordRow } from "./model.ts";
import { cellsIn, firstWord, fitted, isBoldRow, isFigureCell, type Span, spansOf } from "./open-cells.ts";
import { HALF_STEP, ROW_SPACE, rowStarts } from "./open-rows.ts";
import { rowText } from "./rows.ts";
import { isLeader, isMarker, isProse } from "./runs.ts";
import type { TableCell } from "./table-lines.ts";

/** A table without a grid, made of the rows `from` to just before `to`. */
export interface OpenTable {
  from: number;
  to: number;
  cells: TableCell[][];
  /** False where some of its words would not sort into its columns. */
  isSure: boolean;
}

/** Whether the lines above and below the gaps are sentences that only happen to have wide spaces. */
function isRunningText(lines: WordRow[][]): boolean {
  const parted = lines.filter(({ length }) => length > 1);
  const isList = parted.every(
    ([first, , third]) =>
      !third &&
      first?.words.length === 1 &&
      isMarker(first.words[0] as PlacedWord) &&
      !/^\d+(?:\.\d+)+/.test(firstWord(first)),
  );
  const isLower = (cell: WordRow): boolean => /^\p{Ll}{2}/u.test(firstWord(cell));
  const wrapped = parted.filter(
    (cells) => cells.every(isLower) || (parted.length < 3 && cells.length < 3 && isLower(cells[0] as WordRow)),
  );
  return isList || (wrapped.length * 2 >= parted.length && lines.some((cells) => cells.some(isProse)));
}

/** In most columns, cells share their left edge, their right edge or their middle. */
function isAligned(lines: WordRow[][], columns: Span[], size: number): boolean {
  const edges: ((cell: Span) => number)[] = [({ left }) => left, ({ right }) => right, middleX];
  const parted = lines.filter(({ length }) => length > 1);
  const filled = columns
    .slice(1)
    .map((column) => parted.flatMap((cells) => cells.filter((cell) => overlapX(cell, column) > 0)))
    .filter(({ length }) => length > 1);
  const aligned = filled.filter((own) =>
    edges.some((edgeOf) =>
      own.some((cell, at) => at > 0 && Math.abs(edgeOf(cell) - edgeOf(own[at - 1] as Span)) < size * 0.4),
    ),
  );
  return aligned.length * 2 > filled.length;
}

/** The lines of a table as it grows: each is a row of the page, cut into cells. */
interface Growth {
  from: number;
  lines: WordRow[][];
  columns: Span[];
}

const stepTo = (rows: WordRow[], index: number, size: number): number =>
  ((rows[index] as WordRow).y - (rows[index - 1] as WordRow).y) / size;

/** Takes the rows below the seed for as long as they keep to its columns. Lone cells count once a full row follows them. */
function grownDown(rows: WordRow[], seed: number, pitch: number): Growth {
  const { size } = rows[seed] as WordRow;
  const lines = [cellsIn(rows[seed] as WordRow)];
  let columns = spansOf(lines.flat());
  let kept = 1;
  for (let index = seed + 1; index < rows.length && lines.length - kept < 3; index++) {
    const [row, step, labels] = [rows[index] as WordRow, stepTo(rows, index, size), columns[0] as Span];
    if (step > 3.2 || row.size > size * 1.15 || row.words.some(isLeader)) break;
    const isTight = step < pitch * ROW_SPACE;
    // A remark in brackets may run on under the other columns, and belongs to the name above it.
    const isRemark =
      kept > 1 &&
      isTight &&
      (firstWord(row).startsWith("(") || rowText(row).text.endsWith(")")) &&
      row.left < labels.right;
    const cells =
      fitted(cellsIn(row), columns, kept === 1) ?? (isRemark ? [{ ...row, right: labels.right }] : undefined);
    const last = lines[kept - 1] as WordRow[];
    const isSetAsHead =
      (isBoldRow(row) && !last.every(isBoldRow)) ||
      (last.filter(isFigureCell).length > 3 && !cells?.some(isFigureCell));
    const opensAnother = (kept > 1 || last.some(isFigureCell)) && (step > 1.9 || lines.length > kept) && isSetAsHead;
    if (!cells || opensAnother) break;
    const isLabel = (cells[0] as WordRow).left < labels.right && step > HALF_STEP;
    const carriesOn = kept === lines.length && (isLabel ? isTight && /^[\p{Ll}(]/u.test(firstWord(row)) : step < 2);
    lines.push(cells);
    if (cells.length > 1 || carriesOn) {
      columns = spansOf([...columns, ...lines.slice(kept).flat()]);
      kept = lines.length;
    }
  }
  return { from: seed, lines: lines.slice(0, kept), columns };
}

/** Takes the lines of the head, which may stand above the first row that shows the columns. */
function grownUp(rows: WordRow[], table: Growth, floor: number, pitch: number): Growth {
  let { from, lines, columns } = table;
  const { size } = rows[from] as WordRow;
  for (; from > floor && table.from - from < 3; from--) {
    const [row, step] = [rows[from - 1] as WordRow, stepTo(rows, from, size)];
    const cells = step < 2 && row.size < size * 1.15 ? fitted(cellsIn(row), columns, true) : undefined;
    if (!cells) break;
    const { text } = rowText(row);
    const isTitle =
      (row.left < (columns[0] as Span).right && step > HALF_STEP) ||
      (isCapitals(text) && !isCapitals(rowText(rows[from] as WordRow).text));
    if (cells.length > 1 ? endsSentence(text) : isTitle || step >= pitch * ROW_SPACE) break;
    lines = [cells, ...lines];
    columns = spansOf([...columns, ...cells]);
  }
  return { from, lines, columns };
}

/** Sorts the lines into rows of cells, unless they turn out to be text. */
function asTable({ from, lines, columns }: Growth, across: Stroke[], pitch: number): OpenTable | undefined {
  const baselines = lines.map(([first]) => first as WordRow);
  const { size } = baselines[0] as WordRow;
  const isStaggered = baselines.some((_, index) => index > 0 && stepTo(baselines, index, size) < HALF_STEP);
  const places = lines.map((line) => line.map((cell) => columns.findIndex((column) => overlapX(column, cell) > 0)));
  const parted = places.filter((own) => new Set(own).size > 1).length;
  if (columns.length < 2 || isRunningText(lines)) return undefined;
  if (isStaggered ? lines.length < 4 : parted < 2 || !isAligned(lines, columns, size)) return undefined;

  const starts = rowStarts(lines, columns, across, pitch);
  const cells: TableCell[][] = [];
  const clashes: WordRow[] = [];
  lines.forEach((line, index) => {
    if (starts[index]) cells.push(columns.map(() => []));
    const own = places[index] as number[];
    line.forEach((cell, at) => {
      if (own[at] === own[at - 1]) clashes.push(cell);
      cells.at(-1)?.[own[at] as number]?.push(...cell.words);
    });
  });
  const figures = clashes.filter(isFigureCell).length;
  if (cells.length < 2 || clashes.length - figures >= parted) return undefined;
  return { from, to: from + lines.length, cells, isSure: figures < 2 };
}

/** Finds the tables among the rows of one column, where only white or lines across part the cells. */
export function findOpenTables(rows: WordRow[], across: Stroke[], pitch: number): OpenTable[] {
  const tables: OpenTable[] = [];
  for (let index = 0; index < rows.length; index++) {
    const [row, next] = [rows[index] as WordRow, rows[index + 1]];
    const isStaggered = !!next && next.y - row.y < row.size * HALF_STEP && overlapX(row, next) < -row.size;
    const [cells, cellsBelow] = [cellsIn(row), next ? cellsIn(next) : []];
    const isNumberedHeading = cells.length === 2 && isMarker(row.words[0] as PlacedWord) && isBoldRow(row);
    if ((cells.length < 2 && !isStaggered) || isNumberedHeading) continue;
    // Heads may stand too close to show the columns, which the row below them then does.
    const isCrowded = cellsBelow.length > 1 && (fitted(cells, spansOf(cellsBelow), true)?.length ?? 0) > cells.length;
    if (isCrowded && next && next.y - row.y < row.size * 2) continue;
    const table = asTable(grownUp(rows, grownDown(rows, index, pitch), tables.at(-1)?.to ?? 0, pitch), across, pitch);
    if (table) tables.push(table);
    index = Math.max(index, (table?.to ?? 0) - 1);
  }
  return tables;
}
