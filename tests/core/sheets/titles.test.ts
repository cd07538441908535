import { expect, test } from "vitest";
import { SHEET_LIMITS } from "#core/records/saved-sheet.ts";
import { freeSheetTitle } from "#core/sheets/titles.ts";

const titleAmong = (wanted, ...titles) =>
  freeSheetTitle(
    wanted,
    titles.map((title) => ({ title })),
    "Moja ściąga",
  );

test("a new sheet gets a count only when its title is taken", () => {
  expect(titleAmong("", "Bitwa")).toBe("");
  expect(titleAmong("", " ")).toBe("Moja ściąga (2)");
  expect(titleAmong("Bitwa", "Bitwa", "Bitwa (2)")).toBe("Bitwa (3)");
});

test("a count does not take a sheet's title past its limit", () => {
  const longest = "a".repeat(SHEET_LIMITS.title);
  const second = titleAmong(longest, longest);
  const third = titleAmong(longest, longest, second);
  expect([second.slice(-3), third.slice(-3)]).toEqual(["(2)", "(3)"]);
  expect(third.length).toBeLessThanOrEqual(SHEET_LIMITS.title);
});
