import { TYPE_SIZES } from "#core/sheets/fit.ts";
import { all, widthOnScreen } from "./dom.ts";

export interface Widths {
  column: number;
  page: number;
}

// Each step below reads every table before it changes any: mixing the two would lay the sheet out once per table.

function narrowestOf(tables: HTMLTableElement[]): number[] {
  for (const table of tables) table.style.width = "min-content";
  const widths = tables.map(widthOnScreen);
  for (const table of tables) table.style.width = "";
  return widths;
}

/** Pieces of a table must wrap as the whole did when it was measured. */
function freezeColumns(tables: HTMLTableElement[]): void {
  const widths = tables.map((table) => [...(table.rows[0]?.cells ?? [])].map(widthOnScreen));
  tables.forEach((table, place) => {
    const group = document.createElement("colgroup");
    const total = widths[place]?.reduce((sum, width) => sum + width, 0) ?? 0;
    const room = Number(table.closest<HTMLElement>(".sheet-entry")?.dataset.width);
    // A table that still does not fit is squeezed, and its words break.
    const squeeze = Math.min(1, room / total);
    for (const width of widths[place] ?? [])
      group.appendChild(document.createElement("col")).style.width = `${width * squeeze}px`;
    table.prepend(group);
    table.classList.add("sheet-frozen");
  });
}

/** Gives each entry its width. One with a table too wide for a column spans the page, and then shrinks the table. */
export function sizeEntries(flow: HTMLElement, size: number, { column, page }: Widths): void {
  const tables = all<HTMLTableElement>(flow, "table");
  const narrowest = narrowestOf(tables);
  tables.forEach((table, place) => {
    const needed = narrowest[place] ?? 0;
    if (needed > column) table.closest(".sheet-entry")?.setAttribute("data-wide", "");
    if (needed > page) table.style.fontSize = `${Math.max(TYPE_SIZES.least, (0.98 * size * page) / needed)}pt`;
  });
  for (const entry of all(flow, ".sheet-entry")) {
    entry.dataset.width = String("wide" in entry.dataset ? page : column);
    entry.style.width = `${entry.dataset.width}px`;
  }
  freezeColumns(tables);
}
