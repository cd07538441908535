import { describe, expect, test } from "vitest";
import { plainText } from "#core/model/passages.ts";
import { jumpTo, positionOf, START, stepFrom, storedPositionOf } from "#core/tools/stepping.ts";
import { bundledGame } from "./bundled.ts";

const { run, stepper, ruleOf } = await bundledGame("meg");

describe("the turn", () => {
  const turn = stepper("tura");
  const texts = turn.steps.map(({ rule, blocks = [] }) =>
    plainText(ruleOf(turn.rules[rule])?.body.slice(...blocks) ?? []),
  );

  test("Mortem et Gloriam's turn has 24 steps in the book's order, each in its rule's words", () => {
    expect(texts.map((text) => text.slice(0, 3)).join(" ")).toBe(
      "1.1 1.2 1.3 2.1 2.2 2.3 2.4 2.5 2.6 2.7 2.8 3.1 3.2 4.1 4.2 4.3 5.1 5.2 5.3 5.4 5.5 6.1 6.2 6.3",
    );
    expect(texts[13]).toMatch(/^4\.1 .* professional/);
    expect(texts[22]).toMatch(/^6\.2 .*(non-professional|instinctive)/);
  });

  test("the turn stepper loops into the next turn and back, but not before the first", () => {
    expect(stepFrom(turn, { step: 23, round: 1 }, 1)).toEqual({ step: 0, round: 2 });
    expect(stepFrom(turn, { step: 0, round: 2 }, -1)).toEqual({ step: 23, round: 1 });
    expect(stepFrom(turn, START, -1)).toBeUndefined();
    expect(jumpTo(turn, { step: 9, round: 4 }, 0)).toEqual({ step: 0, round: 4 });
  });

  test("the turn stepper keeps its place when earlier steps are removed, and starts again when its own rule is", () => {
    const bookmark = storedPositionOf(turn, { step: 12, round: 3 });
    expect(positionOf({ ...turn, steps: turn.steps.slice(3) }, bookmark)).toEqual({ step: 9, round: 3 });
    expect(positionOf(turn, ["gone", 7, -2])).toEqual(START);
  });
});

test.each([
  [{ zdarzenie: "dowodca", odleglosc: 3 }, ["No test"]],
  [{ zdarzenie: "dowodca", odleglosc: 6, legendarny: true }, ["One test, at once"]],
  [{ zdarzenie: "dowodca", odleglosc: 1, podlega: false }, ["No test"]],
  [{ zdarzenie: "rozbicie", odleglosc: 3 }, ["One test, in the set step"]],
  [{ zdarzenie: "rozbicie", odleglosc: 4 }, ["No test"]],
  [{ zdarzenie: "przedarcie", kolumny: 3 }, ["One test, at once"]],
  [{ zdarzenie: "przedarcie", kolumny: 4 }, ["2 tests, at once"]],
  [{ zdarzenie: "oboz", podstawki: 8 }, ["One test, in step 6.3"]],
  [{ zdarzenie: "oboz", podstawki: 9 }, ["2 tests, in step 6.3"]],
  [{ zdarzenie: "krawedz" }, ["One test, at once", "No test"]],
  [{ zdarzenie: "krawedz", szyk: true }, ["One test, at once"]],
  [{ zdarzenie: "odejscie" }, ["A test at once, but the source does not say whose"]],
])("the calculator says how many KaB tests follow %j, and when", (values, verdicts) => {
  expect(run("kto-testuje-zap", values).all.map(({ said }) => said("verdict"))).toEqual(verdicts);
});

test.each([
  [{ oddzial: "lance", odleglosc: 3 }, true],
  [{ oddzial: "lance", odleglosc: 4 }, false],
  [{ oddzial: "niestrzelajacy", odleglosc: 1 }, true],
  [{ oddzial: "niestrzelajacy", odleglosc: 2 }, false],
  [{ oddzial: "strzelajacy", odleglosc: 1 }, false],
  [{ oddzial: "lance", odleglosc: 2, mniej: 3 }, false],
])("a charge with %j is forced: %s", (values, forced) => {
  expect(run("szarza-wymuszona", values).said("verdict")).toBe(forced ? "It must charge" : "It need not charge");
});

test("the largest block of units grows with the general's grade", () => {
  expect(["md", "kd", "ud", "ld"].map((stopien) => run("wielkosc-bloku", { stopien }).totals.blok)).toEqual([
    2, 3, 4, 5,
  ]);
});

test("a KaB test for charging handguns comes with a note that the table of causes omits it", () => {
  const { said } = run("kto-testuje-zap", { zdarzenie: "rusznice" });
  expect(said("verdict")).toMatch(/once for each model/);
  expect(said("note")).toMatch(/table does not list it/);
});

test.each([
  ["krawedz", { "krawedz-stolu": "kazdy" }, "One test, at once"],
  ["krawedz", { "krawedz-stolu": "harcowniczy" }, "No test"],
  ["rusznice", { "rusznice-i-armaty": "bez-testu" }, "No test"],
])("the KaB test at %s under the ruling %j has one verdict", (zdarzenie, chosen, verdict) => {
  expect(run("kto-testuje-zap", { zdarzenie }, chosen).all.map(({ said }) => said("verdict"))).toEqual([verdict]);
});
