import { groupBy } from "#core/text/group.ts";
import { firstPassing } from "./fit.ts";
import { type FlowItem, paginate, type Room } from "./paginate.ts";

export interface OwnedItem extends FlowItem {
  /**
   * The places of the entries that need it. It is printed with the first of them that stays on the sheet, as a
   * conflict's readings are. What has none closes the sheet.
   */
  owners: number[];
}

export interface Packing<Item> {
  units: Item[];
  isReordered: boolean;
}

/** Every order of six entries is tried. A long sheet gets fewer tries, so that the work stays within this many units. */
const MOST_ORDERS = 720;
const MOST_UNITS_TRIED = 150_000;

function areaOf(units: FlowItem[], { columns }: Room): number {
  return units.reduce((sum, { height, gap, wide }) => sum + (height + gap) * (wide ? columns : 1), 0);
}

/** False when no order can fit. Each column of each band may drop the gap above its first unit. */
function mayFit(units: OwnedItem[], room: Room, pages: number): boolean {
  const widestGap = units.reduce((most, { gap }) => Math.max(most, gap), 0);
  const wideEntries = new Set(units.filter(({ wide }) => wide).map(({ owners }) => owners[0])).size;
  return areaOf(units, room) <= room.columns * (pages * room.height + widestGap * (pages + 2 * wideEntries));
}

function* permutations<Entry>(entries: Entry[]): Generator<Entry[]> {
  if (entries.length < 2) yield entries;
  else {
    for (const [place, first] of entries.entries()) {
      for (const rest of permutations(entries.toSpliced(place, 1))) yield [first, ...rest];
    }
  }
}

/** Other orders of the entries, the likeliest first. */
function* otherOrders<Item extends FlowItem>(entries: Item[][]): Generator<Item[][]> {
  // Each change between wide and narrow entries ends a band, and leaves its shorter columns blank.
  const [wide, narrow] = [entries.filter(([first]) => first?.wide), entries.filter(([first]) => !first?.wide)];
  const starts =
    wide.length > 0 && narrow.length > 0
      ? [
          [...narrow, ...wide],
          [...wide, ...narrow],
        ]
      : [];
  yield* starts;
  const [start = entries] = starts;
  // A later entry may fill the blank that an earlier one left at the foot of a column.
  for (let distance = 1; distance < start.length; distance++) {
    for (let from = distance; from < start.length; from++) {
      yield start.toSpliced(from, 1).toSpliced(from - distance, 0, start[from] as Item[]);
    }
  }
  yield* permutations(start);
}

/** Lets a short table or entry go on in the next column. A heading still stays with what it heads. */
function loosened<Item extends FlowItem>(unit: Item): Item {
  return unit.hold === "loose" ? { ...unit, hold: "none" } : unit;
}

function entriesIn<Item extends OwnedItem>(units: Item[]): Item[][] {
  const owned = units.filter(({ owners }) => owners.length > 0);
  return [...groupBy(owned, ({ owners }) => owners[0]).values()];
}

/**
 * Finds a way to get the units onto so many pages: as they are, then with more cuts allowed, and then with their entries
 * in another order. Undefined when none that it tries will do.
 */
export function packInto<Item extends OwnedItem>(units: Item[], room: Room, pages: number): Packing<Item> | undefined {
  const fits = (tried: Item[]): boolean => paginate(tried, room).length <= pages;
  const fitted = (tried: Item[]): Item[] | undefined => [tried, tried.map(loosened)].find(fits);
  if (fits(units)) return { units, isReordered: false };
  if (!mayFit(units, room, pages)) return undefined;
  const inOrder = fitted(units);
  if (inOrder) return { units: inOrder, isReordered: false };

  const closing = units.filter(({ owners }) => owners.length === 0);
  const entries = entriesIn(units);
  // The likely orders come on top of the permutations, and there are fewer of them than the entries' square.
  let triesLeft = Math.min(MOST_ORDERS + entries.length ** 2, MOST_UNITS_TRIED / units.length);
  for (const order of otherOrders(entries)) {
    const reordered = fitted([...order.flat(), ...closing]);
    if (reordered) return { units: reordered, isReordered: true };
    if (--triesLeft <= 0) break;
  }
  return undefined;
}

/** The units as they would be with some entries removed. What another entry also needs moves to that entry's end. */
export function withoutEntries<Item extends OwnedItem>(units: Item[], removed: number[]): Item[] {
  const gone = new Set(removed);
  const places = units.flatMap((unit) => {
    const [first] = unit.owners;
    const owners = unit.owners.filter((owner) => !gone.has(owner));
    if (first === undefined) return { unit, place: Number.MAX_SAFE_INTEGER };
    if (owners[0] === undefined) return [];
    return { unit: { ...unit, owners }, place: owners[0] === first ? first : owners[0] + 0.5 };
  });
  return places.sort((one, other) => one.place - other.place).map(({ unit }) => unit);
}

/**
 * The places of a few entries without which `packInto` succeeds: the largest ones, and last the smallest that is enough.
 * It is empty when nothing could stay.
 */
export function entriesToRemove(units: OwnedItem[], room: Room, pages: number): number[] {
  const bySize = entriesIn(units)
    .map((entry) => ({ place: entry[0]?.owners[0] ?? 0, area: areaOf(entry, room) }))
    .sort((one, other) => other.area - one.area)
    .map(({ place }) => place);
  const isEnough = (removed: number[]): boolean => packInto(withoutEntries(units, removed), room, pages) !== undefined;
  const count = firstPassing(1, bySize.length, (tried) => isEnough(bySize.slice(0, tried)));
  if (count >= bySize.length) return [];
  const largest = bySize.slice(0, count - 1);
  const rising = bySize.slice(count - 1).toReversed();
  const withOne = (step: number): number[] => [...largest, ...rising.slice(step, step + 1)];
  return withOne(firstPassing(0, rising.length - 1, (step) => isEnough(withOne(step)))).sort(
    (one, other) => one - other,
  );
}
