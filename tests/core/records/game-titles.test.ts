import { expect, test } from "vitest";
import { perLanguage } from "#core/model/language.ts";
import { tellingTitle, withDistinctTitles } from "#core/records/game-titles.ts";

test("of stored games with one title, the later gets a count that no other game has", () => {
  const game = (title, updatedAt) => ({ updatedAt, entries: perLanguage(() => ({ title, shortTitle: title })) });
  const listed = withDistinctTitles([game("Brody", 3), game("Brody", 1), game("Brody (2)", 2)]);
  expect(listed.map(({ entries }) => entries.en.title)).toEqual(["Brody (3)", "Brody", "Brody (2)"]);
});

test("long game titles that begin alike are told apart within a narrow list's width", () => {
  const long = "Brody i mosty na rzekach Europy Środkowej, wydanie";
  const titles = [`${long} pierwsze`, `${long} drugie`, `${long} drugie (2)`, "Brody"];
  const shown = titles.map((title) => tellingTitle(title, titles).slice(0, 28));
  expect(new Set(shown).size).toBe(4);
  expect(shown[3]).toBe("Brody");
});

test("a handed game that had to take another id gets the count, even if it is the older", () => {
  const entries = perLanguage(() => ({ title: "Brody", shortTitle: "Brody" }));
  const game = (id, updatedAt) => ({ id, identity: { id: "brody" }, updatedAt, entries });
  const listed = withDistinctTitles([game("brody", 2), game("brody-2", 1)]);
  expect(listed.map((each) => each.entries.en.title)).toEqual(["Brody", "Brody (2)"]);
});
