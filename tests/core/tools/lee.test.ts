import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import type { ToolEntry } from "#core/model/tool.ts";
import { soughtIn } from "#core/search/sought.ts";
import { findTools } from "#core/tools/find-tools.ts";
import { bundledGame } from "./bundled.ts";

const { run, tools, source } = await bundledGame("lee");

describe("combat modifiers", () => {
  const fight = (values) => run("modyfikatory-walki", values);
  const readings = (total: string, values: object) => fight(values).all.map(({ totals }) => totals[total]);

  test.each([
    [{ jednostka: "piechota" }, { wb: 5, m: 4 }],
    [
      { jednostka: "konno", armia: "konfederacja" },
      { wb: 4, m: 4 },
    ],
    [
      { jednostka: "konno", armia: "unia" },
      { wb: 4, m: 3 },
    ],
    [
      { jednostka: "spieszona", armia: "unia", walka: "wrecz" },
      { wb: 4, m: 3 },
    ],
    [{ jednostka: "artyleria" }, { so: 1, m: 2 }],
  ])("in Lee's combat calculator, %j starts from its own profile, %j", (values, profile) => {
    expect(fight(values).totals).toEqual(profile);
  });

  test("a profile entered for infantry does not pass to another type", () => {
    const elite = { "profil-wb": 7, "profil-m": 6 };
    expect(fight(elite).totals).toEqual({ wb: 7, m: 6 });
    expect(fight({ ...elite, jednostka: "artyleria" }).totals).toEqual({ so: 1, m: 2 });
    expect(fight({ ...elite, jednostka: "konno" }).totals).toEqual({ wb: 4, m: 4 });
  });

  test("cavalry keeps the profile entered for it when it dismounts", () => {
    const veterans = { armia: "unia", "jazda-unii-wb": 5, "jazda-unii-m": 4 };
    expect(fight({ ...veterans, jednostka: "spieszona", walka: "wrecz" }).totals).toEqual({ wb: 5, m: 4 });
  });

  test("the bonus for attacking artillery comes with what the source leaves open", () => {
    expect(fight({ wrog: "artyleria", lekka: true }).assumed).toEqual(["na-artylerie"]);
    expect(fight({ wrog: "artyleria" }).assumed).toEqual([]);
  });

  test.each([
    [{ obrona: true, straty: 2, general: true }, [9]],
    [{ kierunek: "flanka", straty: 4 }, [12]],
    [{ jednostka: "konno", kierunek: "flanka", "teren-celu": "oslona", straty: 2 }, [4]],
    [{ wrog: "szarza", teren: "las", obrona: true }, [12]],
    [{ "profil-wb": 0, kierunek: "tyl" }, [0]],
    [{ jednostka: "konno", "jazda-konfederacji-wb": 0, kierunek: "tyl" }, [0]],
    [{ wrog: "szarza", teren: "mur" }, [11, 9]],
    [{ wrog: "szarza", teren: "strumien" }, [5, 11]],
    [{ jednostka: "konno", kierunek: "tyl", "teren-celu": "oslona" }, [10, 4]],
  ])("the combat value with %j comes to %j", (values, expected) => {
    expect(readings("wb", values)).toEqual(expected);
  });

  test.each([
    [{ teren: "las", wsparcie: 2, general: true }, [9]],
    [{ wrog: "szarza", teren: "plot" }, [8]],
    [{ kierunek: "tyl", wsparcie: 1 }, [11]],
    [{ wrog: "artyleria", lekka: true }, [6]],
    [{ wrog: "artyleria", jednostka: "konno" }, [5]],
    [{ jednostka: "spieszona", armia: "unia", teren: "las", walka: "ogniowa" }, [7]],
    [{ jednostka: "spieszona", armia: "unia", teren: "las", walka: "wrecz" }, [5]],
    [{ teren: "plot" }, [5, 4]],
    [{ jednostka: "artyleria", wrog: "szarza", teren: "las" }, [8, 4]],
  ])("morale with %j comes to %j", (values, expected) => {
    expect(readings("m", values)).toEqual(expected);
  });

  test("the conflict about a wall is raised only in a fight that it can change", () => {
    expect(fight({ wrog: "szarza", teren: "mur" }).doubts).toEqual(["mur"]);
    expect(fight({ teren: "mur" }).doubts).toEqual([]);
  });

  test("a mounted charge at fortifications is said to be forbidden", () => {
    expect(fight({ jednostka: "konno", "teren-celu": "umocnienia" }).said("illegal")).toMatch(/cannot be charged/);
  });

  test("an input that is no longer on show stops counting", () => {
    expect(readings("m", { lekka: true, kierunek: "tyl", wrog: "szarza" })).toEqual([4]);
  });
});

