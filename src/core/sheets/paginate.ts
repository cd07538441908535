import { firstPassing } from "./fit.ts";

/** The smallest thing that moves between columns: a paragraph, a heading or a table row. Lengths are pixels. */
export interface FlowItem {
  height: number;
  /** The space above it, dropped atop a column. */
  gap: number;
  /** What is repeated above it when it opens a column: its entry's title, its table's head. */
  repeat: number;
  /** How it holds to the unit before. A loose hold gives only when a whole column cannot take the two. */
  hold: "none" | "loose" | "firm";
  /** Spans all the columns. */
  wide: boolean;
}

/** The units from `from` up to, but without, `to`. */
export interface Column {
  from: number;
  to: number;
}

/** A page is a stack of bands, and a band is a row of columns. */
export type SheetPage = Column[][];

export interface Room {
  height: number;
  columns: number;
  /** Between two bands. */
  bandGap: number;
}

function heightOf(units: FlowItem[], { from, to }: Column): number {
  return units.slice(from, to).reduce((sum, unit, place) => sum + unit.height + (place ? unit.gap : unit.repeat), 0);
}

/** Where a column ends. Only one that `mustTake` something breaks a hold, or overflows. */
function columnEnd(units: FlowItem[], { from, to }: Column, height: number, mustTake: boolean): number {
  const lastBreak: Partial<Record<FlowItem["hold"], number>> = {};
  let used = 0;
  for (let place = from; place < to; place++) {
    const unit = units[place] as FlowItem;
    used += unit.height + (place > from ? unit.gap : unit.repeat);
    if (used > height) break;
    lastBreak[place + 1 < to ? (units[place + 1] as FlowItem).hold : "none"] = place + 1;
  }
  return lastBreak.none ?? (mustTake ? (lastBreak.loose ?? lastBreak.firm ?? from + 1) : from);
}

function fillBand(units: FlowItem[], run: Column, count: number, height: number, mustTake: boolean): Column[] {
  const band: Column[] = [];
  for (let from = run.from; band.length < count && from < run.to; ) {
    const to = columnEnd(units, { from, to: run.to }, height, mustTake);
    if (to === from) break;
    band.push({ from, to });
    from = to;
  }
  return band;
}

/** A band that ends its run is made as short as it can be, which evens its columns. */
function evenBand(units: FlowItem[], run: Column, count: number, height: number, mustTake: boolean): Column[] {
  const bandAt = (limit: number): Column[] => fillBand(units, run, count, limit, false);
  const takesAll = (limit: number): boolean => bandAt(limit).at(-1)?.to === run.to;
  const most = Math.floor(height);
  return takesAll(most) ? bandAt(firstPassing(0, most, takesAll)) : fillBand(units, run, count, height, mustTake);
}

/** Stretches of units that are all wide or all narrow. */
function runsOf(units: FlowItem[]): Column[] {
  const starts = units.flatMap((unit, place) => (unit.wide === units[place - 1]?.wide ? [] : place));
  return starts.map((from, place) => ({ from, to: starts[place + 1] ?? units.length }));
}

/** Puts every unit on a page, once and in order. No page or column is empty. */
export function paginate(units: FlowItem[], room: Room): SheetPage[] {
  const pages: SheetPage[] = [];
  let page: SheetPage = [];
  let left = room.height;
  const turnPage = (): void => {
    if (page.length > 0) pages.push(page);
    page = [];
    left = room.height;
  };
  for (const run of runsOf(units)) {
    const count = units[run.from]?.wide ? 1 : room.columns;
    for (let { from } = run; from < run.to; ) {
      const band = evenBand(units, { from, to: run.to }, count, left, page.length === 0);
      if (band.length > 0) page.push(band);
      from = band.at(-1)?.to ?? from;
      left -= Math.max(0, ...band.map((column) => heightOf(units, column))) + room.bandGap;
      if (from < run.to) turnPage();
    }
  }
  turnPage();
  return pages;
}

/** No page is shortened by more than this share to fill the others. */
const MOST_EVENING = 0.15;

/** As many pages as `paginate` gives, with the spare room shared among them. */
export function paginateEvenly(units: FlowItem[], room: Room): SheetPage[] {
  const count = paginate(units, room).length;
  const tallest = units.reduce((most, unit) => Math.max(most, unit.height), 0);
  if (tallest > room.height / 2) return paginate(units, room);
  const spare = firstPassing(
    -Math.floor(room.height * MOST_EVENING),
    0,
    (change) => paginate(units, { ...room, height: room.height + change }).length <= count,
  );
  return paginate(units, { ...room, height: room.height + spare });
}
