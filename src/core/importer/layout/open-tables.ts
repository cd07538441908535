import { endsSentence, startsLower } from "#core/importer/line.ts";
import type { Stroke } from "#core/importer/read/page.ts";
import { BOLD } from "#core/importer/styled.ts";
import { middleX, overlapX } from "./geometry.ts";
import type { PlacedWord, WordRow } from "./model.ts";
import { gapsOf, rowOf } from "./rows.ts";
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

interface Span {
  left: number;
  right: number;
}

/** In type sizes. Figures are cells at a narrower gap than words are. */
const NARROWEST_GAP = 0.8;
const NARROWEST_FIGURE_GAP = 0.45;
const FIGURE = /^[-+–−(]?\d[\d.,/+%"”)*-]*$|^[-–—]$/;

const isBoldWord = ({ styles }: PlacedWord): boolean => (styles.charCodeAt(0) & BOLD) !== 0;
const opening = (row: WordRow): string => row.words[0]?.text ?? "";

/** A justified line has wide spaces too, but all of about one width. */
function isJustified({ words, size }: WordRow): boolean {
  const gaps = gapsOf(words)
    .slice(1)
    .filter((gap) => gap > size * 0.12);
  const lower = words.filter(({ text }) => /^\p{Ll}{2}/u.test(text)).length;
  return (
    gaps.length > 1 &&
    lower * 3 >= words.length &&
    Math.max(...gaps) - Math.min(...gaps) < Math.max(size * 0.3, Math.min(...gaps) * 0.3)
  );
}

/** Cuts a row at its wide gaps. A list's marker stays with its text. */
function cellsIn(row: WordRow): WordRow[] {
  if (isJustified(row) || row.words.some(isLeader)) return [row];
  const cells: PlacedWord[][] = [];
  gapsOf(row.words).forEach((gap, at) => {
    const [before, word] = [row.words[at - 1], row.words[at] as PlacedWord];
    const areFigures = FIGURE.test(word.text) && FIGURE.test(before?.text ?? "");
    const isBulleted =
      cells.at(-1)?.length === 1 && /^[•●○◦▪■□‣∙·►▶➢]$/.test(before?.text ?? "") && gap < row.size * 2.5;
    
    if (gap >= row.size * (areFigures ? NARROWEST_FIGURE_GAP : NARROWEST_GAP) && !isBulleted ) cells.push([]);
    cells.at(-1)?.push(word);
  });
  return cells.map(rowOf);
}

function merged(spans: Span[]): Span[] {
  const columns: Span[] = [];
  for (const { left, right } of spans.toSorted((first, second) => first.left - second.left)) {
    const last = columns.at(-1);
    if (last && left < last.right + 1) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  return columns;
}

const met = (columns: Span[], span: Span): Span[] => columns.filter((column) => overlapX(column, span) > 0);

/** A row's cells, cut further where heads stand close together, or nothing if the row runs across the columns. */
function fitted(cells: WordRow[], columns: Span[]): WordRow[] | undefined {
  const parts = cells.flatMap((cell) => {
    if (met(columns, cell).length < 2) return [cell];
    const own = cell.words.map((word) => met(columns, word));
    const isHeads =
      cell.words.every(isBoldWord) ||
      cell.words.filter(({ text }) => /^\p{Ll}{2}/u.test(text)).length * 3 < cell.words.length;
    const isTitle =
      cells.length === 1 &&
      gapsOf(cell.words)
        .slice(1)
        .every((gap) => gap < cell.size * 0.4);
    if (!isHeads || isTitle || own.some(({ length }) => length > 1)) return [cell];
    const groups: PlacedWord[][] = [];
    let column: Span | undefined;
    cell.words.forEach((word, at) => {
      const next = own[at]?.[0];
      if (at === 0 || (next && column && next !== column)) groups.push([]);
      column = next ?? column;
      groups.at(-1)?.push(word);
    });
    return groups.map(rowOf);
  });
  const keepsColumns = merged([...columns, ...parts]).length >= columns.length;
  return keepsColumns && parts.every((part) => met(columns, part).length < 2) ? parts : undefined;
}

/** Whether the lines above and below the gaps are sentences that only happen to have wide spaces. */
function isRunningText(lines: WordRow[][]): boolean {
  const parted = lines.filter(({ length }) => length > 1);
  const isList = parted.every(
    ([first, , third]) =>
      !third &&
      first?.words.length === 1 &&
      isMarker(first.words[0] as PlacedWord) &&
      !/^\d+(?:\.\d+)+/.test(opening(first)),
  );
  const wrapped = parted.filter((cells) => cells.every((cell) => /^\p{Ll}{2}/u.test(opening(cell))));
  return isList || (wrapped.length * 2 >= parted.length && lines.some((cells) => cells.some(isProse)));
}

/** Cells of a column share their left edge, their right edge or their middle. */
function isAligned(lines: WordRow[][], columns: Span[], size: number): boolean {
  return columns.slice(1).some((column) => {
    const own = lines.flatMap((cells) => (cells.length > 1 ? cells.filter((cell) => overlapX(cell, column) > 0) : []));
    const edges: ((cell: Span) => number)[] = [({ left }) => left, ({ right }) => right, middleX];
    return edges.some((edgeOf) =>
      own.some((cell, at) => at > 0 && Math.abs(edgeOf(cell) - edgeOf(own[at - 1] as Span)) < size * 0.4),
    );
  });
}

/** Which lines begin a row of the table: those below a stroke or a space, or else those with a new first cell. */
function rowStarts(rows: WordRow[], lines: WordRow[][], columns: Span[], across: Stroke[], pitch: number): boolean[] {
  const steps = rows.map(({ y, size }, index) => (y - (rows[index - 1]?.y ?? -Infinity)) / size);
  // Cells set in the middle of their row's height stand between the lines of their neighbours.
  const halfSteps = steps.filter((step) => step < 0.85);
  const tightest = halfSteps.length > 0 ? Math.min(pitch, 2 * Math.max(...halfSteps)) : Math.min(pitch, ...steps);
  const [first, last] = [columns[0] as Span, columns.at(-1) as Span];
  const strokes = across.filter(({ from, to }) => from < (columns[1] as Span).left && to > last.left);
  const parted = rows.map(
    ({ y }, index) =>
      (steps[index] as number) > tightest * 1.17 || strokes.some(({ at }) => at > (rows[index - 1]?.y ?? y) && at < y),
  );
  const isSpaced = parted.filter(Boolean).length > (halfSteps.length > 0 ? 1 : 2);
  let label = "";
  return lines.map((cells, index) => {
    const own = cells.find((cell) => overlapX(cell, first) > 0);
    const carriesOn =
      !own || startsLower(opening(own)) || /^\(/.test(opening(own)) || /(?:^\p{Ll}{1,3}|[,&/-])$/u.test(label);
    const isWhole = cells.length === columns.length && !cells.slice(1).some((cell) => startsLower(opening(cell)));
    const figures = cells.filter((cell) => FIGURE.test(opening(cell)) && cell.words.length === 1).length;
    const isHeadLine =
      index > 0 &&
      [...cells, ...(lines[index - 1] ?? [])].every(({ words }) => words.every(isBoldWord)) &&
      figures === 0 &&
      !lines[index - 1]?.some((cell) => overlapX(cell, first) > 0);
    const opens =
      halfSteps.length > 0 || isSpaced
        ? !carriesOn && label !== "" && isWhole
        : !carriesOn && (cells.length > 1 || label === "");
    const starts =
      !!parted[index] ||
      (!isHeadLine &&
        (opens || (figures > 1 && halfSteps.length === 0) || (isWhole && figures > 0 && !!own && label !== "")));
    label = own?.words.at(-1)?.text ?? (starts ? "" : label);
    return starts;
  });
}

/** Grows a table from a row with gaps, down and then up, for as long as the rows keep to its columns. */
function tableFrom(
  rows: WordRow[],
  seed: number,
  floor: number,
  across: Stroke[],
  pitch: number,
): OpenTable | undefined {
  const { size } = rows[seed] as WordRow;
  const lines = [cellsIn(rows[seed] as WordRow)];
  let columns = merged(lines.flat());
  const step = (index: number): number => ((rows[index] as WordRow).y - (rows[index - 1] as WordRow).y) / size;
  const isInFirstColumn = (cells: WordRow[]): boolean =>
    cells.length === 1 && (cells[0] as WordRow).left < (columns[0] as Span).right;
  let kept = 1;
  for (let index = seed + 1; index < rows.length; index++) {
    const row = rows[index] as WordRow;
    const cells = step(index) < 3.2 && row.size < size * 1.15 ? fitted(cellsIn(row), columns) : undefined;
    // Below a space, a bold row is the head of another table.
    const isNewHead =
      kept > 1 && step(index) > 1.9 && row.words.every(isBoldWord) && !rows[index - 1]?.words.every(isBoldWord);
    if (!cells || isNewHead || row.words.some(isLeader) || lines.length - kept > 2) break;
    lines.push(cells);
    const isTight = step(index) < pitch * 1.17;
    const carriesOn =
      kept === lines.length - 1 &&
      (isInFirstColumn(cells) && step(index) > 0.85 ? isTight && /^[\p{Ll}(]/u.test(opening(row)) : step(index) < 2);
    if (cells.length > 1 || carriesOn) {
      kept = lines.length;
      columns = merged(lines.flat());
    }
  }
  lines.length = kept;
  let from = seed;
  while (from > floor && seed - from < 3 && step(from) < 2) {
    const row = rows[from - 1] as WordRow;
    const cells = row.size < size * 1.15 ? fitted(cellsIn(row), columns) : undefined;
    const isTight = step(from) < pitch * 1.17;
    if (!cells || (cells.length === 1 && (!isTight || (isInFirstColumn(cells) && step(from) > 0.85)))) break;
    if (cells.length > 1 && endsSentence(row.words.at(-1)?.text ?? "")) break;
    lines.unshift(cells);
    columns = merged(lines.flat());
    from--;
  }
  const parted = lines.filter(({ length }) => length > 1).length;
  const own = rows.slice(from, from + lines.length);
  const isStaggered = own.some((_, index) => index > 0 && step(from + index) < 0.85);
  if (columns.length < 2 || isRunningText(lines)) return undefined;
  if (isStaggered ? lines.length < 4 : parted < 2 || !isAligned(lines, columns, size)) return undefined;

  const starts = rowStarts(own, lines, columns, across, pitch);
  const cells: TableCell[][] = [];
  let clashes = 0;
  lines.forEach((line, index) => {
    if (starts[index]) cells.push(columns.map(() => []));
    const places = line.map((cell) => columns.findIndex((column) => overlapX(column, cell) > 0));
    clashes += places.filter(
      (place, at) => place === places[at - 1] && FIGURE.test(opening(line[at] as WordRow)),
    ).length;
    line.forEach((cell, at) => {
      cells.at(-1)?.[places[at] as number]?.push(...cell.words);
    });
  });
  return cells.length > 1 ? { from, to: from + lines.length, cells, isSure: clashes < 2 } : undefined;
}

/** Finds the tables among the rows of one column, where only white or lines across part the cells. */
export function findOpenTables(rows: WordRow[], across: Stroke[], pitch: number): OpenTable[] {
  const tables: OpenTable[] = [];
  for (let index = 0; index < rows.length; index++) {
    const [row, next] = [rows[index] as WordRow, rows[index + 1]];
    const isStaggered = !!next && next.y - row.y < row.size * 0.85 && overlapX(row, next) < -row.size;
    const [cells, cellsBelow] = [cellsIn(row), next ? cellsIn(next) : []];
    if (cells.length < 2 && !isStaggered) continue;
    // Heads may stand too close to show the columns, which the row below them then does.
    const isCrowded = cellsBelow.length > 1 && (fitted(cells, merged(cellsBelow))?.length ?? 0) > cells.length;
    if (isCrowded && next && next.y - row.y < row.size * 2) continue;
    const table = tableFrom(rows, index, tables.at(-1)?.to ?? 0, across, pitch);
    if (table) tables.push(table);
    index = Math.max(index, (table?.to ?? 0) - 1);
  }
  return tables;
}
