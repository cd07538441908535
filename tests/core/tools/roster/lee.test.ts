import { describe, expect, test } from "vitest";
import type { Roster } from "#core/model/roster.ts";
import { soughtIn } from "#core/search/sought.ts";
import { findTools } from "#core/tools/find-tools.ts";
import { assess } from "#core/tools/roster/assess.ts";
import { fillingOf } from "#core/tools/roster/fills.ts";
import { listedUnit } from "#core/tools/roster/units.ts";
import { bundledGame } from "#tests/core/tools/bundled.ts";
import { described, designOf, times } from "./armies.ts";

const { toolOf, run, tools } = await bundledGame("lee");
const tool = toolOf("armia") as Roster;
const south = (units: string[], rest = {}) => described(tool, designOf("konfederacja", units, rest));
const north = (units: string[], rest = {}) => described(tool, designOf("unia", units, rest));
const inYear = (year: number) => ({ settings: [["rok", year]] });

const ALWAYS_UNCHECKED = [
  "The basic artillery limit, and how many elements a base holds",
  "The army's organisation into divisions and corps",
  "Generals' prices, and how many are needed",
];

test("a base of three elements is offered its upgrades at what they cost the whole base", () => {
  const [{ surcharges }] = assess(tool, designOf("konfederacja", ["dalekie x3"])).lines;
  expect(Object.fromEntries(surcharges)).toEqual({ konna: [90], "weterani-dalekich": [50, 150] });
});

test("only the Confederacy's short-range guns warn of a misprinted price", () => {
  const warned = tool.armies.flatMap(({ id, lists }) =>
    lists.flatMap((list) =>
      list.units.flatMap((unit) => (/misprint/.test((unit.note ?? list.note)?.label) ? `${id} ${unit.id}` : [])),
    ),
  );
  expect(warned).toEqual(["konfederacja krotkie"]);
});

describe("worked armies", () => {
  test("six Confederate brigades with two guns cost 815 and break nothing", () => {
    const army = south(
      [
        "stonewall",
        "piechota weterani gwintowana regiment",
        "kawaleria weterani",
        "zuawi darmowi-weterani",
        "piechota wzmocniona",
        "milicja rekruci oslabiona",
        "srednie x2",
      ],
      { limit: 815 },
    );
    expect(army.lines.flatMap(({ cost }) => cost)).toEqual([150, 160, 140, 110, 120, 55, 80]);
    expect(army.total).toEqual([815]);
    expect([...army.named("broken"), ...army.named("depends")]).toEqual([]);
    expect(army.named("unchecked")).toEqual(ALWAYS_UNCHECKED);
    expect(army.check("Artillery elements")).toMatchObject({ used: [2], allowed: [2] });
    expect(army.grants).toEqual([]);
  });

  test("eight bought and two free Union brigades with three guns cost 1090 and break nothing", () => {
    const bought = ["iron", ...times(2, "piechota weterani"), ...times(2, "piechota"), "piechota regiment"];
    const army = north(
      [...bought, "zuawi gwintowana", "kawaleria", ...times(2, "darmowa"), "krotkie x2", "dalekie konna"],
      {
        limit: 1100,
      },
    );
    expect(army.total).toEqual([1090]);
    expect([...army.named("broken"), ...army.named("depends")]).toEqual([]);
    expect(army.named("unchecked")).toEqual(ALWAYS_UNCHECKED);
    expect(army.check("Artillery elements")).toMatchObject({ used: [3], allowed: [3] });
  });

  test("two special brigades among six Confederate ones cost 700 and break the elite limit", () => {
    const army = south(["stonewall", "texas", ...times(4, "piechota")]);
    expect(army.total).toEqual([700]);
    expect(army.named("broken")).toEqual(["Elite: 1 in 6 brigades"]);
  });

  test("a Union army with reinforced veterans costs 440 and breaks only their size", () => {
    const army = north(["piechota weterani wzmocniona", ...times(3, "piechota"), "darmowa"]);
    expect(army.total).toEqual([440]);
    expect(army.named("broken")).toEqual(["Veterans and elite no larger than typical"]);
    expect(army.check("Veterans: 1 in 4").status).toBe("kept");
  });

  test("a Union army with three short-range guns in eight costs 1240 and breaks only their share", () => {
    const army = north([...times(8, "piechota regiment"), "krotkie x3", "srednie x5", ...times(2, "darmowa")]);
    expect(army.total).toEqual([1240]);
    expect(army.named("broken")).toEqual(["Short-range guns: 2 elements, or up to 25% of the guns"]);
    expect(army.check("Artillery elements")).toMatchObject({ status: "kept", used: [8], allowed: [10] });
  });
});

