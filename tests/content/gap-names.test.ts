import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readGame } from "#cli/content/read-game.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { gapsOf } from "#core/model/gaps.ts";

// Players' values hang on these names. Add a new gap's name to the list, and take none out while its gap stands.
const released = JSON.parse(readFileSync("tests/fixtures/gap-names.json", "utf8"));

test.each(readdirSync(BUNDLED_CONTENT).filter((name) => !name.includes(".")))(
  "%s has exactly its permanent gap names, in both languages",
  async (game) => {
    const { languages } = compileGame(await readGame(`${BUNDLED_CONTENT}/${game}`));
    for (const { text } of languages) expect([...gapsOf(text).keys()].sort()).toEqual(released[game] ?? []);
  },
);
