import { expect, test } from "vitest";
import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { GameIndex } from "#core/search/game-index.ts";
import { search } from "#core/search/search.ts";
import { NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { rule, sourceOf } from "#tests/core/compiler/sample-game.ts";
import { bitmap } from "#tests/fixtures/pictures.ts";

const text = `Wynik ![czarna tarcza](../pictures/a.png) zatrzymuje natarcie na :unsure[12] tur.

![Szyk](../pictures/b.png)

![Wzgórze i flanka](../pictures/c.png "Oskrzydlenie")`;
const source = sourceOf({
  "pl/a.md": rule(text),
  "pictures/a.png": bitmap("png", 10, 10),
  "pictures/b.png": bitmap("png", 20, 20),
  "pictures/c.png": bitmap("png", 30, 30),
});
const [{ pack, index }] = assemblePacks(compileGame(source).languages, NO_DICTIONARY);
const snippetFor = (query) => search(new GameIndex(pack, index), query).hits[0].snippet;

test.each(["flanka", "oskrzydlenie"])("%s finds the picture that it describes or captions", (query) => {
  expect(snippetFor(query)).toMatchObject({ anchor: "p-2", picture: { width: 30 } });
});

test("a match in the text comes with the rule's first picture", () => {
  expect(snippetFor("natarcie").picture.width).toBe(20);
});

test("an icon stays whole in its sentence, and an unsure reading keeps its mark", () => {
  const { runs } = snippetFor("tarcza").lines[0].cells[0];
  expect(runs).toContainEqual({ text: "czarna tarcza", icon: expect.objectContaining({ width: 10 }), matched: true });
  expect(runs).toContainEqual({ text: "12", style: "unsure" });
});
