import { expect, test } from "vitest";
import { newsOf } from "#core/diff/news.ts";

const changed = (...ids) => ids.map((id) => ({ kinds: ["changed"], rule: { id } }));

test.each([
  ["each reader sees a change in their own language", { pl: changed("a"), en: changed("a") }, ["a pl"], ["a en"]],
  [
    "a change is shown although its translation lags",
    { pl: changed("a", "b"), en: changed("b") },
    ["a pl", "b pl"],
    ["b en", "a pl"],
  ],
  ["a change is shown in the only language whose past is known", { en: changed("a") }, ["a en"], ["a en"]],
  ["a mended translation is no news in the original", { pl: [], en: changed("a") }, [], ["a en"]],
  ["a game that is opened for the first time has no news", {}, [], []],
])("%s", (_, differences, polish, english) => {
  const { pl, en } = newsOf(differences, "pl");
  const named = (items) => items.map(({ rule, language }) => `${rule.id} ${language}`);
  expect([named(pl), named(en)]).toEqual([polish, english]);
});