describe("brigade cost", () => {
  test.each([
    [
      { jakosc: "weterani", bron: "gwintowana", regiment: true },
      { koszt: 160, wb: 6, "wb-ogien": 7, m: 5, zw: 5 },
    ],
    [
      { jednostka: "milicja", jakosc: "rekruci", liczebnosc: "oslabiona" },
      { koszt: 55, wb: 2, m: 2, zw: 2 },
    ],
    [
      { armia: "unia", jednostka: "kawaleria", jakosc: "elita", bron: "gladkolufowa" },
      { koszt: 150, wb: 6, "wb-ogien": 5, m: 5, zw: 4 },
    ],
    [
      { jednostka: "zuawi", liczebnosc: "ogromna" },
      { koszt: 150, zw: 6 },
    ],
    [
      { rodzaj: "artyleria", armaty: "dalekie", elementy: 3, konna: true, weterani: true },
      { koszt: 290, ruch: 12, m: 3 },
    ],
    [
      { armia: "unia", rodzaj: "artyleria", armaty: "srednie", elementy: 2 },
      { koszt: 60, ruch: 6, so: 1 },
    ],
    [
      { rodzaj: "specjalna", specjalna: "stonewall", regiment: true, jakosc: "elita" },
      { koszt: 175, wb: 7, zw: 5 },
    ],
    [
      { rodzaj: "specjalna", specjalna: "texas", regiment: true },
      { koszt: 150, zw: 5 },
    ],
  ])("Lee's brigade %j has its cost and profile", (values, totals) => {
    const result = run("koszt-brygady", values);
    expect(result.totals).toMatchObject(totals);
    expect(result.said("illegal")).toBe("");
  });

  test.each([
    [{ jednostka: "zuawi", liczebnosc: "ogromna", jakosc: "weterani" }, /no larger than typical/],
    [{ armia: "unia", jednostka: "milicja", jakosc: "elita" }, /Militia cannot/],
    [{ jednostka: "milicja", bron: "gladkolufowa" }, /only rifles/],
  ])("Lee's brigade %j is illegal", (values, reason) => {
    expect(run("koszt-brygady", values).said("illegal")).toMatch(reason);
  });

  test("Berdan's sharpshooters leave the profile open", () => {
    const { all } = run("koszt-brygady", { armia: "unia", berdan: true });
    expect(all.map(({ totals }) => [totals.koszt, totals.wb])).toEqual([
      [150, 5],
      [150, 7],
    ]);
  });

  test.each(["koszt brygady", "ile kosztuje brygada", "brigade costs"])("is found by %j", (query) => {
    expect(findTools(tools, soughtIn(query)).map(({ id }) => id)).toEqual(["koszt-brygady"]);
  });
});

test("whatever is stored, the totals are whole numbers and every line cites a rule", () => {
  const inputsOf = (entries: ToolEntry[]): ToolEntry[] =>
    entries.flatMap((entry) => (entry.type === "group" ? inputsOf(entry.entries) : entry));
  for (const tool of tools.filter((one) => one.kind === "calculator")) {
    const stored = inputsOf(tool.entries).flatMap((entry) => {
      const options = entry.type === "choice" ? entry.options.map(({ id }) => id) : [true, 2];
      const value = fc.oneof(
        { weight: 4, arbitrary: fc.constantFrom<unknown>(...options) },
        fc.anything({ maxDepth: 1 }),
      );
      return "id" in entry ? [[entry.id, value]] : [];
    });
    const holds = fc.property(fc.record(Object.fromEntries(stored)), (values) => {
      for (const { totals, lines } of run(tool.id, values as never).all) {
        expect(Object.values(totals).every(Number.isInteger)).toBe(true);
        expect(lines.every(({ statement }) => statement.cite)).toBe(true);
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 60 });
  }
});

test("a modifier changed in the rule alone is reported at the tool's line, though the old figure is still on the page", () => {
  const files = source.files.map(({ path, text }) => ({
    path,
    text: text.replace(/(Atak na flankę|Flank attack) \| \*\*\+4/, "$1 | **+6"),
  }));
  const toolText = files.find(({ path }) => path === "tools/modyfikatory-walki.yaml")?.text ?? "";
  expect(compileGame({ ...source, files }).problems).toEqual([
    {
      file: "lee/tools/modyfikatory-walki.yaml",
      line: toolText.split("\n").findIndex((line) => line.includes("Atak na flankę")) + 1,
      code: "stale-quote",
      message: 'pl/modyfikatory-wartosci-bojowej.md does not say "Atak na flankę | +4".',
      fix: expect.stringContaining('reads "Atak na flankę | +6"'),
    },
  ]);
});

describe("under a ruling", () => {
  const charged = { wrog: "szarza", teren: "mur" };
  const guns = { "kto-dostaje-premie-przeciw-szarzy": "obie" };

  test.each([
    [charged, { "mur-przeciw-szarzy": "jak-las" }, { wb: 11, m: 10 }],
    [charged, { "mur-przeciw-szarzy": "jak-plot" }, { wb: 9, m: 8 }],
    [
      { ...charged, jednostka: "artyleria" },
      { ...guns, "mur-przeciw-szarzy": "jak-las" },
      { so: 7, m: 8 },
    ],
    [
      { ...charged, jednostka: "artyleria" },
      { ...guns, "mur-przeciw-szarzy": "jak-plot" },
      { so: 5, m: 6 },
    ],
    [{ ...charged, teren: "strumien" }, { "strumien-przeciw-szarzy": "oba" }, { wb: 11, m: 10 }],
    [{ teren: "plot" }, { "teren-trudny-i-plot": "oraz" }, { wb: 5, m: 4 }],
    [
      { jednostka: "konno", kierunek: "tyl", "teren-celu": "oslona" },
      { "szarza-od-tylu": "przepada" },
      { wb: 4, m: 4 },
    ],
    [{ wrog: "artyleria", lekka: true }, { "premia-za-atak-na-artylerie": "ostrzal" }, { wb: 5, m: 4 }],
  ])("the fight %j under %j has the one result %j", (values, chosen, expected) => {
    const { all, followed } = run("modyfikatory-walki", values, chosen);
    expect(all.map(({ totals }) => totals)).toEqual([expected]);
    expect(followed).toHaveLength(Object.keys(chosen).length);
  });

  test("a ruling is not named by a result that it cannot change", () => {
    expect(run("modyfikatory-walki", { teren: "las" }, { "mur-przeciw-szarzy": "jak-las" }).followed).toEqual([]);
  });
});
