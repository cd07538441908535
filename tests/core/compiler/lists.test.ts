import { expect, test } from "vitest";
import { compareEditions } from "#core/diff/compare-editions.ts";
import { itemNumber } from "#core/model/tree.ts";
import { compileClean, rule } from "./sample-game.ts";

const ruleOf = (text) => compileClean({ "pl/a.md": rule(text) }).pl.rule("a");
const numbered = (...numbers) => numbers.map((number, place) => `${number} Wynik ${"abc"[place]}.`).join("\n");

test.each([
  [numbered("1.", "2.", "4."), [1, 2, 4]],
  [numbered("6)", "5)", "0)"), [6, 5, 0]],
  [numbered("3.", "3.", "4."), [3, 3, 4]],
  [numbered("1.", " 2.", "  14."), [1, 2, 14]],
  [numbered("3.", "4."), [3, 4]],
  [numbered("1.", "1.", "1."), [1, 2, 3]],
  [numbered("-", "-"), [undefined, undefined]],
])("the list %j is numbered %j", (text, numbers) => {
  const [list] = ruleOf(text).body;
  expect(list.items.map((_, place) => itemNumber(list, place))).toEqual(numbers);
});

test.each([
  [numbered("3.", "4."), numbered("5.", "6.")],
  [numbered("1.", "2.", "3."), numbered("1.", "2.", "4.")],
  [numbered("-", "-"), numbered("5.", "6.")],
  ["- Rzuć:\n\n  3. Trafienie.", "- Rzuć:\n\n  4. Trafienie."],
])("going from %j to %j is a change, and a new revision", (before, after) => {
  expect(compareEditions([ruleOf(before)], [ruleOf(after)]).differences).toMatchObject([{ kinds: ["changed"] }]);
  expect(ruleOf(before).revision).not.toBe(ruleOf(after).revision);
});

test("a list that counts from 1 keeps the revision that stored notes hold for it", () => {
  expect(ruleOf(numbered("1.", "2.")).revision).toBe("e7aa71c69e56");
});
