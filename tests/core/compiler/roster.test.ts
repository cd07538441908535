import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Roster } from "#core/model/roster.ts";
import type { Calculator } from "#core/model/tool.ts";
import { calculate } from "#core/tools/calculate.ts";
import { fillingOf } from "#core/tools/roster/fills.ts";
import { described, designOf } from "#tests/core/tools/roster/armies.ts";
import { codesOf, compile, compileClean, problemsOf, rule } from "./sample-game.ts";

const guide = readFileSync("docs/writing-rosters.md", "utf8");
const [TEXT, ROSTER, FILLS] = [...guide.matchAll(/```\w+\n(.*?)```/gs)].map(([, block]) => block);

const BOARDING = `kind: calculator
title: Abordaż
rule: abordaz
totals: [{ id: kostki, label: Kostki }]
entries:
  - { count: sila, label: Atak }
  - { label: Atak, set: { kostki: sila } }
  - { toggle: wysoka-burta, quote: Wysoka burta daje -1, add: { kostki: -1 } }`;

function game({ text = TEXT, roster = ROSTER + FILLS, boarding = BOARDING } = {}) {
  return {
    "pl/flota.md": rule(text),
    "pl/abordaz.md": rule("Wysoka burta daje -1."),
    "tools/flota.yaml": roster,
    "tools/abordaz.yaml": boarding,
  };
}

const withText = (from: string, to: string) => game({ text: TEXT.replace(from, to) });
const withRoster = (from: string, to: string) => game({ roster: (ROSTER + FILLS).replace(from, to) });
const toolOf = (files, id = "flota") => compileClean(files).en.tools.find((tool) => tool.id === id);
const fleet = (units: string[], files = game(), rest = {}) =>
  described(toolOf(files) as Roster, designOf("piraci", units, rest));

test("the guide's fleet is priced, profiled and held to its limit", () => {
  const sound = fleet(["galera taran", "barka", "barka"], game(), { limit: 50 });
  expect([sound.total, sound.profiles[0]]).toEqual([[50], { atak: 6, kadlub: 5 }]);
  expect(sound.named("kept")).toEqual(["points", "1 galera na 3 okręty"]);
  expect(sound.abilities.map(({ label }) => label)).toEqual(["Wiosła"]);
  expect(fleet(["galera", "barka"], game(), { limit: 34 }).named("broken")).toEqual(["points", "1 galera na 3 okręty"]);
  expect(fleet(["barka"]).abilities).toEqual([]);
});

test("the guide's ships fill both sides of a calculator", () => {
  const tool = toolOf(game()) as Roster;
  const design = designOf("piraci", ["galera taran", "galera"]);
  const { lines } = described(tool, design);
  const filled = tool.fills.sides.flatMap((side, place) => fillingOf(tool, side, design, lines[place].listed).values);
  expect(calculate(toolOf(game(), "abordaz") as Calculator, filled).outcomes[0].totals[0].values).toEqual([5]);
});

test("a price changed in the rule's table is the roster's price", () => {
  expect(fleet(["barka"], withText("| 3 | 10 |", "| 3 | 12 |")).total).toEqual([12]);
});

test("a dash in a table is no figure", () => {
  expect(fleet(["barka"], withText("| Barka | 2 |", "| Barka | – |")).profiles).toEqual([{ kadlub: 3 }]);
});

test("a unit or an upgrade that has left the lists is named, left out of the total and unchecked", () => {
  const army = fleet(["barka taran", "tratwa"], game(), { limit: 100 });
  expect(army.total).toEqual([10]);
  expect(army.lines.map(({ listed }) => listed?.lost)).toEqual([["taran"], undefined]);
  expect(army.named("unchecked")).toEqual(["points", "lost"]);
  expect(army.check("lost").units.map(({ type }) => type)).toEqual(["barka", "tratwa"]);
});

test("a roster of an army that has left the content keeps its units, and nothing in it is kept or broken", () => {
  const army = described(toolOf(game()) as Roster, designOf("kupcy", ["barka"], { limit: 100 }));
  expect([army.army, army.lines.length]).toEqual([undefined, 1]);
  expect(army.checks.map(({ status }) => status)).toEqual(["unchecked", "unchecked"]);
});

