import { describe, expect, test } from "vitest";
import type { Calculator } from "#core/model/tool.ts";
import { soughtIn } from "#core/search/sought.ts";
import { findTools, levelFirst } from "#core/tools/find-tools.ts";
import { type Position, START, stepFrom } from "#core/tools/stepping.ts";
import { bundledGame } from "./bundled.ts";

const { run, tools, toolOf, stepper } = await bundledGame("oim");

describe("victory points", () => {
  /** A side is "markers/units/fled/in the state". */
  function side(text: string, prefix = "") {
    const counts = text.split("/").map(Number);
    return Object.fromEntries(
      ["znaczniki", "jednostki", "za-progiem", "w-stanie"].map((id, at) => [prefix + id, counts[at]]),
    );
  }
  const score = (level: string, mine: string, theirs: string, extra = {}) =>
    run(`${level}-punkty-zwyciestwa`, { ...side(mine), ...side(theirs, "opponent."), ...extra });

  test.each([
    ["podjazd", "2/4/2/0", "0/4/0/2", {}, "4+4", "0+4", [8, 4]],
    ["podjazd", "1/3/1/0", "1/3/1/1", {}, "1+4", "1+1", [5, 2]],
    ["podjazd", "0/4/0/0", "0/4/0/0", {}, "1+0", "1+0", [1, 1]],
    ["podjazd", "0/4/1/0", "2/4/2/0", { "opponent.odwrot": true }, "6+6", "0+1", [12, 1]],
    ["zgrupowanie", "2/5/3/0", "0/4/0/2", {}, "4+2+1", "0+4+4", [7, 8]],
    ["zgrupowanie", "3/6/0/0", "0/6/5/1", {}, "6+6+4", "0+0+1", [16, 1]],
    ["zgrupowanie", "1/6/3/0", "2/5/1/3", { "opponent.dowodca": true }, "1+3+1", "3+4+1", [5, 8]],
  ])(
    "victory points in %s are summed for %s against %s with %j",
    (level, mine, theirs, extra, myParts, theirParts, totals) => {
      const result = score(level, mine, theirs, extra);
      const sums = result.lines.filter(({ statement }) => statement.sum);
      expect([0, 1].map((at) => sums.map(({ changes }) => changes[at][0].amount).join("+"))).toEqual([
        myParts,
        theirParts,
      ]);
      expect(result.totals.vp).toEqual(totals);
    },
  );

  test("the book's examples of victory points give 8:4, and 8:7 by the rules beside the printed 9:7", () => {
    const example = (id: string) => run(id, Object.fromEntries((toolOf(id) as Calculator).examples?.[0].values ?? []));
    expect(example("podjazd-punkty-zwyciestwa").all.map(({ totals }) => totals.vp)).toEqual([[8, 4]]);
    const { all, doubts } = example("zgrupowanie-punkty-zwyciestwa");
    expect(doubts).toEqual(["punktacja"]);
    expect(all.map(({ readings, totals }) => `${readings} ${totals.vp}`)).toEqual([
      "by the rules 8,7",
      "as in the book's example 9,7",
    ]);
  });

  test("the conflict on victory points is not raised in a game that it cannot change", () => {
    expect(score("zgrupowanie", "1/6/2/0", "1/6/1/0").doubts).toEqual([]);
  });

  test("a tie in victory points stays a tie", () => {
    expect(score("podjazd", "0/4/0/0", "0/4/0/0").said("verdict")).toMatch(/no tie-break/);
  });

  test("impossible entries on a score sheet are named", () => {
    expect(score("podjazd", "2/4/0/0", "2/4/0/0").said("illegal")).toMatch(/only 3 markers/);
    expect(score("podjazd", "0/4/3/2", "0/4/0/0").said("illegal")).toMatch(/more losses than units/);
  });
});

