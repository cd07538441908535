import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Calculator, Stepper } from "#core/model/tool.ts";
import { calculate } from "#core/tools/calculate.ts";
import { codesOf, compile, compileClean, problemsOf, rule } from "./sample-game.ts";

const FORDS = `| Bród | Koszt | Wozy |
|---|---|---|
| Głęboki bród | **+2** | +3 |
| Płytki bród | **+1** | :gap[] |

Przeprawa kosztuje najwyżej 5 cali, a od trzeciej tury nic.`;

/** The first entry stands on line 6. */
function game(entries: string[], rest = "", fords = FORDS) {
  const head =
    "kind: calculator\ntitle: Brody\nrule: brody\ntotals: [{ id: koszt, label: Cale }, { id: wozy, label: Wozy }]";
  return {
    "pl/brody.md": rule(fords),
    "tools/brody.yaml": `${head}\nentries:\n${entries.map((entry) => `  - ${entry}\n`).join("")}${rest}`,
  };
}

const DEEP = "{ toggle: gleboki, quote: Głęboki bród | +2 | +3, add: { koszt: 2, wozy: 3 } }";

test("the examples in the guide to writing tools compile and work", () => {
  const guide = readFileSync("docs/writing-tools.md", "utf8");
  const [calculator, entryWithGap, doubts, stepper] = [...guide.matchAll(/```yaml\n(.*?)```/gs)].map(
    ([, yaml]) => yaml,
  );
  const { pl, en } = compileClean({
    "pl/brody.md": rule(`${FORDS}\n\nProm kosztuje :gap[]{#koszt-promu}.`),
    "pl/rozstawienie.md": rule("Stańcie."),
    "pl/tura.md": rule("Bitwa ma 6 tur.\n\n## Ruch\n\nIdźcie.\n\n## Walka\n\nWalczcie."),
    "pl/koniec.md": rule("Koniec.\n\n## Punkty zwycięstwa\n\nLiczcie."),
    "conflicts.yaml": "- { id: mur, title: Mur, readings: [{ rule: brody, text: a }, { rule: tura, text: b }] }",
    "tools/punkty.yaml": `${calculator}  ${entryWithGap}${doubts}`,
    "tools/bitwa.yaml": stepper,
  });
  const [battle, points] = pl.tools as [Stepper, Calculator];
  expect(calculate(points, [["gleboki", true]]).outcomes.map(({ totals }) => totals[0].values)).toEqual([[2]]);
  expect(en.tools[1].title).toBe("Cost of a crossing");
  expect(battle.steps.map(({ blocks }) => blocks)).toEqual([undefined, [1, 3], [3, 5], [1, 3]]);
  expect(battle.loop).toEqual({ label: "Tura", first: 1, last: 2, times: 6 });
});

test("a figure changed in the rule is reported with the passage as it now reads, and the tool is left out", () => {
  const files = game([DEEP], "", FORDS.replace("+2", "+1"));
  expect(problemsOf(files)).toEqual([
    'tools/brody.yaml:6 stale-quote: pl/brody.md does not say "Głęboki bród | +2 | +3". The nearest passage reads "Głęboki bród | +1 | +3". Bring the quote, and the figures beside it, in line with the rule.',
  ]);
  expect(compile(files).pl.tools).toEqual([]);
});

test.each([
  ["sign", "**-2** | +3"],
  ["length", "**+2** | +35"],
  ["fraction", "**+2** | +3,5"],
  ["column", "**+3** | +2"],
])("a change of a figure's %s is noticed", (_, cells) => {
  expect(codesOf(game([DEEP], "", FORDS.replace("**+2** | +3", cells)))).toEqual(["tools/brody.yaml:6 stale-quote"]);
});

test("rows swapped in a translation are noticed, though the page keeps its figures", () => {
  const swapped = FORDS.replace("**+2**", "**+x**").replace("**+1**", "**+2**").replace("+x", "+1");
  expect(codesOf({ ...game([DEEP]), "en/brody.md": rule(swapped) })).toEqual([
    "tools/brody.yaml:6 translation-passage",
  ]);
});

