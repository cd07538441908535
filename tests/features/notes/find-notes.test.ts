import { expect, test } from "vitest";
import { noteFinder } from "#features/notes/find-notes.ts";

const notes = ["Szarża łuczników przez bród: 2,5 cala", "Żołnierz w lesie ma +12", "Charges need 25 points"];
const find = noteFinder(
  notes.map((text, place) => ({ text, ruleTitle: ["Las", "Osłony", "Koszt"][place] })),
  (note) => note.ruleTitle,
);
const marked = (query) => find(query).map(({ marks }) => marks.map(({ text }) => text).join(" "));

test.each([
  ["lucznik", ["łuczników"]],
  ["ZOLNIERZAMI", ["Żołnierz"]],
  ["z\u0307ołn", ["Żołnierz"]],
  ["czy można szarżować przez brody", ["Szarża bród"]],
  ["charging", ["Charges"]],
  ["2.5", ["2,5"]],
  ["2", []],
  ["osłona żołnierza", ["Żołnierz"]],
  ["szarża żołnierza", []],
  ["w", []],
  ["constructor", []],
])("%s marks %j", (query, expected) => {
  expect(marked(query)).toEqual(expected);
});
