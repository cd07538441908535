import fc from "fast-check";
import { expect, test } from "vitest";
import { largestType } from "#core/sheets/fit.ts";
import { type FlowItem, paginate, paginateEvenly } from "#core/sheets/paginate.ts";

const ROOM = { height: 100, columns: 2, bandGap: 5 };

function unit(height: number, more: Partial<FlowItem> = {}): FlowItem {
  return { height, gap: 0, repeat: 0, hold: "none", wide: false, ...more };
}

function shapeOf(units: FlowItem[], room = ROOM) {
  return paginate(units, room).map((page) => page.map((band) => band.map(({ from, to }) => to - from)));
}

test("every unit is placed once and in order, and no page overflows or is empty", () => {
  const anyUnit = fc.record({
    height: fc.integer({ min: 1, max: 70 }),
    gap: fc.nat(8),
    repeat: fc.nat(20),
    hold: fc.constantFrom("none", "none", "loose", "firm"),
    wide: fc.nat(5).map((draw) => draw === 0),
  });
  const property = fc.property(
    fc.array(anyUnit, { maxLength: 60, size: "max" }),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom(paginate, paginateEvenly),
    (units, columns, cut) => {
      let next = 0;
      for (const page of cut(units, { ...ROOM, columns })) {
        expect(page.length).toBeGreaterThan(0);
        let used = -ROOM.bandGap;
        for (const band of page) {
          expect(band.length).toBeLessThanOrEqual(units[next].wide ? 1 : columns);
          const heights = band.map(({ from, to }) => {
            expect([from, to > from]).toEqual([next, true]);
            next = to;
            return units.slice(from, to).reduce((sum, u, place) => sum + u.height + (place ? u.gap : u.repeat), 0);
          });
          used += ROOM.bandGap + Math.max(...heights);
        }
        expect(used).toBeLessThanOrEqual(ROOM.height);
      }
      expect(next).toBe(units.length);
    },
  );
  fc.assert(property, { seed: 6, numRuns: 300 });
});

test("a heading goes to the next column with what it heads", () => {
  const units = [unit(80), unit(10), unit(30, { hold: "firm" })];
  expect(shapeOf(units, { ...ROOM, columns: 1 })).toEqual([[[1]], [[2]]]);
});

test("a short table or entry is cut only when no column can take it, and never after its heading", () => {
  const rows = [unit(10), unit(40, { hold: "firm" }), unit(40, { hold: "loose" }), unit(40, { hold: "loose" })];
  expect(shapeOf([unit(30), ...rows], { ...ROOM, columns: 1 })).toEqual([[[1]], [[3]], [[1]]]);
});

test("a wide table starts below evened columns and runs on under its repeated head", () => {
  const rows = Array.from({ length: 10 }, (_, place) => unit(20, { wide: true, repeat: place ? 15 : 0 }));
  expect(shapeOf([unit(20), unit(20), ...rows])).toEqual([[[1, 1], [3]], [[4]], [[3]]]);
});

test("the largest type that fits is found, and never one under 7.5 pt", () => {
  expect([10.34, 99, 7.5, 3].map((limit) => largestType((size) => size <= limit))).toEqual([10.3, 14, 7.5, 7.5]);
});
