import { expect, test, vi } from "vitest";
import { soughtIn } from "#core/search/sought.ts";
import { polishRoot } from "#core/text/polish-root.ts";
import { noteFinder } from "#features/notes/find-notes.ts";

vi.mock("#core/text/polish-root.ts", { spy: true });

const notes = ["Szarża łuczników przez bród: 2,5 cala", "Żołnierz w lesie ma +12", "Charges need 25 points"];
const find = noteFinder(
  notes.map((text, place) => ({ text, ruleTitle: ["Las", "Osłony", "Koszt"][place] })),
  (note) => note.ruleTitle,
);
const marked = (query) => find(soughtIn(query), 10).found.map(({ marks }) => marks.map(({ text }) => text).join(" "));

test.each([
  ["lucznik", ["łuczników"]],
  ["ZOLNIERZAMI", ["Żołnierz"]],
  ["z\u0307ołn", ["Żołnierz"]],
  ["czy można szarżować przez brody", ["Szarża bród"]],
  ["charging", ["Charges"]],
  ["2.5", ["2,5"]],
  ["2", []],
  ["+12", ["+12"]],
  ["-12", []],
  ["osłona żołnierza", ["Żołnierz"]],
  ["szarża żołnierza", []],
  ["w", []],
  ["constructor", []],
])("searching notes for %s marks %j", (query, expected) => {
  expect(marked(query)).toEqual(expected);
});

test("2,000 notes cost one analysis for each distinct word, and give as many finds as are asked for", () => {
  // Analyses are remembered, so no other test has these words.
  const many = Array.from({ length: 2000 }, (_, place) => ({ text: `Odwrót nad rzeką ${place}` }));
  polishRoot.mockClear();
  const { found, total } = noteFinder(many, () => "Most")(soughtIn("odwrót"), 10);
  expect([found.length, total]).toEqual([10, 2000]);
  expect(polishRoot).toHaveBeenCalledTimes(4);
});
