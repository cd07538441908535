import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gapsOf } from "#core/model/gaps.ts";
import { BUNDLED_IDS, textsOf } from "./compiled.ts";

// Players' values hang on these names. Add a new gap's name to the list, and take none out while its gap stands.
const released = JSON.parse(readFileSync("tests/fixtures/gap-names.json", "utf8"));

test.each(BUNDLED_IDS)("%s has exactly its permanent gap names, in both languages", async (game) => {
  const names = (await textsOf(game)).map((text) => [...gapsOf(text).keys()].sort());
  expect(names).toEqual(Array(2).fill(released[game] ?? []));
});
