import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES } from "#core/model/language.ts";
import polishTexts from "#i18n/texts-pl.ts";
import { createTranslator } from "#i18n/translator.ts";

const PLURAL = /_(zero|one|two|few|many|other)$/;

function flatten(texts, prefix) {
  return Object.entries(texts).flatMap(([key, text]) =>
    typeof text === "string" ? [[prefix + key, text]] : flatten(text, `${prefix}${key}.`),
  );
}

function textsOf(language) {
  const files = readdirSync(`src/i18n/${language}`).filter((file) => file.endsWith(".json"));
  return new Map(
    files.flatMap((file) => flatten(JSON.parse(readFileSync(`src/i18n/${language}/${file}`, "utf8")), `${file}:`)),
  );
}

describe("interface texts", () => {
  test("both languages have the same texts, with the same placeholders", () => {
    const outline = (language) =>
      [...textsOf(language)]
        .filter(([key]) => !PLURAL.test(key) || key.endsWith("_other"))
        .map(([key, text]) => `${key} ${[...new Set(text.match(/(?<={{)\w+/g))].sort()}`)
        .sort();
    expect(outline("en")).toEqual(outline("pl"));
  });

  test.each(LANGUAGES)("every counted text has all the plural forms of %s", (language) => {
    const texts = textsOf(language);
    const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
    const counted = [...texts.keys()].filter((key) => PLURAL.test(key));
    const needed = counted.flatMap((key) => pluralCategories.map((form) => key.replace(PLURAL, `_${form}`)));
    expect(counted.length).toBeGreaterThan(0);
    expect(needed.filter((key) => !texts.has(key))).toEqual([]);
  });

  test("Polish counts take the right form", () => {
    const { t } = createTranslator("pl", polishTexts);
    expect([0, 1, 2, 5, 12, 22, 1.5].map((count) => t("ruleCount", { count }))).toEqual([
      "0 zasad",
      "1 zasada",
      "2 zasady",
      "5 zasad",
      "12 zasad",
      "22 zasady",
      "1,5 zasady",
    ]);
  });

  test.each(["<A/B> & C", "{{title}} $t(name) $&"])("the interpolated text %s stays literal", (title) => {
    const { t } = createTranslator("pl", polishTexts);
    expect(t("library-links:attached", { title })).toBe(`Dołączony dokument: ${title}`);
  });
});