test.each([
  ["{ quote: Głęboki bród | +2, add: { koszt: 1 } }", "unquoted-figure"],
  ["{ quote: Głęboki bród | +2 | +3, add: { koszt: 3, wozy: 2 } }", "unquoted-figure"],
  ["{ quote: Głęboki bród | +2 | +3, add: { koszt: 2, wozy: 2 } }", "unused-figure"],
  ["{ label: Bród, add: { koszt: 2 } }", "unquoted-figure"],
  ["{ cap: koszt, max: 6, quote: najwyżej 5 cali }", "unquoted-figure"],
  ["{ say: note, label: Najwyżej 4 cale, quote: najwyżej 5 cali }", "unquoted-figure"],
  ["{ say: note, when: { koszt: { above: 3 } }, quote: od trzeciej tury }", "unquoted-figure"],
  ["{ say: note, quote: bród }", "ambiguous-quote"],
  ["{ quote: Głęboki bród, add: { koszt: gap } }", "filled-gap"],
  ["{ say: note, quote: Głęboki bród, columns: [4] }", "invalid-value"],
  ["{ say: note, label: Uwaga, rule: mosty }", "unknown-rule"],
  ["{ say: note, label: Uwaga, when: { constructor: true } }", "unknown-name"],
  ["{ say: note, label: Uwaga, when: { opponent.koszt: { is: 0 } } }", "unknown-name"],
  ["{ say: note, label: Uwaga, when: koszt > 2 }", "invalid-value"],
  ["{ choice: pora, label: Pora, initial: noc, options: [{ id: dzien, label: Dzień }] }", "unknown-name"],
  ["{ toggle: koszt, label: Koszt }", "duplicate-id"],
  ["{ toggle: noc, count: dni, label: Noc }", "unknown-field"],
  ["{ toggle: noc }", "missing-field"],
  ["{ label: Nic }", "missing-field"],
])("a calculator with the entry %s is refused", (entry, code) => {
  expect(codesOf(game([entry]))).toEqual([`tools/brody.yaml:6 ${code}`]);
});

test("a calculator may have a gap, a figure in words and an id such as constructor", () => {
  const entries = [
    "{ count: constructor, quote: Płytki bród | +1, add: { koszt: 1, wozy: gap } }",
    "{ say: note, when: { koszt: { above: 3 } }, quote: od trzeciej tury, spelled: { trzeciej: 3 } }",
  ];
  const [tool] = compileClean(game(entries)).pl.tools as Calculator[];
  const [{ totals, messages }] = calculate(tool, [["constructor", 4]]).outcomes;
  expect(totals.map(({ values }) => values[0])).toEqual([4, Number.NaN]);
  expect(messages).toHaveLength(1);
});

test("a file saved with a byte order mark and Windows line ends gives the same tool", () => {
  const files = game([DEEP]);
  const saved = {
    "pl/brody.md": files["pl/brody.md"],
    "Tools/Brody.YML": `\uFEFF\n${files["tools/brody.yaml"]}`.replaceAll("\n", "\r\n"),
  };
  expect(compileClean(saved).pl.tools).toEqual(compileClean(files).pl.tools);
});

test.each([
  ["", "1 missing-field"],
  ["kind: steper\ntitle: T", "1 invalid-value"],
  ["kind: stepper\ntitle: T\nsteps: [{ rule: brody, split: true }]", "3 empty-step"],
  ["kind: stepper\ntitle: T\nsteps: [{ rule: brody, tool: inne }]", "3 unknown-tool"],
  ["kind: stepper\ntitle: T\nlevel: duzy\nsteps: [{ rule: brody }]", "3 unknown-level"],
  [
    "kind: stepper\ntitle: T\nloop: { label: T, times: 6, rule: brody, quote: 5 cali }\nsteps: [{ rule: brody }]",
    "3 unquoted-figure",
  ],
])("the tool %j is refused", (yaml, problem) => {
  expect(codesOf({ "pl/brody.md": rule(FORDS), "tools/t.yaml": yaml })).toEqual([`tools/t.yaml:${problem}`]);
});
