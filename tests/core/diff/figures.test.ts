import { expect, test } from "vitest";
import { changedFigures } from "#core/diff/figures.ts";
import { bold, paragraph, table } from "./wordings.ts";

const change = (before, after, figure) => ({ wordings: [{ text: [before] }, { text: [after] }], figure });

test("a named figure is the changed number in bold", () => {
  const before = paragraph("Od tury 1 bród kosztuje ", bold("4 cale"));
  const after = paragraph("Od tury 2 bród kosztuje ", bold("2,5 cala"));
  expect(changedFigures(change(before, after, "Bród"), false)).toMatchObject([
    { name: "Bród", before: "4", after: "2,5" },
  ]);
});

test("unnamed figures are listed only on request, with the words that lead to them", () => {
  const unnamed = change(paragraph("Most daje 3 punkty."), paragraph("Most daje 5 punktów."));
  expect(changedFigures(unnamed, false)).toEqual([]);
  expect(changedFigures(unnamed, true)).toMatchObject([{ before: "3", after: "5", context: "Most daje" }]);
});

test("a changed figure in a table is named by its row and column", () => {
  const cell = change(table("Broń|Ogień", "Działa|+2"), table("Broń|Ogień", "Działa|+1"));
  expect(changedFigures(cell, true)).toMatchObject([{ before: "+2", after: "+1", context: "Działa, Ogień" }]);
});

test.each([
  ["another unit", paragraph("Ruch 3 cale."), paragraph("Ruch 8 cm.")],
  ["another subject", paragraph("Jazda porusza się o 9."), paragraph("Piechota porusza się o 6.")],
  ["another row", table("Broń|Ruch", "Jazda|9"), table("Broń|Ruch", "Piechota|6")],
  [
    "a reference",
    paragraph("Patrz ", { type: "section", section: "4.3", rules: [] }),
    paragraph("Patrz ", { type: "section", section: "4.4", rules: [] }),
  ],
])("%s is no changed figure", (_, before, after) => {
  expect(changedFigures(change(before, after), true)).toEqual([]);
});
