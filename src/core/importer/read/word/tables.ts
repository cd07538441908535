import { ADDED, REMOVED, type Styled, styled } from "#core/importer/styled.ts";
import { changeOf, changesIn } from "./runs.ts";
import { child, contentOf, settingOf, type XmlElement } from "./xml.ts";

export interface TrackedElement {
  element: XmlElement;
  /** The tracked change that covers all of it, as a style. */
  change: number;
}

/** Word allows no more. */
const MOST_COLUMNS = 63;

/** The outermost elements with these names, found through content controls and tracked changes. */
export function tracked({ element, change }: TrackedElement, ...names: string[]): TrackedElement[] {
  return contentOf(element).flatMap((each) => {
    const inner = { element: each, change: change | changeOf(each) };
    return names.includes(each.name) ? [inner] : tracked(inner, ...names);
  });
}

function cellsOf({ element, change }: TrackedElement): TrackedElement[] {
  return tracked({ element, change: change | changesIn(child(element, "trPr")) }, "tc").map((cell) => {
    const properties = child(cell.element, "tcPr");
    const own = (child(properties, "cellIns") ? ADDED : 0) | (child(properties, "cellDel") ? REMOVED : 0);
    return { ...cell, change: cell.change | own };
  });
}

export function allCells(table: TrackedElement): TrackedElement[] {
  return tracked(table, "tr").flatMap(cellsOf);
}

/** A table's rows, all of one length. A merged cell's text stands in every place that the cell covers. */
export function tableRows(table: TrackedElement, textOf: (cell: TrackedElement) => Styled): Styled[][] {
  const columns = (value: string | undefined): number => Math.min(MOST_COLUMNS, Number(value) || 0);
  const rows: Styled[][] = [];
  for (const row of tracked(table, "tr")) {
    const places = Array.from({ length: columns(settingOf(row.element, "trPr", "gridBefore")) }, () => styled(""));
    for (const cell of cellsOf(row)) {
      const properties = child(cell.element, "tcPr");
      const continues = (merge: string): boolean =>
        !!child(properties, merge) && settingOf(properties, merge) !== "restart";
      const own = textOf(cell);
      const merged = continues("vMerge") ? rows.at(-1)?.[places.length] : continues("hMerge") ? places.at(-1) : own;
      for (let span = Math.max(1, columns(settingOf(properties, "gridSpan"))); span > 0; span--)
        places.push(merged ?? own);
    }
    rows.push(places);
  }
  const length = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const filled = rows.map((row) => Array.from({ length }, (_, column) => row[column] ?? styled("")));
  // Rows whose borders do not line up leave narrow columns in Word's grid, which no cell has to itself.
  const isNeeded = Array.from({ length }, (_, column) => filled.some((row) => row[column] !== row[column - 1]));
  return filled.map((row) => row.filter((_, column) => isNeeded[column]));
}
