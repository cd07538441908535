import { describe, expect, test } from "vitest";
import type { Battle } from "#core/model/tool.ts";
import { soughtIn } from "#core/search/sought.ts";
import { findStep, findTools, levelFirst } from "#core/tools/find-tools.ts";
import { toolAddresses } from "#core/tools/tool-addresses.ts";
import { bundledGame } from "./bundled.ts";
import { playBattle } from "./play-battle.ts";

const { tools, toolOf, ruleOf, choosing } = await bundledGame("oim");
const LEVELS = ["podjazd", "zgrupowanie"];
const battleAt = (level: string) => toolOf(`${level}-bitwa`) as Battle;
const start = (level: string) => playBattle(battleAt(level), ruleOf);
const withStrengths = (level: string, mine: number, theirs: number) =>
  start(level).go("sily").enter({ sila: mine, "opponent.sila": theirs });

describe("a whole battle", () => {
  test("a Podjazd battle carries its stratagems and effects through five rounds to 8:4", () => {
    const battle = start("podjazd").enter({ jednostki: 4, "opponent.jednostki": 4 }).next();
    expect(battle.enter({ sila: 8, "opponent.sila": 19 }).look().roles).toEqual(["Blue", "Red"]);
    battle.next().next().enter({ scenariusz: "kluczowe-pozycje" }).next();
    battle.enter({ rozpoznanie: 1, determinacja: 1, wyrachowanie: 1 });
    expect(battle.look().totals).toEqual({ budzet: 11, wydane: 8, losowania: 3 });
    battle.next().enter({ opoznienie: true, panika: true, "dobry-dzien": true });
    expect(battle.next().look()).toMatchObject({ at: "znaczniki", recalled: ["rozpoznanie"], asked: [] });
    battle.next().enter({ wywiad: 2, zwiad: "opponent" });
    battle.next().enter({ jezyk: "opponent", pozoranci: "own", harce: "opponent" });

    const deployment = battle.next().look();
    expect(deployment.recalled).toEqual(["jezyk", "opoznienie", "pozoranci", "harce"]);
    expect(deployment.said("gap")).toMatch(/deployment zones are in the book/);
    expect(deployment.said("verdict")).toBe("Opponent: first to deploy");

    expect(battle.next().look().recalled).toEqual(["panika", "determinacja", "wyrachowanie", "dobry-dzien"]);
    battle.enter({ "znacznik-1": "own", "znacznik-3": "opponent", "wyrachowanie-zuzyte": true });
    expect(battle.next().look().recalled).toEqual(["determinacja", "dobry-dzien"]);
    battle.enter({ "za-progiem": 1 });
    battle.next().enter({ "znacznik-2": "own" });
    battle.next().enter({ "znacznik-3": "nobody", "za-progiem": 2 });
    expect(battle.next().look().at).toBe("runda 5");

    const end = battle.next().enter({ "opponent.w-stanie": 2 }).look();
    expect(end).toMatchObject({ at: "wynik", totals: { vp: [8, 4] }, breached: [] });
    expect(end.said("verdict")).toBe("Me: victory");
    expect(end.rounds.map(({ znaczniki }) => znaczniki.join(":"))).toEqual(["1:1", "1:1", "2:1", "2:0", "2:0"]);
  });

  test("a Zgrupowanie battle that a Retreat ends in round 3 scores 16:2, and goes on once that is taken back", () => {
    const battle = withStrengths("zgrupowanie", 34, 20).go("fortele");
    battle.enter({ wypoczeci: 1, posterunek: 1, "wystawienie-m": 1 }).next().enter({ "braki-amunicji": true });
    battle.go("straz-przednia").enter({ postawa: "agresywny" });
    expect(battle.next().look().recalled).toEqual(["postawa"]);
    expect(battle.next().enter({ zwiad: "own" }).look().totals).toEqual({ kosci: [3, 1], "efekty-zwiadu": [3, 1] });
    battle.next().enter({ flankowanie: "own", harce: "own", "drugie-harce": "opponent" });
    expect(battle.next().look().recalled).toEqual([
      "flankowanie",
      "wystawienie-m",
      "posterunek",
      "harce",
      "drugie-harce",
    ]);
    expect(battle.next().look().recalled).toEqual(["braki-amunicji", "wypoczeci"]);
    expect(battle.next().enter({ "znacznik-1": "opponent", "opponent.za-progiem": 2 }).look().recalled).toEqual([]);
    battle.next().enter({ odwrot: "opponent" });
    expect(battle.next().look()).toMatchObject({ at: "wynik", totals: { vp: [16, 2] }, breached: [] });
    expect(battle.look().stages.slice(-3)).toEqual(["runda 2", "runda 3", "wynik"]);
    battle.enter({ odwrot: "nobody" });
    expect(battle.look()).toMatchObject({ totals: { vp: [6, 4] }, rounds: { length: 5 } });
  });

  test.each(LEVELS)("in %s the count at the end leaves the earlier rounds' scores as they stood", (level) => {
    const battle = start(level).go("runda", 1).enter({ "znacznik-1": "own" }).go("wynik");
    const before = battle.look().rounds;
    const after = battle.enter({ "opponent.w-stanie": 2, "za-progiem": 1 }).look().rounds;
    expect(after.slice(0, 4)).toEqual(before.slice(0, 4));
    expect(after[4]).not.toEqual(before[4]);
  });

  test("a loss that is entered while looking ahead at the score counts from the round being played", () => {
    const battle = start("podjazd").go("runda", 2).peek("wynik").enter({ "opponent.za-progiem": 1 });
    expect(battle.go("runda", 2).look().totals.vp).toEqual([2, 1]);
    expect(battle.next().enter({ "opponent.za-progiem": 2 }).peek("wynik").look().totals.vp).toEqual([5, 1]);
  });

  test("an entry made at the score before any round can be corrected there later", () => {
    const battle = start("podjazd").go("wynik").enter({ "opponent.za-progiem": 2 });
    expect(battle.go("runda", 2).peek("wynik").enter({ "opponent.za-progiem": 1 }).look().totals.vp).toEqual([2, 1]);
  });

  test.each([
    ["podjazd", false],
    ["zgrupowanie", true],
  ])("in %s the first round's reminder that a unit takes one effect at a time is %s", (level, isSaid) => {
    const battle = withStrengths(level, 10, 12).go("efekty-losowe").enter({ panika: true, "braki-amunicji": true });
    expect(/1 effect/.test(battle.go("runda", 1).look().said("note"))).toBe(isSaid);
    expect(battle.next().look().said("note")).toBe("");
  });

  test.each(["s", "m", "l"])("Aggressive Deployment in size %s is recalled with its distances", (size) => {
    const battle = withStrengths("zgrupowanie", 10, 20).go("fortele");
    const { fields, words } = battle
      .enter({ [`wystawienie-${size}`]: 1 })
      .go("wystawienie")
      .look();
    const [{ cite, detail }] = fields.map(({ input }) => input);
    expect(words({ cite, columns: [detail] })).toMatch(/8 inches.*12 inches/);
  });

  test.each(LEVELS)("a battle in %s leads from the armies through five rounds to the score", (level) => {
    expect(start(level).look().stages.join(", ")).toMatch(
      /^armie, sily, stol, scenariusz, fortele, efekty-losowe, znaczniki, .*test-zwiadu, efekty-zwiadu, wystawienie, (runda \d, ){5}wynik$/,
    );
  });

  test("corrected strengths move the stratagems to the other player, and an overspent budget shows at every step", () => {
    const battle = withStrengths("podjazd", 8, 15).go("fortele").enter({ "dogodne-pozycje": 1 });
    expect(battle.go("sily").enter({ sila: 17 }).look()).toMatchObject({
      roles: ["Red", "Blue"],
      breached: ["fortele"],
    });
    expect(battle.enter({ sila: 15 }).go("znaczniki").look().recalled).toEqual([]);
    battle.go("sily").enter({ sila: 22 });
    expect(battle.go("znaczniki").look()).toMatchObject({ recalled: ["dogodne-pozycje"], breached: [] });
  });

  test.each([
    ["podjazd", "furaz", [5, 2]],
    ["zgrupowanie", "inny", [9, 6]],
  ])("in %s the scenario %s is a gap, and its points are entered by the players", (level, scenariusz, vp) => {
    const battle = withStrengths(level, 10, 18).go("scenariusz").enter({ scenariusz });
    expect(battle.look().said("gap")).toMatch(/only names this scenario/);
    expect(battle.next().look().asked).toEqual(["inne-fortele"]);
    expect(battle.go("znaczniki").look().at).toBe("elementy");
    battle.go("runda", 2).enter({ "punkty-scenariusza": 5, "opponent.punkty-scenariusza": 2 });
    expect(battle.look().asked).not.toContain("znacznik-1");
    expect(battle.go("wynik").look().totals.vp).toEqual(vp);
  });
});

