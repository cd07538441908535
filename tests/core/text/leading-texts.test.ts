import { expect, test } from "vitest";
import { leadingTexts } from "#core/text/leading-texts.ts";

test("texts that do not fit are left out whole, with all that follow them", () => {
  expect(leadingTexts(["Mur +6.", "Płot +4.", "Las daje +6.", "Nic."], 20)).toEqual(["Mur +6.", "Płot +4."]);
});

test("a first text that is too long is cut between words, never inside a figure", () => {
  expect(leadingTexts(["Zasięg to 12 cali.", "Nic."], 11)).toEqual(["Zasięg to…"]);
});