describe("balancing", () => {
  const podjazd = (moja: number, rywala: number, rest = {}) => run("podjazd-wyrownanie-sil", { moja, rywala, ...rest });
  const scenarios = ({ fields }: ReturnType<typeof run>) =>
    fields.find(({ input }) => input.id === "scenariusz")?.controls[0].options.map(({ id }) => id);

  test("equal armies test for Blue and play Key Positions without a budget", () => {
    const result = podjazd(10, 10);
    expect(result.said("verdict")).toMatch(/winner .* is Blue/);
    expect(scenarios(result)).toEqual(["kluczowe-pozycje"]);
    expect(result.totals.budzet).toBe(0);
  });

  test("a difference of 3 opens three scenarios, and Hold the Position uses it up", () => {
    expect(podjazd(14, 11).said("verdict")).toMatch(/You are Red/);
    expect(podjazd(11, 14).said("verdict")).toMatch(/You are Blue/);
    const open = scenarios(podjazd(14, 11)) ?? [];
    expect(open).toEqual(["kluczowe-pozycje", "potyczka", "obrona-pozycji"]);
    expect(open.map((scenariusz) => podjazd(14, 11, { scenariusz }).totals.budzet)).toEqual([3, 3, 0]);
  });

  test("unspent points become rolls, of which three are kept", () => {
    const taken = { determinacja: 1, wyrachowanie: 1 };
    expect(podjazd(15, 8, taken).totals).toEqual({ budzet: 7, wydane: 5, losowania: 2, efekty: 2 });
    expect(podjazd(16, 10, { scenariusz: "furaz" }).totals).toMatchObject({ budzet: 1, losowania: 1 });
    expect(run("zgrupowanie-wyrownanie-sil", { moja: 20, rywala: 28, ...taken }).totals).toEqual({
      budzet: 8,
      wydane: 4,
      losowania: 4,
      efekty: 3,
    });
    expect(podjazd(12, 10, taken).said("illegal")).toMatch(/exceed the budget/);
  });

  test("a cost that our copy lacks leaves the sums unknown", () => {
    const result = run("zgrupowanie-wyrownanie-sil", { moja: 20, rywala: 28, "zabezpieczona-pozycja": true });
    expect(result.totals).toEqual({ budzet: 8, wydane: Number.NaN, losowania: Number.NaN, efekty: Number.NaN });
    expect(result.said("gap")).toMatch(/does not show the cost/);
  });

  test("random effects are listed by their rolls, and a repeat is rolled again", () => {
    const { fields, words, said } = podjazd(15, 8);
    expect(fields.slice(-5).map(({ input }) => words(input).replace(/ \(.*/, ""))).toEqual([
      "1-2 · Delay",
      "3-4 · Ammunition Shortage",
      "5-6 · Panic",
      "7-8 · March Losses",
      "9-10 · Good Day",
    ]);
    expect(said("note")).toMatch(/Re-roll any repeated effect/);
  });
});

test.each([
  ["podjazd", { wywiad: 3, wynik: "wygrana" }, 3, 2],
  ["podjazd", { wywiad: 3, wynik: "przegrana" }, 3, 1],
  ["zgrupowanie", { wywiad: 2, postawa: "nie-wysylac" }, 2, 1],
  ["zgrupowanie", { wywiad: 1, postawa: "agresywny", wygrana: true }, 3, 3],
  ["zgrupowanie", { wywiad: 2, postawa: "bardzo-agresywny" }, 5, 2],
  ["zgrupowanie", { wywiad: 2, postawa: "ostrozny" }, 3, Number.NaN],
])("reconnaissance in %s with %j gives its dice and effects", (level, values, kosci, efekty) => {
  expect(run(`${level}-kosci-zwiadu`, values).totals).toEqual({ kosci, efekty });
});

test.each(["podjazd", "zgrupowanie"])("set-up in %s leads from the army through five rounds to scoring", (level) => {
  const tool = stepper(`${level}-przygotowanie`);
  const visited = [];
  for (let at: Position | undefined = START; at; at = stepFrom(tool, at, 1)) {
    visited.push(tool.rules[tool.steps[at.step].rule].replace(`${level}-`, ""));
  }
  expect(visited.join(" ")).toMatch(
    /^przygotowanie-armii .* przygotowanie-stolu wybor-scenariusza .*wybor-forteli losowanie-efektow kluczowe-pozycje zwiad .* wystawienie-armii (przebieg-rundy ){5}koniec-gry$/,
  );
});

test.each(["punkty zwyciestwa", "PUNKTÓW ZWYCIĘSTWA", "victory points", "kalkulator vp", "punkty zwyc", "zwyciestaw"])(
  "%j finds both score sheets, the chosen level's first",
  (query) => {
    expect(levelFirst(findTools(tools, soughtIn(query)), "zgrupowanie").map(({ id }) => id)).toEqual([
      "zgrupowanie-punkty-zwyciestwa",
      "podjazd-punkty-zwyciestwa",
    ]);
  },
);

test("the word for a calculator finds them all, and other words none", () => {
  expect(findTools(tools, soughtIn("kalkulator"))).toEqual(tools.filter(({ kind }) => kind === "calculator"));
  for (const query of ["", "czy", "rozmiar stołu", "punkty rozkazów"])
    expect(findTools(tools, soughtIn(query))).toEqual([]);
});
