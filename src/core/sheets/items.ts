import type { SheetItem } from "#core/records/saved-sheet.ts";

/** Tells items apart, and names one in a link: `table.lee.modyfikatory-morale.1`. */
export function itemKey(item: SheetItem): string {
  const names = item.kind === "section" ? [item.sheet, item.section] : [item.rule];
  return [item.kind, item.game, ...names, ...(item.kind === "table" ? [item.table] : [])].join(".");
}

export function withoutItem(items: SheetItem[], item: SheetItem): SheetItem[] {
  return items.filter((other) => itemKey(other) !== itemKey(item));
}

export function withItemMoved(items: SheetItem[], place: number, step: -1 | 1): SheetItem[] {
  const item = items[place];
  return item && items[place + step] ? items.toSpliced(place, 1).toSpliced(place + step, 0, item) : items;
}
