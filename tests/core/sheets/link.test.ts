import fc from "fast-check";
import { expect, test } from "vitest";
import { SHEET_LIMITS, type SheetDesign } from "#core/records/saved-sheet.ts";
import { savedSheetSchema } from "#core/records/schemas.ts";
import { DEFAULT_SETUP } from "#core/sheets/default-sheet.ts";
import { fragmentOf, isSheetFragment, itemsOnDevice, readFragment } from "#core/sheets/link.ts";

const DESIGN: SheetDesign = {
  title: "Spory & <żale> #1 _ 100%",
  setup: { paper: "a5", orientation: "landscape", columns: 3, pages: 2 },
  items: [
    { kind: "rule", game: "brody", rule: "constructor" },
    { kind: "table", game: "brody", rule: "mosty", table: 2 },
    { kind: "diff", game: "mosty", rule: "brod" },
    { kind: "section", game: "brody", sheet: "bitwa", section: "ruch" },
  ],
};

test("a sheet's link brings back all of it", () => {
  expect(readFragment(`#${fragmentOf(DESIGN)}`)).toEqual({ design: DESIGN, leftOut: 0, isCut: false, games: [] });
});

test("a sheet's link finds an imported game under any id, and never an unrelated one", () => {
  const game = (id, token) => ({ id, identity: { id: "brody", token }, updatedAt: 1 });
  const item = { kind: "rule", game: "library/brody", rule: "brod" };
  const fragment = fragmentOf({ ...DESIGN, items: [item] }, [game("brody", "aa"), game("tajna", "cc")]);
  expect(fragment).not.toContain("tajna");
  const on = (...games) => itemsOnDevice(readFragment(fragment), games);
  expect(on(game("brody", "aa"))).toEqual([item]);
  expect(on(game("brody", "bb"), game("brody-2", "aa"))).toEqual([{ ...item, game: "library/brody-2" }]);
  expect(on(game("brody", "bb"))).toEqual([]);
});

test("a sheet's damaged link gives what is sound in it, and counts the items left out", () => {
  const items = "rule.brody.brod_rule.brody.brod.x_table.brody.brod.0_rule.other/brody.brod_rule.brody.A%20B_rule";
  expect(readFragment(`sheet=1&setup=a0.portrait.99&items=${items}`)).toEqual({
    design: { title: "", setup: DEFAULT_SETUP, items: [{ kind: "rule", game: "brody", rule: "brod" }] },
    leftOut: 5,
    isCut: false,
    games: [],
  });
});

test("a sheet's link gives no more items than a sheet holds, and a huge one is refused", () => {
  const linkWith = (count: number) =>
    `sheet=1&items=${Array.from({ length: count }, (_, place) => `rule.g.r${place}`).join("_")}`;
  expect(readFragment(linkWith(SHEET_LIMITS.items + 7))?.leftOut).toBe(7);
  expect(readFragment(linkWith(100_000))).toBeUndefined();
});

test.each(["sheet=2&items=rule.g.r", "main"])("the fragment %s is in no known format of a sheet's link", (fragment) => {
  expect(readFragment(fragment)).toBeUndefined();
});

test("whatever is read from a damaged link can be stored and backed up", () => {
  const whole = fragmentOf(DESIGN);
  const property = fc.property(fc.integer({ min: 8, max: whole.length }), fc.nat(9), fc.string(), (at, lost, noise) => {
    const read = readFragment(whole.slice(0, at) + noise + whole.slice(at + lost));
    const record = { ...read?.design, id: "a", format: 1, updatedAt: 0, game: "brody" };
    expect(savedSheetSchema.safeParse(record).error).toBeUndefined();
  });
  fc.assert(property, { seed: 6 });
});

test("a sheet's link that is cut anywhere says so, and gives only items that the sheet had", () => {
  const whole = `#${fragmentOf(DESIGN)}`;
  for (let length = 2; length < whole.length; length++) {
    const cut = whole.slice(0, length);
    const read = readFragment(cut);
    expect(read ? read.isCut : isSheetFragment(cut), cut).toBe(true);
    const items = read?.design.items ?? [];
    expect(items).toEqual(DESIGN.items.slice(0, items.length));
  }
  expect(["", "#main"].map(isSheetFragment)).toEqual([false, false]);
});

test("a sheet's link without its length counts as cut when it has no items", () => {
  const links = ["sheet=1&title=Sp", "sheet=1&title=Spory&items=rule.g.r"];
  expect(links.map((link) => readFragment(link)?.isCut)).toEqual([true, false]);
});
