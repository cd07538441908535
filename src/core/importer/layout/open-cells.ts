import { overlapX } from "#core/importer/boxes.ts";
import { BOLD } from "#core/importer/styled.ts";
import type { PlacedWord, WordRow } from "./model.ts";
import { rowOf, wordGapsOf } from "./rows.ts";
import { isLeader } from "./runs.ts";

/** The width that a cell or a column takes. */
export interface Span {
  left: number;
  right: number;
}

/** In type sizes. Figures are cells at a narrower gap than words are. */
const NARROWEST_GAP = 0.8;
const NARROWEST_FIGURE_GAP = 0.45;
const FIGURE = /^[-+–−(]?\d[\d.,/+%"”)*-]*$|^[-–—]$/;

export const firstWord = (row: WordRow): string => row.words[0]?.text ?? "";
export const isFigureCell = ({ words }: WordRow): boolean => words.length === 1 && FIGURE.test(words[0]?.text ?? "");
export const isBoldRow = ({ words }: WordRow): boolean => words.every(({ styles }) => styles.charCodeAt(0) & BOLD);
const lowerWords = (words: PlacedWord[]): number => words.filter(({ text }) => /^\p{Ll}{2}/u.test(text)).length;

/** A justified line has wide spaces too, but all of about one width. */
function isJustified({ words, size }: WordRow): boolean {
  const gaps = wordGapsOf(words)
    .slice(1)
    .filter((gap) => gap > size * 0.12);
  const [least, most] = [Math.min(...gaps), Math.max(...gaps)];
  return gaps.length > 1 && lowerWords(words) * 3 >= words.length && most - least < Math.max(size, least) * 0.3;
}

/** The width of a space in a line of words that was stretched to its margin, where all spaces are exactly alike. */
function stretchedSpace({ words, size }: WordRow): number {
  if (words.filter(({ text }) => /\p{L}{3}/u.test(text)).length * 2 < words.length) return 0;
  const gaps = wordGapsOf(words).slice(1);
  const middle = gaps.toSorted((first, second) => first - second)[Math.floor((gaps.length - 1) / 2)] ?? 0;
  const alike = gaps.filter((gap) => Math.abs(gap - middle) < size * 0.02).length;
  return alike > 2 && alike >= gaps.length * 0.7 && middle < size * 3 ? middle + size * 0.05 : 0;
}

/** Cuts a row at its wide gaps. A bullet stays with its text. */
export function cellsIn(row: WordRow): WordRow[] {
  if (isJustified(row) || row.words.some(isLeader)) return [row];
  const cells: PlacedWord[][] = [];
  const space = stretchedSpace(row);
  wordGapsOf(row.words).forEach((gap, at) => {
    const [before, word] = [row.words[at - 1], row.words[at] as PlacedWord];
    const areFigures = FIGURE.test(word.text) && FIGURE.test(before?.text ?? "");
    const isBulleted =
      cells.at(-1)?.length === 1 && /^[•●○◦▪■□‣∙·►▶➢]$/.test(before?.text ?? "") && gap < row.size * 2.5;
    if (gap > space && gap >= row.size * (areFigures ? NARROWEST_FIGURE_GAP : NARROWEST_GAP) && !isBulleted)
      cells.push([]);
    cells.at(-1)?.push(word);
  });
  return cells.length === 1 ? [row] : cells.map(rowOf);
}

/** The columns that cells make, parted wherever white runs down past all of them. */
export function spansOf(cells: Span[]): Span[] {
  const columns: Span[] = [];
  for (const { left, right } of cells.toSorted((first, second) => first.left - second.left)) {
    const last = columns.at(-1);
    if (last && left < last.right + 1) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  return columns;
}

const met = (columns: Span[], span: Span): Span[] => columns.filter((column) => overlapX(column, span) > 0);

/** Cuts words that stand close where they belong to several columns. Heads are cut at any space, and values at a clear one. */
function cutAtColumns(cell: WordRow, columns: Span[], isHead: boolean): WordRow[] {
  const gaps = wordGapsOf(cell.words);
  const groups: PlacedWord[][] = [];
  let column: Span | undefined;
  cell.words.forEach((word, at) => {
    const own = met(columns, word).at(isHead ? 0 : -1);
    const isClear = (gaps[at] as number) > cell.size * 0.4 || (own && Math.abs(word.left - own.left) < 0.5);
    const opens = at === 0 || (!!own && !!column && own !== column && (isHead || isClear));
    if (opens) groups.push([]);
    if (opens || !column) column = own;
    groups.at(-1)?.push(word);
  });
  return groups.map(rowOf);
}

/** A row's cells as they sort into the columns, or nothing if the row runs across them. */
export function fitted(cells: WordRow[], columns: Span[], mayBeHead: boolean): WordRow[] | undefined {
  const parts = cells.flatMap((cell) => {
    if (met(columns, cell).length < 2) return [cell];
    const isTitle =
      cells.length === 1 &&
      wordGapsOf(cell.words)
        .slice(1)
        .every((gap) => gap < cell.size * 0.4);
    const isWordy = !isBoldRow(cell) && lowerWords(cell.words) * 3 >= cell.words.length;
    return isTitle || (isWordy && cells.length === 1) ? [cell] : cutAtColumns(cell, columns, mayBeHead && !isWordy);
  });
  // A long cell may reach into the next column where that column's own cell is short.
  const clipped = parts.map((part, at) => {
    const [first, second, third] = met(columns, part);
    if (!first || !second || third) return part;
    const [before, after] = [parts[at - 1], parts[at + 1]];
    if (after && overlapX(after, second) > 0) return { ...part, right: first.right };
    return before && overlapX(before, first) > 0 ? { ...part, left: second.left } : part;
  });
  const keepsColumns = spansOf([...columns, ...clipped]).length >= columns.length;
  return keepsColumns && clipped.every((part) => met(columns, part).length < 2) ? clipped : undefined;
}
