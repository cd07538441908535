import fc from "fast-check";
import { expect, it } from "vitest";
import { readDictionary } from "#core/text/dictionary.ts";
import { fold } from "#core/text/fold.ts";
import { polishRoot } from "#core/text/polish-root.ts";
import { slipsBetween } from "#core/text/slips.ts";

it("words are inflected and recognised by a dictionary's affix rules", () => {
  const aff = "PFX b Y 1\nPFX b 0 nie .\nSFX a Y 2\nSFX a y ego y\nSFX a ka ce ka\n";
  const dictionary = readDictionary(aff, "2\r\nzdany/ab\r\nucieczka/a\r\n");
  expect(dictionary.lemmasOf("Ucieczce")).toEqual(["ucieczka"]);
  expect(dictionary.lemmasOf("niezdanego")).toEqual(["niezdany"]);
  expect(dictionary.formsOf("niezdany")).toEqual(["niezdany", "niezdanego"]);
  expect(dictionary.has("nieucieczka")).toBe(false);
});

it.each([
  ["szarża", "szarżować", "szarżujący"],
  ["ostrzał", "ostrzelać"],
  ["walka", "walczyć"],
])("the word family of %s has one root", (...family) => {
  expect(new Set(family.map((word) => polishRoot(fold(word)))).size).toBe(1);
});

it("a swap of neighbouring letters counts as one slip", () => {
  const word = fc.stringMatching(/^[a-e]{0,6}$/);
  fc.assert(
    fc.property(word, word, (start, end) => slipsBetween(`${start}xy${end}`, `${start}yx${end}`) === 1),
    { seed: 1 },
  );
});