describe("limits", () => {
  const doubtsOf = (check) => [check.status, ...check.doubts.map(({ id }) => id)];

  test("one elite brigade among five depends on the rounding", () => {
    expect(doubtsOf(south(["stonewall", ...times(4, "piechota")]).check("Elite"))).toEqual(["depends", "zaokraglenie"]);
  });

  test("two Union elites among nine bought and three free brigades depend on the rounding alone", () => {
    const army = north(["iron", "irish", ...times(7, "piechota"), ...times(3, "darmowa")]);
    expect(doubtsOf(army.check("Elite"))).toEqual(["depends", "zaokraglenie"]);
  });

  test("three Union veterans among eight bought brigades depend on whether the free ones count", () => {
    const army = north([...times(3, "piechota weterani"), ...times(5, "piechota"), ...times(2, "darmowa")]);
    expect(doubtsOf(army.check("Veterans: 1 in 4"))).toEqual(["depends", "zaokraglenie", "dodatkowe-brygady"]);
  });

  test("free Union brigades earn no further ones, and take no upgrade", () => {
    expect(north(times(5, "piechota")).grants.map(({ left }) => left)).toEqual([1]);
    const army = north([...times(5, "piechota"), ...times(2, "darmowa")]);
    expect(army.named("broken")).toEqual(["Free infantry: one brigade for every 3"]);
    expect(army.lines[6].listed.groups).toEqual([]);
  });

  test("free Confederate veterans get the bonus, cost nothing and stay outside the bought ones' limit", () => {
    const army = south(["piechota darmowi-weterani", "piechota weterani", ...times(3, "piechota")]);
    expect([army.profiles[0].wb, army.profiles[0].m, army.total]).toEqual([6, 5, [520]]);
    expect(army.check("Bought veterans")).toMatchObject({ status: "kept", used: [1] });
    expect(south(["piechota darmowi-weterani", ...times(3, "piechota")]).check("Free veterans").status).toBe("broken");
  });

  test("a special unit taken twice is named, and another taken once is not", () => {
    const { status, units } = south(["texas", "stonewall", "texas"]).check("Each special unit");
    expect([status, ...units.map(({ type }) => type)]).toEqual(["broken", "texas", "texas"]);
  });

  test("Berdan's count as elite, and three of them are too many", () => {
    const army = north([...times(3, "piechota berdan"), ...times(5, "piechota")]);
    expect(army.named("broken")).toEqual(["Elite: 1 in 8 brigades", "Two regiments of Berdan’s sharpshooters at most"]);
  });

  test.each([
    [{}, "unchecked"],
    [inYear(1862), "broken"],
    [inYear(1863), "kept"],
  ])("the Alabama Brigade with %j is %s", (year, status) => {
    expect(south(["alabama"], year).check("Alabama").status).toBe(status);
  });

  test("three short-range guns in twelve are within their share", () => {
    expect(north(["krotkie x2", "krotkie konna", "srednie x9"]).check("Short-range").status).toBe("kept");
  });

  const weak = "piechota regiment oslabiona";

  test("guns beyond the allowance that the errata gives are unchecked", () => {
    expect(south([weak, "srednie"]).check("Artillery elements")).toMatchObject({ status: "unchecked", allowed: [0] });
  });

  test("halves of an allowance of guns are added before rounding", () => {
    expect(south([weak, weak, "srednie"]).check("Artillery elements").status).toBe("kept");
  });

  test.each([
    ["milicja", ["rekruci", "oslabiona", "wzmocniona", "ogromna", "gwintowana"]],
    ["kawaleria", ["rekruci", "weterani", "elita", "oslabiona", "wzmocniona", "ogromna", "gladkolufowa", "gwintowana"]],
    ["iron", ["gladkolufowa", "gwintowana", "regiment", "berdan"]],
    ["wolverines", ["gladkolufowa", "gwintowana"]],
  ])("the Union's %s is offered %j", (type, offered) => {
    const { groups } = north([type]).lines[0].listed;
    expect(groups.flatMap(({ options }) => options.map(({ id }) => id))).toEqual(offered);
  });
});

