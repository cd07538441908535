import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { entriesToRemove, packInto, withoutEntries } from "#core/sheets/packing.ts";
import { paginate } from "#core/sheets/paginate.ts";

vi.mock("#core/sheets/paginate.ts", { spy: true });

const ROOM = { height: 100, columns: 2, bandGap: 5 };

/** Each entry is a list of its units, and a unit is its height or its fields. */
function sheet(...entries) {
  return entries.flatMap((units, place) =>
    units.map((unit) => ({
      ...{ gap: 0, repeat: 0, hold: "none", wide: false, owners: [place] },
      ...(typeof unit === "number" ? { height: unit } : unit),
    })),
  );
}

const orderOf = ({ units }) => [...new Set(units.map(({ owners }) => owners[0]))];

test("a sheet keeps the player's order when it fits, if need be by cutting a short table", () => {
  const units = sheet([70], [20, { height: 30, hold: "loose" }], [60]);
  expect(paginate(units, ROOM)).toHaveLength(2);
  const packing = packInto(units, ROOM, 1);
  expect([packing.isReordered, orderOf(packing)]).toEqual([false, [0, 1, 2]]);
});

test("a later entry fills the blank at the foot of a column, and the closing remark stays last", () => {
  const packing = packInto(sheet([60], [60], [35], [30], [{ height: 5, owners: [] }]), ROOM, 1);
  expect([packing.isReordered, orderOf(packing)]).toEqual([true, [0, 2, 1, 3, undefined]]);
});

test("narrow entries that wide ones kept apart come to share a band", () => {
  const wide = [{ height: 20, wide: true }];
  expect(orderOf(packInto(sheet([45], wide, [45], wide), ROOM, 1))).toEqual([0, 2, 1, 3]);
});

test("the advice on what to remove names the one long table, and not all that follows it", () => {
  expect(entriesToRemove(sheet([30], Array(20).fill(10), [30], [30], [30]), ROOM, 1)).toEqual([1]);
});

test("the advice on what to remove names the smallest entry that is enough", () => {
  expect(entriesToRemove(sheet(Array(9).fill(10), [10], [10, 10, 10], Array(9).fill(10)), ROOM, 1)).toEqual([2]);
});

test("no removal is advised when no entry could stay", () => {
  expect(entriesToRemove(sheet(Array(30).fill(10), Array(25).fill(10)), ROOM, 1)).toEqual([]);
});

test("a conflict's readings move to another entry that needs them when their own is removed", () => {
  const units = sheet([10, { height: 7, owners: [0, 2] }], [20], [30], [40]);
  expect(withoutEntries(units, [0]).map(({ height }) => height)).toEqual([20, 30, 7, 40]);
  expect(withoutEntries(units, [0, 2]).map(({ height }) => height)).toEqual([20, 40]);
});

const anyEntry = fc
  .tuple(fc.array(fc.integer({ min: 5, max: 45 }), { minLength: 1, maxLength: 2 }), fc.nat(5))
  .map(([heights, draw]) =>
    heights.map((height, place) => ({ height, gap: 4, wide: draw === 0, hold: place ? "firm" : "none" })),
  );

test("six entries are packed whenever any order of them fits", () => {
  const entriesAndShuffled = fc
    .array(anyEntry, { minLength: 6, maxLength: 6 })
    .chain((entries) => fc.tuple(fc.constant(entries), fc.shuffledSubarray(entries, { minLength: 6 })));
  const property = fc.property(entriesAndShuffled, ([entries, shuffled]) => {
    const pages = paginate(sheet(...shuffled), ROOM).length;
    const { units } = packInto(sheet(...entries), ROOM, pages);
    expect(units).toHaveLength(entries.flat().length);
    expect(paginate(units, ROOM).length).toBeLessThanOrEqual(pages);
  });
  fc.assert(property, { seed: 6, numRuns: 150 });
});

test("a sheet fits once the player has removed what was advised", () => {
  const property = fc.property(fc.array(anyEntry, { minLength: 5, maxLength: 9 }), (entries) => {
    fc.pre(!packInto(sheet(...entries), ROOM, 1));
    const removed = entriesToRemove(sheet(...entries), ROOM, 1);
    const kept = entries.filter((_, place) => !removed.includes(place));
    expect(kept.length).toBeGreaterThan(0);
    expect(packInto(sheet(...kept), ROOM, 1)).toBeDefined();
  });
  fc.assert(property, { seed: 6, numRuns: 30 });
});

test("the advice for 300 entries tries a bounded number of layouts", () => {
  const units = sheet(...Array.from({ length: 300 }, (_, place) => Array(10).fill(51 + (place % 7))));
  paginate.mockClear();
  expect(entriesToRemove(units, ROOM, 20)).toHaveLength(296);
  expect(paginate.mock.calls.reduce((sum, [tried]) => sum + tried.length, 0)).toBeLessThan(5_000_000);
});
