import { expect, test } from "vitest";
import { bundledGame } from "./bundled.ts";

const { run } = await bundledGame("napoleon");

test("each roll for a replacement general gives his character and level", () => {
  const { fields, words } = run("nastepca-generala");
  const answers = fields[0].controls[0].options.map((option) => {
    const { said, totals } = run("nastepca-generala", { rzut: option.id });
    return `${words(option)} ${said("verdict")} ${totals.poziom}`;
  });
  expect(answers).toEqual(["1–2 Cautious 1", "3–5 Neutral 2", "6 Aggressive 2"]);
});

test.each([
  [{ piechota: 3, kawaleria: 2, "opponent.piechota": 4 }, [5, 4], [0]],
  [{ piechota: 3, "opponent.piechota": 3 }, [3, 3], [0, 1]],
  [{ piechota: 1 }, [1, 0], [0]],
])("control of a point with %j goes to the side with more cohesion", (values, cohesion, sides) => {
  const { totals, messages, said } = run("kontrola-punktu", values);
  expect(totals.zwartosc).toEqual(cohesion);
  expect(messages[0].sides).toEqual(sides);
  expect(said("verdict")).toMatch(sides.length > 1 ? /nobody has control/ : /control of the point/);
  expect(said("note")).toMatch(/when both armies have units.*artillery and routed units/);
});

test.each([
  [{ spadek: 3 }, "Collapse: the battle ends at once."],
  [{ spadek: 2 }, "The battle goes on, but the army may withdraw."],
  [{ morale: "chwiejne", podstawa: false }, "The battle goes on. The army may not withdraw."],
  [{ tura: 2, komplet: true }, "The battle goes on. The army may not withdraw."],
  [{ tura: 3, komplet: true }, "The field is held: the battle ends."],
  [{ tura: 6 }, "Turn limit: the battle ends."],
])("the calculator says whether the battle ends after a turn with %j", (values, verdict) => {
  expect(run("koniec-bitwy", values).said("verdict")).toBe(verdict);
});

test("a loss of 4 morale levels ends the battle unless a ruling asks for exactly 3", () => {
  const verdict = (spadek, chosen?) => run("koniec-bitwy", { spadek }, chosen).said("verdict");
  expect(verdict(4)).toMatch(/^Collapse/);
  expect(verdict(3, { "spadek-morale": "rowno" })).toMatch(/^Collapse/);
  expect(verdict(4, { "spadek-morale": "rowno" })).toMatch(/goes on/);
});
