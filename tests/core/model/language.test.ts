import { expect, test } from "vitest";
import { preferredLanguage } from "#core/model/language.ts";

test.each([
  [["en-GB", "pl"], "en"],
  [["pl-PL", "en-US"], "pl"],
  [["de-DE", "EN"], "en"],
  [["de-DE", "enm"], "pl"],
  [[], "pl"],
])("a browser that asks for %j gets %s", (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