describe("victory points", () => {
  /** A side is "markers/units/fled/in the state". The players go straight to the last step. */
  function score(level: string, mine: string, theirs: string, extra = {}) {
    const battle = start(level).go("wynik");
    const holders = [];
    for (const [text, prefix, holder] of [
      [mine, "", "own"],
      [theirs, "opponent.", "opponent"],
    ]) {
      const [markers, ...counts] = text.split("/").map(Number);
      holders.push(...Array(markers).fill(holder));
      for (const [at, id] of ["jednostki", "za-progiem", "w-stanie"].entries())
        battle.enter({ [prefix + id]: counts[at] });
    }
    for (const [at, holder] of holders.entries()) battle.enter({ [`znacznik-${at + 1}`]: holder });
    return battle.enter(extra).look();
  }

  test.each([
    ["podjazd", "2/4/2/0", "0/4/0/2", {}, "4+4", "0+4", [8, 4]],
    ["podjazd", "1/3/1/0", "1/3/1/1", {}, "1+4", "1+1", [5, 2]],
    ["podjazd", "0/4/0/0", "0/4/0/0", {}, "1+0", "1+0", [1, 1]],
    ["podjazd", "0/4/1/0", "2/4/2/0", { odwrot: "opponent" }, "6+6", "0+1", [12, 1]],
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
      expect(result).toMatchObject({ totals: { vp: totals }, rounds: [] });
    },
  );

  test("the book's examples of victory points give 8:4, and 8:7 by the rules beside the printed 9:7", () => {
    const example = (level: string) =>
      start(level)
        .load(battleAt(level).steps.at(-1)?.examples?.[0].values ?? [])
        .go("wynik")
        .look()
        .outcomes.map(({ readings, totals }) => `${readings} ${totals.vp}`);
    expect(example("podjazd")).toEqual([" 8,4"]);
    expect(example("zgrupowanie")).toEqual(["by the rules 8,7", "as in the book's example 9,7"]);
  });

  test.each([
    ["zasady", [8, 7]],
    ["przyklad", [9, 7]],
  ])("the Zgrupowanie example has one score once the reading %s is chosen", (reading, vp) => {
    const tool = battleAt("zgrupowanie");
    const battle = playBattle(tool, ruleOf, choosing({ "przyklad-punktacji": reading }));
    const { outcomes } = battle
      .load(tool.steps.at(-1)?.examples?.[0].values ?? [])
      .go("wynik")
      .look();
    expect(outcomes.map(({ totals }) => totals.vp)).toEqual([vp]);
  });

  test("the conflict on victory points is not raised in a game that it cannot change", () => {
    expect(score("zgrupowanie", "1/6/2/0", "1/6/1/0").outcomes).toHaveLength(1);
  });

  test("a tie in victory points stays a tie", () => {
    expect(score("podjazd", "0/4/0/0", "0/4/0/0").said("verdict")).toMatch(/no tie-break/);
  });

  test("more losses than units are named as impossible", () => {
    expect(score("podjazd", "0/4/3/2", "0/4/0/0").said("illegal")).toMatch(/more losses than units/);
  });
});

