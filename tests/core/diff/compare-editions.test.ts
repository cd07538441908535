import { expect, test } from "vitest";
import { compareEditions } from "#core/diff/compare-editions.ts";
import { matchRules } from "#core/match/match-rules.ts";
import { matchTexts } from "#core/match/similarity.ts";
import { shareMatched, testBook } from "#scripts/bench/books/test-book.ts";
import { rule } from "./wordings.ts";

const FORD = "Przejście przez bród kosztuje piechotę 4 cale ruchu, a wozy muszą szukać mostu.";
const WALL = "Oddział stojący za murem dostaje +2 do obrony przed ostrzałem.";
const NIGHT = "Po zmroku widoczność spada o połowę.";
const summary = (before, after) =>
  compareEditions(before, after).differences.map((entry) => `${entry.kinds} ${entry.before?.id}>${entry.after?.id}`);

test("ids made from section numbers do not outweigh the text when editions are matched", () => {
  const before = [rule("1-1", "1.1", "Bród", FORD), rule("1-2", "1.2", "Mur", WALL)];
  const after = [
    rule("1-1", "1.1", "Noc", NIGHT),
    rule("1-2", "1.2", "Brody", FORD.replace("4", "2")),
    rule("1-3", "1.3", "Mur", WALL),
  ];
  expect(summary(before, after)).toEqual(["added undefined>1-1", "changed,renumbered 1-1>1-2", "renumbered 1-2>1-3"]);
});

test("the ids of repeated titles do not outweigh the text when editions are matched", () => {
  const before = [rule("uwagi", "1", "Uwagi", FORD), rule("uwagi-2", "2", "Uwagi", WALL)];
  expect(summary(before, [rule("uwagi", "2", "Uwagi", WALL)])).toEqual(["removed uwagi>undefined"]);
});

test("a permanent id holds through a complete rewrite", () => {
  expect(summary([rule("constructor", "1", "Bród", FORD)], [rule("constructor", "1", "Noc", NIGHT)])).toEqual([
    "changed constructor>constructor",
  ]);
});

test("an unrelated rule under an old number is a removal and an addition", () => {
  expect(summary([rule("1-1", "1.1", "Bród", FORD)], [rule("1-1", "1.1", "Noc", NIGHT)])).toEqual([
    "removed 1-1>undefined",
    "added undefined>1-1",
  ]);
});

test("a rule that an erratum withdraws counts as removed from the edition", () => {
  const before = [rule("brod", "1", "Bród", FORD)];
  const after = [{ ...before[0], body: [], erratum: "removed" }];
  expect(compareEditions(before, after)).toMatchObject({ differences: [{ kinds: ["removed"] }], unchanged: 0 });
});

test("a rule whose lines are only wrapped anew is unchanged between editions", () => {
  const after = [rule("mur", "2", "Mur", WALL.replaceAll(" ", "\n"))];
  expect(compareEditions([rule("mur", "2", "Mur", WALL)], after)).toMatchObject({ differences: [], unchanged: 1 });
});

test("generated 500-rule books are matched at least 98% right, where ids alone get under half", () => {
  const books = [11, 22, 33].map((seed) => testBook(500, seed * 1009));
  const mean = (match) => books.reduce((sum, book) => sum + shareMatched(book, match(book)), 0) / books.length;
  expect(mean(({ before, after }) => matchRules(before, after))).toBeGreaterThanOrEqual(0.98);
  expect(mean(({ before }) => new Map(before.map((_, index) => [index, index])))).toBeLessThan(0.5);
});

test("texts are paired despite inflection and word order, but never with unrelated ones", () => {
  const restated = ["Mur daje oddziałowi +2 do obrony przed ostrzałem.", "Piechota płaci 4 cale za przejście brodu."];
  expect(matchTexts([FORD, NIGHT, WALL], restated, 0.15)).toMatchObject([
    { first: 0, second: 1 },
    { first: 2, second: 0 },
  ]);
});
