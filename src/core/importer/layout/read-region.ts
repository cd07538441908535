import { boxAround, middleY, overlapY } from "#core/importer/boxes.ts";
import { groupLines } from "#core/importer/line.ts";
import type { Stroke } from "#core/importer/read/page.ts";
import { columnLines, loneLine } from "./column-lines.ts";
import { type ColumnItem, columnsOf, isRun } from "./columns.ts";
import { findDiagrams } from "./diagrams.ts";
import { partition } from "./geometry.ts";
import type { Inset, PageContext, PlacedLine, Region } from "./model.ts";
import { findOpenTables } from "./open-tables.ts";
import { findPanels } from "./panels.ts";
import { pictureInset } from "./picture-inset.ts";
import { withPriceLists } from "./price-lists.ts";
import { linePitch, rowsOf } from "./rows.ts";
import { wordRunsOf } from "./runs.ts";
import { tableLines } from "./table-lines.ts";

const DEEPEST_PANEL = 4;

const floating = ({ lines }: Inset): PlacedLine[] => lines.map((line) => ({ ...line, floats: true }));

/** Reads one column from the top down: its text, its tables, and the insets that stand in it. */
function readColumn(items: ColumnItem[], across: Stroke[], context: PageContext): PlacedLine[] {
  const rows = rowsOf(items.filter(isRun).flatMap(({ words }) => words));
  const [column, pitch] = [boxAround(rows), linePitch(rows)];
  const lines: PlacedLine[] = [];
  let insets = items.filter((item): item is Inset => !isRun(item));
  let from = 0;
  const readText = (to: number): void => {
    for (const line of withPriceLists(columnLines(rows.slice(from, to), column, pitch))) lines.push(line);
  };
  for (const table of findOpenTables(rows, across, pitch)) {
    readText(table.from);
    const [box, corner] = [boxAround(table.cells.flat(2)), table.cells[0]?.[0]];
    const axis = insets.find(
      (inset) => inset.label && corner?.length === 0 && inset.right <= box.left && overlapY(inset, box) > 0,
    );
    corner?.push(...(axis?.label ?? []).map((word) => ({ ...word, top: box.top, bottom: box.top })));
    insets = insets.filter((inset) => inset !== axis);
    const words = table.cells.flat(2);
    lines.push(
      ...(table.isSure ? tableLines(table.cells) : pictureInset("table", boxAround(words), words, context).lines),
    );
    from = table.to;
  }
  readText(rows.length);

  // Insets that stand side by side are read from the left.
  const shelves = groupLines(
    insets.sort((first, second) => first.top - second.top),
    (inset, [first]) => overlapY(inset, first as Inset) > (inset.bottom - inset.top) * 0.5,
  );
  for (const shelf of shelves) {
    const next = lines.findIndex(
      (line) =>
        !line.floats && middleY(line.at) > middleY(shelf[0] as Inset) && !(line.role === "row" && line.gap === 0),
    );
    lines.splice(
      next < 0 ? lines.length : next,
      0,
      ...shelf.sort((first, second) => first.left - second.left).flatMap(floating),
    );
  }
  return lines;
}

/** Reads a page or a box on it: its boxes and pictures first, then its columns with those in their places. */
export function readRegion(source: Region, context: PageContext, depth = 0): PlacedLine[] {
  const runs = wordRunsOf(source.words);
  const { panels, rest } = depth < DEEPEST_PANEL ? findPanels(source, runs, context) : { panels: [], rest: source };
  // Where boxes hold most of the text, they are how the page is laid out, and nothing in them is an aside.
  const areAsides = rest.words.length > source.words.length * 0.25;
  const boxes = panels.map(({ region, ...box }): Inset => {
    const aside = areAsides ? context.nextAside() : undefined;
    const lines = readRegion(region, context, depth + 1).map((line) => ({ ...line, aside: aside ?? line.aside }));
    return { ...box, kind: "panel", lines };
  });
  const insets = [...rest.insets, ...boxes];
  const { pictures, text } = findDiagrams(
    { ...rest, insets },
    panels.length > 0 ? wordRunsOf(rest.words) : runs,
    context,
  );
  // An upright label, such as the name of a chart's axis, belongs to no row.
  const [upright, level] = partition(text, ({ words }) => !!words[0]?.angle);
  const labels = upright.map(
    (run): Inset => ({
      ...boxAround([run]),
      kind: "picture",
      lines: [{ ...loneLine(run), role: "paragraph" }],
      label: run.words,
    }),
  );
  const lines = columnsOf([...level, ...insets, ...pictures, ...labels]).flatMap((items) =>
    readColumn(items, rest.across, context),
  );
  return areAsides
    ? lines
    : lines.map((line) => ({ ...line, floats: line.aside !== undefined || line.role === "picture" }));
}