describe("balancing", () => {
  const podjazd = (mine: number, theirs: number) => withStrengths("podjazd", mine, theirs);
  const scenarios = (battle: ReturnType<typeof start>) =>
    battle
      .go("scenariusz")
      .look()
      .fields[0].controls[0].options.map(({ id }) => id);
  const sums = (battle: ReturnType<typeof start>) => ({
    ...battle.go("fortele").look().totals,
    ...battle.go("efekty-losowe").look().totals,
  });

  test("equal armies test for Blue and play Key Positions without a budget", () => {
    const battle = podjazd(10, 10);
    expect(battle.look().roles).toEqual([undefined, undefined]);
    expect(battle.enter({ "test-koloru": "opponent" }).look().roles).toEqual(["Red", "Blue"]);
    expect(scenarios(battle)).toEqual(["kluczowe-pozycje"]);
    expect(battle.go("fortele").look()).toMatchObject({ asked: [], totals: { budzet: 0 } });
  });

  test("the stronger army is Red", () => {
    expect(podjazd(14, 11).look().roles).toEqual(["Red", "Blue"]);
    expect(podjazd(11, 14).look().roles).toEqual(["Blue", "Red"]);
  });

  test("a difference of 3 opens three scenarios, of which Hold the Position uses it up", () => {
    const battle = podjazd(14, 11);
    const open = scenarios(battle);
    expect(open).toEqual(["kluczowe-pozycje", "potyczka", "obrona-pozycji"]);
    expect(open.map((scenariusz) => battle.enter({ scenariusz }).look().totals.budzet)).toEqual([3, 3, 0]);
  });

  test("unspent points become rolls, of which three are kept", () => {
    const taken = { determinacja: 1, wyrachowanie: 1 };
    expect(sums(podjazd(15, 8).go("fortele").enter(taken))).toEqual({
      budzet: 7,
      wydane: 5,
      losowania: 2,
      "efekty-losowe": 2,
    });
    expect(sums(podjazd(16, 10).go("scenariusz").enter({ scenariusz: "furaz" }))).toMatchObject({
      budzet: 1,
      losowania: 1,
    });
    expect(sums(withStrengths("zgrupowanie", 20, 28).go("fortele").enter(taken))).toEqual({
      budzet: 8,
      wydane: 4,
      losowania: 4,
      "efekty-losowe": 3,
    });
    expect(podjazd(12, 10).go("fortele").enter(taken).look().said("illegal")).toMatch(/exceed the budget/);
  });

  test.each([
    [2, 3],
    [8, 4],
  ])("with %i points left, %i random effects are too many", (left, ticked) => {
    const battle = podjazd(10, 10 + left).go("efekty-losowe");
    for (const id of battle.look().asked.slice(0, ticked)) {
      expect(battle.look().breached).toEqual([]);
      battle.enter({ [id]: true });
    }
    expect(battle.look().breached).toEqual(["efekty-losowe"]);
  });

  test("a cost that our copy lacks leaves the sums unknown", () => {
    const battle = withStrengths("zgrupowanie", 20, 28).go("fortele").enter({ "zabezpieczona-pozycja": 1 });
    expect(battle.look().said("gap")).toMatch(/does not show the cost/);
    expect(sums(battle)).toEqual({ budzet: 8, wydane: Number.NaN, losowania: Number.NaN, "efekty-losowe": Number.NaN });
  });

  test("random effects are listed by their rolls", () => {
    const { fields, words } = podjazd(15, 8).go("efekty-losowe").look();
    expect(fields.map(({ input }) => words(input).replace(/ \(.*/, ""))).toEqual([
      "1-2 · Delay",
      "3-4 · Ammunition Shortage",
      "5-6 · Panic",
      "7-8 · March Losses",
      "9-10 · Good Day",
    ]);
  });
});

test.each([
  ["podjazd", { wywiad: 3, zwiad: "own" }, 3, 2],
  ["podjazd", { wywiad: 3, zwiad: "opponent" }, 3, 1],
  ["zgrupowanie", { wywiad: 2, postawa: "nie-wysylac", zwiad: "opponent" }, 2, 1],
  ["zgrupowanie", { wywiad: 1, postawa: "agresywny", zwiad: "own" }, 3, 3],
  ["zgrupowanie", { wywiad: 2, postawa: "bardzo-agresywny", zwiad: "opponent" }, 5, 2],
  ["zgrupowanie", { wywiad: 2, postawa: "ostrozny" }, 3, Number.NaN],
])("reconnaissance in %s with %j gives its dice and effects", (level, values, dice, effects) => {
  const { postawa, ...rest } = values;
  const battle = postawa ? start(level).go("straz-przednia").enter({ postawa }) : start(level);
  const { totals } = battle.go("test-zwiadu").enter(rest).look();
  expect([totals.kosci[0], totals["efekty-zwiadu"][0]]).toEqual([dice, effects]);
});

test("the Advance Guard's step asks for all that its dice rest on", () => {
  const { totals } = start("zgrupowanie").go("straz-przednia").enter({ wywiad: 2, postawa: "agresywny" }).look();
  expect(totals.kosci).toEqual([4, 1]);
});

test("the loser of the Podjazd test may not pick a second effect", () => {
  const battle = start("podjazd").go("test-zwiadu").enter({ zwiad: "own" }).next();
  expect(battle.enter({ jezyk: "own", harce: "own", pozoranci: "opponent" }).look().breached).toEqual([]);
  expect(battle.enter({ "forsowny-marsz": "opponent" }).look().said("illegal")).toMatch(/^Opponent: More effects/);
});

test.each(LEVELS)("the addresses of the four former tools of %s lead to steps of its battle", (level) => {
  const former = toolAddresses(tools).filter(({ tool, step }) => tool === battleAt(level) && step);
  expect(Object.fromEntries(former.map(({ id, step }) => [id, step]))).toEqual({
    [`${level}-przygotowanie`]: "armie",
    [`${level}-wyrownanie-sil`]: "sily",
    [`${level}-kosci-zwiadu`]: level === "podjazd" ? "test-zwiadu" : "straz-przednia",
    [`${level}-punkty-zwyciestwa`]: "wynik",
  });
});

test.each([
  ["fortele-kluczowych-pozycji", "fortele"],
  ["efekty-losowe", "efekty-losowe"],
  ["kluczowe-pozycje", "znaczniki"],
  ["efekty-zwiadu", "efekty-zwiadu"],
  ["znaczniki-celu", "runda"],
  ["punkty-za-cele", "wynik"],
  ["punkty-za-straty-wroga", "wynik"],
])("the rule %s links to the step %s at both levels", (rule, step) => {
  for (const level of LEVELS) {
    const { steps, ruleSteps, rules } = battleAt(level);
    expect(steps[ruleSteps[rules.indexOf(`${level}-${rule}`)]].id).toBe(step);
  }
});

test.each([
  ["punkty zwyciestwa", "wynik"],
  ["PUNKTÓW ZWYCIĘSTWA", "wynik"],
  ["victory points", "wynik"],
  ["kalkulator vp", "wynik"],
  ["punkty zwyc", "wynik"],
  ["zwyciestaw", "wynik"],
  ["wyrównanie sił", "sily"],
  ["licznik rund", "runda"],
  ["bitwa", undefined],
  ["kalkulator", undefined],
])("%j finds each battle once, the chosen level's first, at the step %s", (query, step) => {
  const found = levelFirst(findTools(tools, soughtIn(query)), "zgrupowanie");
  expect(found.map((tool) => [tool.id, findStep(tool, soughtIn(query))?.id])).toEqual([
    ["zgrupowanie-bitwa", step],
    ["podjazd-bitwa", step],
  ]);
});

test.each(["", "czy", "rozmiar stołu", "punkty rozkazów"])("%j finds no tool", (query) => {
  expect(findTools(tools, soughtIn(query))).toEqual([]);
});
