import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Battle } from "#core/model/tool.ts";
import { workOutBattle } from "#core/tools/battle.ts";
import { playBattle } from "../tools/play-battle.ts";
import { codesOf, compileClean, rule } from "./sample-game.ts";

/** The example in the guide, a game that scores every round. */
const [, GUIDE] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/writing-battles.md", "utf8")) ?? [];

const game = (yaml = GUIDE) => ({
  "pl/zaciag.md": rule(
    "Wydaj najwyżej 5 sztuk złota.\n\n| Co | Koszt | Skutek |\n|---|---|---|\n| Łódź | 2 | Pływa. |\n| Mgła | 0 | Opada w 2. turze. |",
  ),
  "pl/tura.md": rule("Bitwa ma 3 tury.\n\nCo turę bród daje 1 punkt."),
  "pl/koniec.md": rule("Każda łódź daje 3 punkty."),
  "tools/bitwa.yaml": yaml,
});

const { pl } = compileClean(game());
const tool = pl.tools[0] as Battle;
const start = () => playBattle(tool, pl.rule);

test("a battle scores each round, and its breakdown names the rounds", () => {
  const battle = start().enter({ lodzie: 1 }).next().enter({ brod: "opponent" }).next().next().enter({ brod: "own" });
  const { totals, rounds, lines, said } = battle.next().look();
  expect(totals).toEqual({ punkty: [4, 2] });
  expect(rounds.map(({ punkty }) => punkty.join(":"))).toEqual(["3:1", "3:2", "4:2"]);
  expect(lines.map(({ prefix }) => prefix)).toEqual(["Tura 1: ", "Tura 2: ", "Tura 3: ", undefined]);
  expect(said("verdict")).toBe("Północ: wygrana");
});

test("a round shows the score as if the battle ended there", () => {
  expect(start().look().totals).toEqual({ wydane: [0, 0] });
  expect(start().go("tura", 1).enter({ brod: "own" }).next().look().totals).toEqual({ punkty: [2, 0] });
});

test("an earlier step with no totals of its own shows the score on looking back", () => {
  const withoutTotals = { ...tool, steps: tool.steps.map((step) => ({ ...step, totals: undefined })) };
  const { totals } = workOutBattle(withoutTotals, [["brod@1", "own"]], [], { step: 0, round: 0 }, 2);
  expect(totals.map(({ values }) => values)).toEqual([[2, 0]]);
});

test("an input is recalled in its round alone, and only while it is in use", () => {
  const recalled = (battle) => [1, 2, 3].map((round) => battle.go("tura", round).look().recalled);
  expect(recalled(start().enter({ mgla: true }))).toEqual([[], ["mgla"], []]);
  expect(recalled(start())).toEqual([[], [], []]);
});

test("a change in an earlier round holds until the next round that has an entry of its own", () => {
  const battle = start().go("tura", 3).enter({ brod: "opponent" }).go("tura", 1).enter({ brod: "own" });
  expect(battle.go("wynik").look().totals).toEqual({ punkty: [2, 1] });
});

test("rounds that an early end cuts off keep their entries for when it is taken back", () => {
  const battle = start().go("tura", 3).enter({ brod: "own" }).go("tura", 1).enter({ "opponent.ucieczka": true });
  expect(battle.go("tura", 3).look()).toMatchObject({
    at: "wynik",
    stages: ["zaciag", "tura 1", "wynik"],
    totals: { punkty: [0, 0] },
  });
  battle.go("tura", 1).enter({ "opponent.ucieczka": false });
  expect(battle.go("wynik").look().totals).toEqual({ punkty: [1, 0] });
});

test("an input that is shown again changes the step that it comes from", () => {
  expect(start().go("wynik").enter({ lodzie: 3 }).look()).toMatchObject({
    totals: { punkty: [9, 0] },
    breached: ["zaciag"],
  });
});

test("stored values that no longer fit the battle give way to the initial ones", () => {
  const stale = Object.entries({ lodzie: "wiele", "brod@1": 7, "brod@9": "own", most: true });
  expect(start().load(stale).go("wynik").look().totals).toEqual({ punkty: [0, 0] });
});

test.each([
  ["times: 3", "times: 4", "unquoted-figure"],
  ["tura: { is: 2 }", "tura: { is: 3 }", "unquoted-figure"],
  ["recall: [mgla]", "recall: [brod]", "unknown-name"],
  ["again: [lodzie]", "again: [punkty]", "unknown-name"],
  ["wydane: { above: 5 }", "tura: { above: 5 }", "unknown-name"],
  ["score: punkty", "score: chwala", "unknown-name"],
  ["score: punkty", "score: punkty\nroles: [{ flag: obronca, label: Obrońca }]", "unknown-name"],
  ["label: Złoto", "shown: never", "invalid-value"],
  ["label: Złoto", "label: Złoto, shared: true", "missing-field"],
  ["id: wynik", "id: zaciag", "duplicate-id"],
  ["replaces: [punkty]", "replaces: [bitwa]", "duplicate-id"],
  ["replaces: [punkty]", "see: [mosty]", "unknown-rule"],
  ["replaces: [punkty]", "examples: [{ label: Przykład, values: { brod: true } }]", "invalid-value"],
])("a battle with %j changed to %j is refused", (from, to, code) => {
  expect(codesOf(game(GUIDE.replace(from, to))).map((problem) => problem.split(" ")[1])).toEqual([code]);
});

test.each(["claim: most", "toggle: most, shared: true", "toggle: most, kept: true"])(
  "a calculator without sides refuses %j",
  (fields) => {
    const calculator = `kind: calculator\ntitle: T\nentries: [{ ${fields}, label: Most }]`;
    expect(codesOf(game(calculator))).toEqual(["tools/bitwa.yaml:3 unknown-field"]);
  },
);