describe("prices and profiles", () => {
  test("generals are summed apart, their aides are not, and a limit between the two sums depends", () => {
    const units = ["piechota", "wodz $50 adiutanci", "general-artylerii"];
    expect(north(units)).toMatchObject({ total: [130], apart: 50 });
    const statuses = [129, 130, 179, 180].map((limit) => north(units, { limit }).check("points").status);
    expect(statuses).toEqual(["broken", "depends", "depends", "kept"]);
  });

  test("the price of a corps artillery general is asked of the Confederacy alone", () => {
    expect(south(["general-artylerii"]).named("unchecked")).toContain("unpriced");
    expect(north(["general-artylerii"]).named("unchecked")).not.toContain("unpriced");
  });

  test("a base of veteran horse artillery has a price under each reading", () => {
    const army = south(["dalekie x2 konna weterani-dalekich"]);
    expect(army.total).toEqual([210, 260]);
    expect(army.profiles).toEqual([{ ruch: 12, so: 1, m: 3, zw: 1, zasieg: 18, "zasieg-kartaczy": 3, kartacze: 1 }]);
  });

  test("Berdan's give a profile under each reading, unless the brigade is elite already", () => {
    expect(north(["piechota berdan", "iron berdan"]).profiles).toEqual([
      { ruch: 9, wb: [5, 7], m: [4, 6], zw: 5 },
      { ruch: 9, wb: 7, m: 6, zw: 5 },
    ]);
  });

  test("from 1866 a brigade has breech-loaders, unless it buys another weapon", () => {
    const [plain, rifled] = south(["piechota", "piechota gwintowana"], inYear(1866)).profiles;
    expect(plain).toEqual({ ruch: 9, wb: 5, m: 4, zw: 4, "wb-ogien": 7, "m-ogien": 5 });
    expect(rifled).toEqual({ ruch: 9, wb: 5, m: 4, zw: 4, "wb-ogien": 6 });
  });

  test("an army lists just the special rules that it uses", () => {
    const labels = (units) => north(units).abilities.map(({ label }) => label);
    expect(labels(["piechota"])).toHaveLength(1);
    expect(labels(["piechota", "irish"]).slice(1)).toEqual(["Irish Brigade", expect.stringMatching(/reroll/i)]);
  });
});

describe("in the combat calculator", () => {
  const fight = (own: string, enemy: string, entered = {}, army = "konfederacja", rest = {}) => {
    const design = designOf(army, [own, enemy], rest);
    const lists = tool.armies.find(({ id }) => id === army);
    const filled = tool.fills.sides.flatMap(
      (side, place) => fillingOf(tool, side, design, listedUnit(lists, design.units[place])).values,
    );
    return run("modyfikatory-walki", { ...Object.fromEntries(filled), ...entered }).totals;
  };

  test("veterans count once, and rifles once and in a firefight only", () => {
    expect(fight("piechota weterani gwintowana", "piechota", { walka: "ogniowa" })).toEqual({ wb: 7, m: 5 });
    expect(fight("piechota weterani gwintowana", "piechota", { walka: "wrecz" })).toEqual({ wb: 6, m: 5 });
  });

  test("breech-loaders count once", () => {
    expect(fight("zuawi", "piechota", {}, "unia", inYear(1866))).toEqual({ wb: 8, m: 4 });
  });

  test("cavalry keeps its own profile when the player dismounts it", () => {
    expect(fight("wolverines gwintowana", "piechota", {}, "unia")).toEqual({ wb: 6, m: 5 });
    expect(fight("wolverines gwintowana", "piechota", { jednostka: "spieszona" }, "unia")).toEqual({ wb: 7, m: 7 });
  });

  test("the enemy's unit decides the bonuses against guns and against a charge", () => {
    expect(fight("piechota regiment", "srednie")).toEqual({ wb: 5, m: 6 });
    expect(fight("piechota", "srednie")).toEqual({ wb: 5, m: 4 });
    expect(fight("piechota", "virginia", { teren: "las" })).toEqual({ wb: 11, m: 10 });
  });

  test("veteran guns bring their morale", () => {
    expect(fight("srednie weterani-srednich", "piechota")).toEqual({ so: 1, m: 3 });
  });
});

test.each(["armia", "rozpiska", "army list"])("a search for %j finds the roster", (query) => {
  expect(findTools(tools, soughtIn(query))[0].id).toBe("armia");
});
