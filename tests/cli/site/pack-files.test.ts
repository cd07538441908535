import { expect, test } from "vitest";
import { bootPacks, packFiles } from "#cli/site/pack-files.ts";
import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { GAME_YAML, rule } from "#tests/core/compiler/sample-game.ts";

function published(text: string) {
  const files = [
    { path: "game.yaml", text: GAME_YAML },
    { path: "pl/a.md", text: rule(text) },
  ];
  const source = { id: "brody", files };
  const { problems, languages, pictures } = compileGame(source);
  const packs = assemblePacks(languages, NO_DICTIONARY);
  return packFiles({ problems, games: [{ id: source.id, source, packs, pictures }] }, "content");
}

test("both languages of a game share one file of the search index", () => {
  const { catalog, files } = published("Bród.");
  const indexes = [...files.keys()].filter((path) => path.endsWith(".index.json"));
  expect(indexes).toHaveLength(1);
  expect(bootPacks(catalog).map(({ index }) => index)).toEqual([indexes[0], indexes[0]]);
});

test("an index gets another name when its words change", () => {
  expect(published("Bród.").catalog.pl[0].index).not.toBe(published("Most.").catalog.pl[0].index);
});
