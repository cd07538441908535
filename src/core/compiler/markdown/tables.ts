import type { Table } from "mdast";
import { MAX_TABLE_COLUMNS } from "#core/compiler/limits.ts";
import type { Block, Cell } from "#core/model/tree.ts";
import { convertLine, merged } from "./inlines.ts";
import { lineOf } from "./parse-markdown.ts";
import type { MarkdownScope } from "./scope.ts";

export function convertTable(node: Table, scope: MarkdownScope): Block[] {
  const width = node.children[0]?.children.length ?? 0;
  if (width > MAX_TABLE_COLUMNS) {
    scope.report(lineOf(node), "too-large", `The table has more than ${MAX_TABLE_COLUMNS} columns.`, "Split it.");
    return [];
  }
  const [head = [], ...rows] = node.children.map((row): Cell[] => {
    const cells = row.children.map((cell) => convertLine(cell.children, scope));
    if (cells.slice(width).some((cell) => cell.length > 0)) {
      const message = `The row has ${cells.length} cells, and the table's head has ${width}.`;
      scope.report(
        lineOf(row),
        "extra-cells",
        message,
        "Add a column to the head, or write a bar inside a cell as \\|.",
      );
      cells[width - 1] = merged(
        cells.slice(width - 1).flatMap((cell, place) => (place === 0 ? cell : [" | ", ...cell])),
      );
    }
    return Array.from({ length: width }, (_, column) => cells[column] ?? []);
  });
  return [{ type: "table", head, rows }];
}
