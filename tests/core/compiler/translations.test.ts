import { expect, test } from "vitest";
import { numbersOf } from "#core/compiler/numbers.ts";
import { compileClean, GAME_YAML, paragraph, problemsOf, rule } from "./sample-game.ts";

const pair = (pl: string, en: string) => ({
  "pl/a.md": rule(pl),
  "en/a.md": rule(en),
  "pl/b.md": rule("B.", 'sections: ["4"]'),
});

test("a translated rule takes its words from the translation and its facts from the original", () => {
  const { en } = compileClean({
    "pl/a.md": rule(':::added{edition="1.2" date="2024-05"}\nBród.\n:::', 'sections: ["1"]', "aliases: [rzeka]"),
    "en/a.md": "---\ntitle: Fords\naliases: [river]\n---\n:::added\nA ford.\n:::",
    "pl/b.md": rule("Most."),
  });
  expect(en.rule("a")).toMatchObject({ title: "Fords", sections: ["1"], body: [paragraph("A ford.")] });
  expect(en.rule("a").changes[0].wordings[1]).toEqual({
    edition: "1.2",
    date: "2024-05",
    text: [paragraph("A ford.")],
  });
  expect(en.rules.map(({ language }) => language)).toEqual([undefined, "pl"]);
  expect(en.vocabulary.rules[0].aliases).toEqual(["river"]);
});

test("a game written in English shows an untranslated rule in English to Polish readers", () => {
  const { pl } = compileClean({ "game.yaml": `${GAME_YAML}language: en`, "en/a.md": rule("Ford.", 'sections: ["1"]') });
  expect(pl.rule("a")).toMatchObject({ language: "en", body: [paragraph("Ford.")] });
});

test.each([
  ["−0,5 za 2–3 cale i 2k6+1", "pl", "-0.5 2 3 2 D6 +1"],
  ["–0.5 for 2 - 3 inches and 2D6 + 1", "en", "-0.5 2 3 2 D6 +1"],
  ['+1/-1, 2"-3", 10%–20%, 4+, 1k6-1, 2:1', "pl", "+1 -1 2 3 10 20 4 D6 -1 2 1"],
  ["k6+k3, k6+2k6", "pl", "D6 D3 D6 2 D6"],
  ["punkt 7.10, 12.11.3 i pola 1,2,3", "pl", "7.10 12.11.3 1 2 3"],
  ["1 000 i 1,000", "pl", "1000 1.000"],
  ["1,000 and a range—2", "en", "1000 2"],
])("the numbers in %j are read for comparing with a translation", (text, language, numbers) => {
  expect(numbersOf(text, language).join(" ")).toBe(numbers);
});

test("a translation may give the same numbers in another order and spelling", () => {
  compileClean(
    pair('0,5 cala, k6, **−1** :gap[x]{why="strona 3"} 0,5', "**-1**, D6, 0.5 inches\n\n:::gap\nLost.\n:::"),
  );
});

test.each([
  ["Wstęp.\n\nDaje +2.", "Intro.\n\nGives -2."],
  ["2\n\n:::before\n4\n:::", "2\n\n:::before\n5\n:::"],
  ["[b](b.md) :section[4]", "b :book[4]"],
  [':reconstructed[2]{why="x"}', "2"],
  [":::added\na\n:::", "a"],
])("a difference between %j and %j is reported in the translation", (pl, en) => {
  expect(problemsOf(pair(pl, en)).join("\n")).toMatchSnapshot();
});

test("a translation without an original is reported", () => {
  expect(problemsOf({ "pl/mosty.md": rule("A."), "en/most.md": rule("A.") })).toEqual([
    "en/most.md:1 translation-orphan: There is no pl/most.md for this file to translate. Did you mean to name it mosty.md?",
  ]);
});

test("a fact in a translation's front matter is reported", () => {
  expect(problemsOf({ "pl/mosty.md": rule("A."), "en/mosty.md": rule("A.", "order: 1") })).toEqual([
    `en/mosty.md:3 translation-fact: "order" is a fact, and a translation holds only words. Remove it: the original's is used.`,
  ]);
});
