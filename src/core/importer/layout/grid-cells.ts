import { middleX, middleY } from "#core/importer/boxes.ts";
import { startsLower } from "#core/importer/line.ts";
import { type Grid, isDrawn } from "./grids.ts";
import type { PlacedWord, WordRow } from "./model.ts";
import { isFigureCell } from "./open-cells.ts";
import { isLevel, rowsOf } from "./rows.ts";
import type { TableCell } from "./table-lines.ts";

/** Sorts words into a grid's cells. A cell that spans columns or rows has no border where they meet. */
export function gridCellsOf({ xs, ys, across, down }: Grid, words: PlacedWord[]): TableCell[][] {
  const cells: TableCell[][] = [];
  ys.slice(1).forEach((bottom, row) => {
    const own: TableCell[] = [];
    xs.slice(1).forEach((right, column) => {
      const [x, y] = [((xs[column] ?? 0) + right) / 2, ((ys[row] ?? 0) + bottom) / 2];
      const left = isDrawn(down, xs[column], y) ? undefined : own[column - 1];
      const above = isDrawn(across, ys[row], x) ? undefined : cells[row - 1]?.[column];
      own.push(left ?? above ?? []);
    });
    cells.push(own);
  });
  for (const word of words) {
    const row = cells[ys.findLastIndex((top) => top <= middleY(word))] ?? cells.at(-1);
    (row?.[xs.findLastIndex((left) => left <= middleX(word))] ?? row?.at(-1))?.push(word);
  }
  return cells;
}

/** Leaves out rows and columns that add nothing, such as those between the two lines of a double border. */
export function withoutSpareCells(cells: TableCell[][]): TableCell[][] {
  const rows = cells.filter((row, index) => row.some((cell, at) => cell.length > 0 && cell !== cells[index - 1]?.[at]));
  const used = (rows[0] ?? []).map((_, at) => rows.some((row) => row[at]?.length && row[at] !== row[at - 1]));
  return rows.map((row) => row.filter((_, at) => used[at]));
}

/** Parts a column in which white runs down through every cell, where a table has only some of its upright lines. */
function withWhiteColumns(table: TableCell[][]): TableCell[][] {
  const cuts = (table[0] ?? []).map((_, column) => {
    const cells = table.flatMap((row) =>
      row[column] === row[column - 1] || row[column] === row[column + 1] ? [] : [row[column] ?? []],
    );
    const found: number[] = [];
    let reach = -Infinity;
    for (const word of cells.flat().sort((first, second) => first.left - second.left)) {
      const isParted = (cell: TableCell): boolean =>
        cell.some(({ left }) => left < word.left) && cell.some(({ left }) => left >= word.left);
      if (word.left - reach > word.size * 1.2 && cells.filter(isParted).length >= Math.max(2, cells.length * 0.6))
        found.push(word.left);
      reach = Math.max(reach, word.right);
    }
    return found;
  });
  const parts = new Map<TableCell, TableCell[]>();
  return table.map((row) =>
    row.flatMap((cell, column) => {
      const edges = [-Infinity, ...(cuts[column] ?? [])];
      if (edges.length === 1 || cell === row[column - 1] || cell === row[column + 1]) return edges.map(() => cell);
      const own =
        parts.get(cell) ??
        edges.map((edge, at) => cell.filter(({ left }) => left >= edge && left < (edges[at + 1] ?? Infinity)));
      parts.set(cell, own);
      return own;
    }),
  );
}

/** Parts a row of the grid that holds several rows of the table, where no lines are drawn between those. */
function unruledRows(row: TableCell[], isOnlyBody: boolean): TableCell[][] {
  const lines = row.map(rowsOf);
  const [labels = []] = lines;
  const opens = (line: WordRow): boolean => !startsLower(line.words[0]?.text ?? "");
  const others = lines.slice(1).filter((own, at) => own.length > 0 && row[at + 1] !== row[0]);
  const isListed = (own: WordRow[]): boolean =>
    own.length === labels.length && own.every((line, at) => isLevel(labels[at] as WordRow, line));
  const areValues = others.every(isListed) && others.some((own) => own.every(isFigureCell));
  const starts = areValues
    ? labels
    : labels.filter(
        (label) =>
          opens(label) &&
          others.filter((own) => own.some((line) => isLevel(label, line) && opens(line))).length * 2 > others.length,
      );
  const holdsFigures = [labels, ...others].some(
    (own) => own.length > 1 && own.every(({ words }) => words.length < 3 && /\d/.test(words[0]?.text ?? "")),
  );
  const isEven = others.every(({ length }) => length === labels.length) && starts.length === labels.length;
  if (
    starts.length < 2 ||
    starts[0] !== labels[0] ||
    !(isOnlyBody ? holdsFigures || starts.length > 2 : holdsFigures && isEven)
  )
    return [row];
  const edges = starts.map(({ top }, at) => (at === 0 ? -Infinity : top));
  return edges.map((edge, at) =>
    row.map((cell) => cell.filter(({ y }) => y > edge && y <= (edges[at + 1] ?? Infinity))),
  );
}

/** A grid's words as the rows and columns that a reader sees, also those between which no line is drawn. */
export function ruledCells(grid: Grid, words: PlacedWord[]): TableCell[][] {
  const cells = withWhiteColumns(withoutSpareCells(gridCellsOf(grid, words)));
  return cells.flatMap((row, index) => {
    const isMerged = row.some((cell, at) => cell === cells[index - 1]?.[at] || cell === cells[index + 1]?.[at]);
    const isHead = index === 0 && cells.length > 1 && !row.flat().some(({ text }) => /\d/.test(text));
    return isMerged || isHead ? [row] : unruledRows(row, cells.length < 4);
  });
}
