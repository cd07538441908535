import { boxAround } from "#core/importer/boxes.ts";
import { joinLines } from "#core/importer/structure/join-lines.ts";
import { isSectionsOnly } from "#core/importer/structure/section-numbers.ts";
import { BOLD, join, restyle, type Styled, styled, without } from "#core/importer/styled.ts";
import { columnLines } from "./column-lines.ts";
import { usual, usualSize } from "./geometry.ts";
import type { PlacedLine, PlacedWord } from "./model.ts";
import { rowsOf, rowText } from "./rows.ts";

/** The words of a cell. A merged cell is the same array in every place that it covers. */
export type TableCell = PlacedWord[];

const cellText = (cell: TableCell): Styled => joinLines(rowsOf(cell).map(rowText));
const wordsOf = (cells: TableCell[]): PlacedWord[] => [...new Set(cells)].flat();
const isBold = (text: Styled): boolean => without(text, BOLD).text.trim() === "";

function rowLine(cells: TableCell[], texts: Styled[], gap: number): PlacedLine {
  const words = wordsOf(cells);
  return {
    ...join(texts, "\t"),
    role: "row",
    gap,
    full: false,
    at: boxAround(words),
    type: { size: usualSize(words) },
  };
}

/** The column that holds section numbers or side headings, if the other one holds their text. */
function marginColumn(table: TableCell[][], texts: Styled[][]): number | undefined {
  if (table[0]?.length !== 2) return undefined;
  return [0, 1].find((column) => {
    const labels = texts.map((cells) => cells[column]?.text ?? "").filter(Boolean);
    const [own, other] = [column, 1 - column].map((at) => table.flatMap((cells) => cells[at] ?? [])) as [
      TableCell,
      TableCell,
    ];
    const numbered = labels.filter(isSectionsOnly).length;
    if (numbered > 0 && numbered >= labels.length / 2)
      return table.some((cells) => (cells[1 - column]?.length ?? 0) > 3);
    return column === 0 && usualSize(own) > usualSize(other) * 1.1 && other.length > labels.length * 25;
  });
}

/** Beside a margin of numbers or headings, a cell keeps its paragraphs and headings. */
function unfolded(table: TableCell[][], texts: Styled[][], column: number): PlacedLine[] {
  const measure = boxAround(table.flatMap((cells) => cells[1 - column] ?? []));
  return table.flatMap((cells, index): PlacedLine[] => {
    const [label, above] = [texts[index]?.[column], table[index - 1]];
    const lines =
      cells[1 - column] === above?.[1 - column] ? [] : columnLines(rowsOf(cells[1 - column] ?? []), measure);
    if (!label?.text || cells[0] === cells[1] || cells[column] === above?.[column]) return lines;
    if (index === 0 && !isSectionsOnly(label.text) && cells.flat().length < 8)
      return [{ ...rowLine(cells, [], 1), ...join(texts[index] ?? [], " · "), role: "column-heads" }];
    return [
      { ...rowLine([cells[column] ?? []], [label], 1), role: undefined },
      ...lines.map((line, place) => (place === 0 && isSectionsOnly(label.text) ? { ...line, gap: 0 } : line)),
    ];
  });
}

/** A head of two rows has cells that span columns above the heads of those columns. */
function hasTwoRowHead([first = [], second = [], third]: TableCell[][]): boolean {
  const spans = first.map((cell, at) => cell.length > 0 && (cell === first[at - 1] || cell === first[at + 1]));
  const isSubdivided = spans.some((isWide, at) => isWide && spans[at + 1] && second[at] !== second[at + 1]);
  return (
    !!third &&
    isSubdivided &&
    first.every((cell, at) => spans[at] || cell === second[at] || !cell.length || !second[at]?.length)
  );
}

/** The first row is no head if it is set like the others and holds figures where they do. */
function hasHead(table: TableCell[][], texts: Styled[][]): boolean {
  const [first = [], ...rest] = texts;
  const fontOf = (rows: TableCell[][]): string | undefined => usual(rows.flat(2), ({ font }) => font);
  const isBoldRow = (row: Styled[]): boolean => row.every(isBold);
  // A chart has no words in its corner, or only the upright name of its axis.
  if (
    rest.length === 0 ||
    (table[0]?.[0] ?? []).every(({ angle }) => angle) ||
    (isBoldRow(first) && !rest.every(isBoldRow))
  )
    return true;
  if (fontOf(table.slice(0, 1)) !== fontOf(table.slice(1)) && first.every(({ text }) => text.length < 30)) return true;
  const isFigure = (cell: Styled | undefined): boolean => /\d/.test(cell?.text.slice(0, 3) ?? "");
  const countsUp =
    first.length > 3 && first.slice(2).every(({ text }, at) => Number(text) === Number(first[at + 1]?.text) + 1);
  return countsUp || !first.some((cell, at) => (isFigure(cell) && isFigure(rest[0]?.[at])) || cell.text.length > 60);
}

/** Writes rows of cells as lines, the first of which is the table's head. */
export function tableLines(source: TableCell[][]): PlacedLine[] {
  const [top = []] = source;
  // A title that spans the whole table stands above it.
  if (source.length > 2 && top.length > 1 && new Set(top).size === 1 && new Set(source[1]).size > 1)
    return [...columnLines(rowsOf(top[0] ?? [])), ...tableLines(source.slice(1))];
  const texts = source.map((cells) => cells.map(cellText));
  const margin = marginColumn(source, texts);
  if (margin !== undefined) return unfolded(source, texts, margin);

  const headRows = hasTwoRowHead(source) ? 2 : Number(hasHead(source, texts));
  const head = top.map((_, column) => {
    const cells = new Set(source.slice(0, headRows).map((row) => row[column] ?? []));
    const parts = [...cells].map(cellText).filter(({ text }) => text);
    // A table's head is set in bold anyway.
    return restyle(join(parts, ": "), (style) => style & ~BOLD);
  });
  const rows = source.slice(headRows).map((cells, index) => {
    // A row that is all one cell is a subheading or a note, and no value of each column.
    const isWhole = cells.every((cell) => cell === cells[0]);
    return rowLine(
      cells,
      (texts[headRows + index] ?? []).map((text, at) => (isWhole && at > 0 ? styled("") : text)),
      0,
    );
  });
  return [rowLine(source.slice(0, Math.max(1, headRows)).flat(), head, 1), ...rows];
}
