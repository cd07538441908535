import { MAX_TABLE_COLUMNS } from "#core/compiler/limits.ts";
import { startsLower } from "#core/importer/line.ts";
import type { Graphic } from "#core/importer/read/page.ts";
import { pictureInset } from "./diagrams.ts";
import { areaOf, boxAround, encloses, heightOf, holdsMiddle, middleX, middleY, sharedArea } from "./geometry.ts";
import { findGrids, type Grid, isDrawn } from "./grids.ts";
import type { Inset, PageContext, PlacedWord, Region, WordRow } from "./model.ts";
import { isFigureCell } from "./open-cells.ts";
import { rowsOf } from "./rows.ts";
import { isProse } from "./runs.ts";
import { type TableCell, tableLines } from "./table-lines.ts";

/** In lines. Two such cells side by side are a framed page's columns. */
const TALLEST_CELL = 18;

/** Sorts words into a grid's cells. A cell that spans columns or rows has no border where they meet. */
function cellsOf({ xs, ys, across, down }: Grid, words: PlacedWord[]): TableCell[][] {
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
function compact(cells: TableCell[][]): TableCell[][] {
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
      const crossed = cells.filter(
        (cell) => cell.some(({ left }) => left < word.left) && cell.some(({ left }) => left >= word.left),
      );
      if (word.left - reach > word.size * 1.2 && crossed.length >= Math.max(2, cells.length * 0.6))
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
  const isLevel = (line: WordRow, label: WordRow): boolean => Math.abs(line.y - label.y) < label.size * 0.3;
  const opens = (line: WordRow): boolean => !startsLower(line.words[0]?.text ?? "");
  const others = lines.slice(1).filter((own, at) => own.length > 0 && row[at + 1] !== row[0]);
  const isListed = (own: WordRow[]): boolean =>
    own.length === labels.length && own.every((line, at) => isLevel(line, labels[at] as WordRow));
  const areValues = others.every(isListed) && others.some((own) => own.every(isFigureCell));
  const starts = areValues
    ? labels
    : labels.filter(
        (label) =>
          opens(label) &&
          others.filter((own) => own.some((line) => isLevel(line, label) && opens(line))).length * 2 > others.length,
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

/** A form, a playing card or a chart whose cells do not make rows and columns is better seen than read. */
function isIrregular(table: TableCell[][], { down }: Grid): boolean {
  const cells = new Set(table.flat());
  const filled = [...cells].filter(({ length }) => length > 0);
  const words = filled.flat();
  const crossed = words.filter((word) =>
    down.some(
      ({ at, from, to }) =>
        at > word.left + word.size && at < word.right - word.size && from < word.top && to > word.bottom,
    ),
  );
  const width = table[0]?.length ?? 0;
  return (
    width > MAX_TABLE_COLUMNS ||
    crossed.length > Math.max(1, words.length * 0.05) ||
    (width > 4 && filled.length < table.length * width * 0.3 && cells.size < table.length * width * 0.7)
  );
}

function isFrame(table: TableCell[][]): boolean {
  const isTall = (cell: TableCell): boolean =>
    cell.length > TALLEST_CELL && rowsOf(cell).filter(isProse).length > TALLEST_CELL;
  return table.some((row) => [...new Set(row)].filter(isTall).length > (table.length > 2 ? 1 : 0));
}

/** A picture in a cell stays in that cell. Shading, which lies under the words or fills the cell, does not count. */
function cellPictures(grid: Grid, graphics: Graphic[], words: PlacedWord[], context: PageContext): PlacedWord[] {
  const pictures = graphics.filter(
    (graphic) =>
      graphic.kind !== "rectangle" && heightOf(graphic) > 3 && !words.some((word) => holdsMiddle(graphic, word)),
  );
  const groups = cellsOf(
    grid,
    pictures.map((graphic) => ({ ...graphic, text: "", styles: "", y: 0, size: 0, order: 0 })),
  );
  return [...new Set(groups.flat())]
    .filter(({ length }) => length > 0)
    .map((parts) => {
      const box = boxAround(parts);
      const text = context.addPicture({ kind: "icon", labels: "" }, box);
      const y = middleY(box) + context.textSize * 0.3;
      return { ...box, text, styles: "\0\0", y, size: context.textSize, spaced: true, order: words[0]?.order ?? 0 };
    });
}

/** Reads each table that has a grid as an inset. A frame without cells becomes a rectangle, which may be a box of text. */
export function withRuledTables(region: Region, context: PageContext): Region {
  let { words, graphics, across, down } = region;
  const insets = [...region.insets];
  for (const grid of findGrids(across, down).sort((first, second) => areaOf(first) - areaOf(second))) {
    const inside = words.filter((word) => holdsMiddle(grid, word));
    const ruled = compact(cellsOf(grid, inside));
    const holdsInset = insets.some((inset) => encloses(grid, inset));
    const within = graphics.filter((graphic) => encloses(grid, graphic, 4));
    const drawn = within
      .filter(({ kind }) => kind !== "rectangle")
      .reduce((sum, graphic) => sum + sharedArea(graphic, grid), 0);
    const isDrawing =
      drawn > areaOf(grid) * 0.5 && !within.every((graphic) => inside.some((word) => holdsMiddle(graphic, word)));
    const isClosed = [grid.top, grid.bottom].every((edge) => isDrawn(grid.across, edge, middleX(grid)));
    // Arrows and measuring lines cross too, with a label or two beside them.
    const isSparse = new Set(ruled.flat().filter(({ length }) => length > 0)).size < (isClosed ? 2 : 4);
    if ((ruled[0]?.length ?? 0) < 2 || isSparse || isFrame(ruled) || holdsInset || isDrawing) {
      const { left, top, right, bottom } = grid;
      const isPlain = isClosed && grid.down.length > 1 && (grid.xs.length < 3 || inside.length > 0);
      graphics = [...graphics, { kind: isPlain ? "rectangle" : "shape", left, top, right, bottom }];
      continue;
    }
    const cells = withWhiteColumns(compact(cellsOf(grid, [...inside, ...cellPictures(grid, within, inside, context)])));
    const table = cells.flatMap((row, index) =>
      row.some((cell, at) => cell === cells[index - 1]?.[at] || cell === cells[index + 1]?.[at]) ||
      (index === 0 &&
        cells.length > 1 &&
        !/\d/.test(
          row
            .flat()
            .map(({ text }) => text)
            .join(""),
        ))
        ? [row]
        : unruledRows(row, cells.length < 4),
    );
    const box = boxAround([grid]);
    const order = inside[0]?.order;
    insets.push(
      isIrregular(table, grid)
        ? pictureInset("table", box, inside, context)
        : ({ ...box, kind: "table", lines: tableLines(table), order } satisfies Inset),
    );
    const taken = new Set<object>([...inside, ...within, ...grid.across, ...grid.down]);
    words = words.filter((word) => !taken.has(word));
    graphics = graphics.filter((graphic) => !taken.has(graphic));
    across = across.filter((stroke) => !taken.has(stroke));
    down = down.filter((stroke) => !taken.has(stroke));
  }
  return { words, insets, graphics, across, down };
}
