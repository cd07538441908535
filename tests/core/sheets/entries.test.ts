import { expect, test } from "vitest";
import type { Pack } from "#core/model/pack.ts";
import { standInFor } from "#core/sheets/default-sheet.ts";
import { entryOf, type SheetEntry } from "#core/sheets/entries.ts";
import { legendOf } from "#core/sheets/marks.ts";
import { compileClean, rule } from "#tests/core/compiler/sample-game.ts";

const packOf = (files: Record<string, string>) => compileClean(files).pl as unknown as Pack;

test("a table taken from its rule keeps its lead-in, its doubts and its blanks", () => {
  const body = "Nie bliżej niż:\n\n| A | B |\n|-|-|\n| x | |\n\n:::gap\nBrak.\n:::\n\n:::reconstructed\nUkład.\n:::";
  const pack = packOf({ "pl/brod.md": rule(body, "unmarkedChanges: true") });
  const entry = entryOf({ kind: "table", game: "brody", rule: "brod", table: 1 }, pack) as SheetEntry;
  expect(entry.parts[0]).toMatchObject({ kind: "caption", text: ["Nie bliżej niż:"] });
  expect(legendOf([entry])).toEqual(["gap", "reconstructed", "unmarkedChanges"]);
  expect(entryOf({ kind: "table", game: "brody", rule: "brod", table: 2 }, pack)).toBeUndefined();
  expect(entryOf({ kind: "diff", game: "brody", rule: "brod" }, pack)).toBeUndefined();
});

test("a game without a ready sheet prints its rules if they are short, and otherwise its contents", () => {
  expect(standInFor(packOf({ "pl/brod.md": rule("Krótko.") })).kind).toBe("rules");
  const long = Object.fromEntries(["a", "b", "c"].map((id) => [`pl/${id}.md`, rule("Długo. ".repeat(3000))]));
  const { kind, entries } = standInFor(packOf(long));
  expect([kind, entries.flatMap(({ parts }) => parts).length]).toEqual(["contents", 3]);
});
