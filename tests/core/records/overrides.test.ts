import { expect, test } from "vitest";
import { fillGaps } from "#core/model/fill-gaps.ts";
import { inlineText } from "#core/model/passages.ts";
import { Rulebook } from "#core/model/rulebook.ts";
import { overridesOf } from "#core/records/overrides.ts";
import { Rulings } from "#core/records/rulings.ts";
import { compileClean, rule } from "#tests/core/compiler/sample-game.ts";

const { pl } = compileClean({
  "pl/brod.md": rule(
    [
      'Bród ma :reconstructed[2]{#szerokosc why="Plama."} cale, czyli :reconstructed[2]{#szerokosc why="Plama."} kroki.',
      'Kosztuje :gap[]{#koszt}, a nocą :gap[zapewne :reconstructed[4]{why="Plama."}]{#noc}.',
      ":::reconstructed{#uklad}\nKolejność jest nasza.\n:::",
    ].join("\n\n"),
  ),
  "pl/most.md": rule("Most uniesie tabor."),
});

function overrides(id, { values = [], notes = [] }) {
  const rulings = new Rulings("brody", [], { notes, choices: [], events: [] });
  return overridesOf(id, Rulebook.of(fillGaps(pl, values)), rulings);
}

test("a ruling stands over the figures of its own rule only", () => {
  const notes = [{ game: "brody", rule: "brod", kind: "ruling", text: "Bród ma 5 cali." }];
  expect(overrides("brod", { notes }).rulings).toMatchObject([{ text: "Bród ma 5 cali." }]);
  expect(overrides("most", { notes })).toBeUndefined();
});

test.each([
  ["a reconstruction that stands twice", "szerokosc"],
  ["our guess in a gap", "noc"],
  ["a reconstruction's notice", "uklad"],
])("a value that corrects %s stands over the rule's figures, once", (_, gap) => {
  const { corrections } = overrides("brod", { values: [{ gap, text: "7" }] });
  expect(corrections.map(({ children }) => inlineText(children))).toEqual(["7"]);
});

test.each([
  ["confirms a reconstruction", { gap: "szerokosc", text: "" }],
  ["fills a gap that had no guess", { gap: "koszt", text: "3" }],
])("a value that %s overrules nothing", (_, value) => {
  expect(overrides("brod", { values: [value] })).toBeUndefined();
});
