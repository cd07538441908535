import { expect, test } from "vitest";
import { codesOf, compileClean, problemsOf, rule } from "./sample-game.ts";

const LOW = "{ id: niski, rule: mury, text: Mur daje +2., short: mur +2 }";
const HIGH = "{ id: wysoki, rule: [oslony, morale], text: Mur daje +3. }";

function game(readings = [LOW, HIGH], files = {}) {
  return {
    "conflicts.yaml": `- id: mur\n  title: Mur\n  readings:\n${readings.map((reading) => `    - ${reading}\n`).join("")}`,
    ...Object.fromEntries(["mury", "oslony", "morale", "plot"].map((id) => [`pl/${id}.md`, rule("Tekst.")])),
    ...files,
  };
}

const idsByText = (...readings) =>
  Object.fromEntries(compileClean(game(readings)).pl.conflicts[0].readings.map(({ id, text }) => [text, id]));

test("a conflict is shared by the rules of its readings and by those that mark it", () => {
  const [conflict] = compileClean(game(undefined, { "pl/plot.md": rule("Jak :conflict[mur]{#mur}.") })).pl.conflicts;
  expect(conflict.readings).toEqual([
    { id: "niski", rules: ["mury"], text: "Mur daje +2.", short: "mur +2" },
    { id: "wysoki", rules: ["oslony", "morale"], text: "Mur daje +3." },
  ]);
  expect(conflict.rules).toEqual(["mury", "oslony", "morale", "plot"]);
});

const DERIVED = idsByText("{ rule: mury, text: A }", "{ rule: mury, text: B }");

test("readings without ids get different ones", () => {
  expect(DERIVED.A).not.toBe(DERIVED.B);
});

test("a reading keeps its derived id when it is moved or translated", () => {
  expect(idsByText("{ rule: mury, text: B }", "{ rule: mury, text: { en: Z, pl: A } }")).toEqual(DERIVED);
});

test("a reworded reading loses its derived id", () => {
  expect(Object.values(DERIVED)).not.toContain(idsByText("{ rule: mury, text: C }", "{ rule: mury, text: B }").C);
});

test("a derived id is the same in both languages", () => {
  const { pl, en } = compileClean(game(["{ rule: mury, text: { pl: A, en: Z } }", "{ rule: mury, text: B }"]));
  expect(en.conflicts[0].readings[0]).toEqual({ ...pl.conflicts[0].readings[0], text: "Z" });
});

test("a reading without an id that is repeated word for word still compiles, as one", () => {
  const { pl } = compileClean(game(["A", "A", "B"].map((text) => `{ rule: mury, text: ${text} }`)));
  expect(pl.conflicts[0].readings.map(({ text }) => text)).toEqual(["A", "B"]);
});

test("two readings with one id are reported", () => {
  expect(codesOf(game([LOW, HIGH.replace("wysoki", "niski")]))).toEqual(["conflicts.yaml:5 duplicate-id"]);
});

test("a mark names the readings under which it holds", () => {
  const { pl } = compileClean(game(undefined, { "pl/mury.md": rule(':conflict[+2]{#mur reading="niski wysoki"}') }));
  expect(pl.rule("mury").body[0].children).toEqual([
    { type: "conflict", conflict: "mur", readings: ["niski", "wysoki"], children: ["+2"] },
  ]);
});

test("a mark that names no reading of its conflict is reported with the one that was meant", () => {
  expect(problemsOf(game(undefined, { "pl/mury.md": rule(":conflict[+2]{#mur reading=nisko}") }))).toEqual([
    'pl/mury.md:4 unknown-reading: The conflict "mur" has no reading "nisko". Did you mean "niski"?',
  ]);
});

test("a translation whose mark takes the other side is reported", () => {
  const marked = (reading) => rule(`:conflict[+2]{#mur reading=${reading}}`);
  const problems = problemsOf(game(undefined, { "pl/mury.md": marked("niski"), "en/mury.md": marked("wysoki") }));
  expect(problems).toEqual([expect.stringMatching(/^en\/mury\.md.*wysoki/)]);
});

test.each([
  ["other readings than its conflict", "", "inny"],
  ["an assumed reading that it lacks", "assumed: inny, ", "wysoki"],
])("a calculator's doubt with %s is reported", (_, assumed, second) => {
  const readings = `[{ id: niski, label: a }, { id: ${second}, label: b }]`;
  const tool = `kind: calculator\ntitle: Mur\nrule: mury\ndoubts: [{ id: mur, conflict: mur, ${assumed}readings: ${readings} }]
entries: [{ say: verdict, when: { mur: niski }, label: Nisko }]`;
  expect(codesOf(game(undefined, { "tools/mur.yaml": tool }))).toEqual(["tools/mur.yaml:4 unknown-reading"]);
});