test("the points limit is unchecked until the player enters a price that is asked", () => {
  const files = withRoster("row: Barka", "row: Barka, cost: asked");
  expect(fleet(["barka"], files, { limit: 9 }).check("points").status).toBe("unchecked");
  expect(fleet(["barka $9"], files, { limit: 9 }).check("points").status).toBe("kept");
});

test("a chosen reading settles a limit that depended on it", () => {
  const doubt =
    "doubts: [{ id: ulamek, rule: flota, quote: Flota może, readings: [{ id: dol, label: a }, { id: gora, label: b }] }]";
  const tool = toolOf(
    game({ roster: `${ROSTER.replace("every: 3,", "every: 3, roundUp: { ulamek: gora },")}${doubt}` }),
  );
  const statuses = [[], [["ulamek", "dol"]], [["ulamek", "gora"]]].map(
    (readings) => described(tool as Roster, designOf("piraci", ["galera"]), readings).check("galera").status,
  );
  expect(statuses).toEqual(["depends", "broken", "kept"]);
});

test("a misspelt row is reported with the row that was meant, and the roster is left out", () => {
  const files = withRoster("row: Galera", "row: Galery");
  expect(problemsOf(files)).toEqual([
    'tools/flota.yaml:16 unknown-row: No table row of pl/flota.md starts with "Galery". Did you mean "Galera"?',
  ]);
  expect(compile(files).pl.tools.map(({ id }) => id)).toEqual(["abordaz"]);
});

test.each([
  ["an upgrade's price changed in the rule", withText("za 5", "za 6"), "18 stale-quote"],
  ["a limit changed in the rule", withText("na 3", "na 4"), "22 stale-quote"],
  ["a reworded heading of a column", withText("Kadłub", "Burty"), "15 unused-figure"],
  ["a cell with two figures", withText("| 3 | 10 |", "| 3/4 | 10 |"), "15 invalid-value"],
  ["a gap in place of a price", withText("| 10 |", "| :gap[] |"), "15 invalid-value"],
  ["a reworded heading of a special rule", withText("## Wiosła", "## Wioślarze"), "26 stale-quote"],
  ["an upgrade's price that its quote lacks", withRoster("cost: 5", "cost: 4"), "18 unquoted-figure"],
  ["an allowance that its quote lacks", withRoster("every: 3", "every: 2"), "24 unquoted-figure"],
  ["an unknown figure of a profile", withRoster("atak: 2", "atk: 2"), "18 unknown-name"],
  ["an unknown tag", withRoster("okret: true", "okrety: true"), "24 unknown-name"],
  [
    "an upgrade that is offered by another upgrade",
    withRoster("when: { unit: galera }, quote", "when: { taran: true }, quote"),
    "18 unknown-name",
  ],
  ["a unit's id used twice", withRoster("id: barka", "id: galera"), "16 duplicate-id"],
  ["an input that the calculator lacks", withRoster("sila: atak", "moc: atak"), "31 unknown-name"],
  ["a calculator that the game lacks", withRoster("tool: abordaz", "tool: salwa"), "28 unknown-tool"],
])("%s is reported at its line", (_, files, problem) => {
  expect(codesOf(files)).toContain(`tools/flota.yaml:${problem}`);
});

test("a translation whose row has its figures in other columns is reported", () => {
  const files = { ...game(), "en/flota.md": rule(TEXT.replace("| 2 | 3 |", "| 3 | 2 |")) };
  expect(codesOf(files)).toContain("tools/flota.yaml:15 translation-passage");
});

test("a calculator's own problem is reported once, and its roster stays", () => {
  const files = game({ boarding: BOARDING.replace("kostki: -1", "kostki: -2") });
  expect(codesOf(files)).toEqual(["tools/abordaz.yaml:8 unquoted-figure"]);
  expect(compile(files).pl.tools.map(({ id }) => id)).toEqual(["flota"]);
});
