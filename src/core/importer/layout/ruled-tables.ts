import { MAX_TABLE_COLUMNS } from "#core/compiler/limits.ts";
import {
  areaOf,
  boxAround,
  encloses,
  heightOf,
  holdsMiddle,
  middleX,
  middleY,
  sharedArea,
} from "#core/importer/boxes.ts";
import type { Graphic } from "#core/importer/read/page.ts";
import { styled } from "#core/importer/styled.ts";
import { gridCellsOf, ruledCells, withoutSpareCells } from "./grid-cells.ts";
import { findGrids, type Grid, isDrawn } from "./grids.ts";
import type { PageContext, PlacedWord, Region } from "./model.ts";
import { pictureInset } from "./picture-inset.ts";
import { rowsOf } from "./rows.ts";
import { isProse } from "./runs.ts";
import { type TableCell, tableLines } from "./table-lines.ts";

/** In lines. Two such cells side by side are a framed page's columns. */
const TALLEST_CELL = 18;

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
  const groups = gridCellsOf(
    grid,
    pictures.map((graphic) => ({ ...graphic, text: "", styles: "", y: 0, size: 0, order: 0 })),
  );
  return [...new Set(groups.flat())]
    .filter(({ length }) => length > 0)
    .map((parts) => {
      const box = boxAround(parts);
      const text = context.addPicture({ kind: "icon", labels: "" }, box);
      const y = middleY(box) + context.textSize * 0.3;
      return { ...box, ...styled(text), y, size: context.textSize, spaced: true, order: words[0]?.order ?? 0 };
    });
}

const isClosed = (grid: Grid): boolean =>
  [grid.top, grid.bottom].every((edge) => isDrawn(grid.across, edge, middleX(grid)));

/** Lines also frame boxes and pages, divide maps, and cross as arrows do, with a label or two beside them. */
function isTable(grid: Grid, words: PlacedWord[], graphics: Graphic[]): boolean {
  const cells = withoutSpareCells(gridCellsOf(grid, words));
  const filled = new Set(cells.flat().filter(({ length }) => length > 0)).size;
  const drawn = graphics.reduce(
    (sum, graphic) => sum + (graphic.kind === "rectangle" ? 0 : sharedArea(graphic, grid)),
    0,
  );
  const isDrawing =
    drawn > areaOf(grid) * 0.5 && graphics.some((graphic) => !words.some((word) => holdsMiddle(graphic, word)));
  return (cells[0]?.length ?? 0) > 1 && filled >= (isClosed(grid) ? 2 : 4) && !isFrame(cells) && !isDrawing;
}

/** Reads each table that has a grid as an inset. Any other grid becomes a graphic, which may be a box of text or a drawing. */
export function withRuledTables(region: Region, context: PageContext): Region {
  let { words, graphics, across, down } = region;
  const insets = [...region.insets];
  for (const grid of findGrids(across, down).sort((first, second) => areaOf(first) - areaOf(second))) {
    const box = boxAround([grid]);
    const inside = words.filter((word) => holdsMiddle(grid, word));
    const within = graphics.filter((graphic) => encloses(grid, graphic, 4));
    if (insets.some((inset) => encloses(grid, inset, 2)) || !isTable(grid, inside, within)) {
      const isRectangle =
        isClosed(grid) && grid.down.length > 1 && (grid.xs.length < 3 || rowsOf(inside).some(isProse));
      graphics = [...graphics, { ...box, kind: isRectangle ? "rectangle" : "shape" }];
      continue;
    }
    const table = ruledCells(grid, [...inside, ...cellPictures(grid, within, inside, context)]);
    insets.push(
      isIrregular(table, grid)
        ? pictureInset("table", box, inside, context)
        : { ...box, kind: "table", lines: tableLines(table) },
    );
    const taken = new Set<object>([...inside, ...within, ...grid.across, ...grid.down]);
    const isLeft = (part: object): boolean => !taken.has(part);
    [words, graphics, across, down] = [
      words.filter(isLeft),
      graphics.filter(isLeft),
      across.filter(isLeft),
      down.filter(isLeft),
    ];
  }
  return { words, insets, graphics, across, down };
}
