import { expect, test } from "vitest";
import { firstChoices } from "#features/reader/first-choices.ts";
import { compileClean, GAME_YAML, rule } from "#tests/core/compiler/sample-game.ts";

const TABLE = "| Teren | Ruch |\n|---|---|\n| Las | 2 |";

function choicesOf(tables: number, files = {}) {
  const withTables = Array.from({ length: tables }, (_, place) => [`pl/t${place}.md`, rule(TABLE)]);
  return firstChoices(compileClean({ "pl/a.md": rule("A."), ...Object.fromEntries(withTables), ...files }).pl);
}

test("a game of plain text that names nothing leads with nothing", () => {
  expect(choicesOf(0)).toEqual({ highlights: [], tables: [] });
});

test("a game that names nothing leads with its few tables and its glossary", () => {
  const { highlights, tables } = choicesOf(2, { "glossary.yaml": "- { id: las, term: las, definition: Drzewa. }\n" });
  expect(highlights.map(({ kind, id }) => id ?? kind)).toEqual(["t0", "t1", "glossary"]);
  expect(tables).toEqual([]);
});

test("of more tables than there is room for, none is preferred", () => {
  const { highlights, tables } = choicesOf(11);
  expect(highlights).toEqual([]);
  expect(tables).toHaveLength(11);
});

test("a game that names its highlights gets just those that are still in force", () => {
  const choices = choicesOf(3, {
    "game.yaml": `${GAME_YAML}highlights: [{ rule: a }, { rule: stara }]\n`,
    "pl/stara.md": rule(":::removed\nStara.\n:::", "erratum: removed"),
  });
  expect(choices).toEqual({ highlights: [{ kind: "rule", id: "a", title: "Tytuł" }], tables: [] });
});
