import { joinLines } from "#core/importer/structure/join-lines.ts";
import { isSectionsOnly } from "#core/importer/structure/section-numbers.ts";
import { BOLD, join, restyle, type Styled } from "#core/importer/styled.ts";
import { columnsOf, type Row, rowsOf, type SizedLine, type Stroke, usualSize, type Word } from "./geometry.ts";
import { linePitch, rowLines, rowText } from "./row-lines.ts";

const cellText = (words: Word[]): Styled => joinLines(rowsOf(words).map(rowText));

/** Rows of cells of words. Beside a column of section numbers, a cell keeps its paragraphs and headings. */
export function tableLines(table: Word[][][]): SizedLine[] {
  const size = usualSize(table.flat(2));
  const texts = table.map((cells) => cells.map(cellText));
  const numbered = (column: number): number =>
    texts.filter((cells) => isSectionsOnly(cells[column]?.text ?? "")).length;
  const filled = (column: number): number => texts.filter((cells) => cells[column]?.text).length;
  const isProse = (column: number): boolean => table.some((cells) => (cells[column]?.length ?? 0) > 3);
  const column =
    table[0]?.length === 2
      ? [0, 1].find((index) => numbered(index) >= filled(index) / 2 && numbered(index) > 0 && isProse(1 - index))
      : undefined;
  if (column === undefined) {
    return texts.map((cells, index) => {
      // A table's head is set in bold anyway.
      const row = restyle(join(cells, "\t"), (style) => (index === 0 ? style & ~BOLD : style));
      return { ...row, role: "row", gap: index === 0 ? 1 : 0, full: false, size };
    });
  }
  const margin = table
    .flatMap((cells) => cells[1 - column] ?? [])
    .reduce((right, word) => Math.max(right, word.right), 0);
  return table.flatMap((cells, index): SizedLine[] => {
    const label = texts[index]?.[column];
    const lines = rowLines(rowsOf(cells[1 - column] ?? []), margin);
    if (!label?.text) return lines;
    if (index === 0 && !isSectionsOnly(label.text) && cells.flat().length < 8) {
      return [{ ...join(texts[index] ?? [], " · "), role: "column-heads", gap: 1, full: false, size }];
    }
    return [
      { ...label, gap: 1, full: false, size },
      ...lines.map((line, place) => (place === 0 ? { ...line, gap: 0 } : line)),
    ];
  });
}

/** A table without a grid: columns are where no row has ink, and rows are parted by strokes, space or the first cell. */
export function openTable(rows: Row[], across: Stroke[]): Word[][][] {
  const starts = columnsOf(rows.flatMap(({ words }) => words)).map(([first]) => first?.left ?? 0);
  const reach = Math.max(...rows.map(({ right }) => right));
  const columnOf = (word: Word): number => starts.findLastIndex((start) => start <= word.left);
  const yAbove = (index: number): number => rows[index - 1]?.y ?? -Infinity;
  // Cells set in the middle of their row's height stand between the lines of their neighbours.
  const halfSteps = rows.map(({ y, size }, index) => (y - yAbove(index)) / size).filter((step) => step < 0.85);
  const isStaggered = halfSteps.length > 0;
  const widest = Math.min(linePitch(rows), isStaggered ? 2 * Math.max(...halfSteps) : Infinity) * 1.2;
  const strokes = across.filter(({ from, to }) => from < (starts[1] ?? reach) && to > reach - 1);
  const parted = rows.map(
    ({ y, size }, index) => y - yAbove(index) > widest * size || strokes.some(({ at }) => at > yAbove(index) && at < y),
  );
  const bySpace = parted.filter(Boolean).length > (isStaggered ? 1 : 2);
  const table: Word[][][] = [];
  rows.forEach((row, index) => {
    const opensFirstCell = columnOf(row.words[0] as Word) === 0 && !/^\p{Ll}/u.test(row.words[0]?.text ?? "");
    const hasFirstCell =
      (table.at(-1)?.[0]?.length ?? 0) > 0 && !/^(?:\p{Ll}+|.*,)$/u.test(table.at(-1)?.[0]?.at(-1)?.text ?? "");
    const isWhole = new Set(row.words.map(columnOf)).size === starts.length;
    if (parted[index] || (opensFirstCell && (!bySpace || (hasFirstCell && isWhole)))) table.push(starts.map(() => []));
    for (const word of row.words) table.at(-1)?.[columnOf(word)]?.push(word);
  });
  return table;
}
