import { expect, test } from "vitest";
import { inlineText, passagesOf } from "#core/model/passages.ts";
import { textsOf } from "./compiled.ts";

const games = { lee: await textsOf("lee"), napoleon: await textsOf("napoleon") };

// The compiler holds a line to its rule's figures, but cannot tell whether the line kept a condition.
test.each([
  ["lee", "przekierowanie-ataku", /nie dojdzie do walki, musisz wycofać/, /no combat follows, you must withdraw/],
  ["lee", "ostrozny-general", /nie schodzą ze stołu: jeśli dojdą/, /do not leave the table: if they reach/],
  ["lee", "morale-armii", /nie mówi, którego.*do rzutu na zdjęcie/, /not say of which roll.*to a roll to remove/],
  ["lee", "przejscie-przez-linie", /w fazie morale.*druga nie może walczyć/, /morale phase.*not be in any combat/],
  ["lee", "atak-na-artylerie", /nie rozstrzyga, czy także w dalszej/, /leaves open whether they count in the rest/],
  ["lee", "dodatkowi-adiutanci", /co 18 cali/, /every 18 inches/],
  ["napoleon", "maszeruj-na-odglos-dzial", /jednostki tego korpusu/, /that corps's other units/],
])("a sheet of %s keeps the condition of %s", (game, rule, ...conditions) => {
  for (const [language, { sheets }] of games[game].entries()) {
    const lines = sheets
      .flatMap(({ sections }) => sections.flatMap(({ parts }) => parts))
      .flatMap((part) => ("rules" in part && part.rules.includes(rule) ? inlineText(part.text) : []));
    expect(lines).toContainEqual(expect.stringMatching(conditions[language]));
  }
});

const paragraphsOf = (text, id: string) =>
  passagesOf(text.rules.find((rule) => rule.id === id).body).map(({ cells }) => inlineText(cells.flat()));

test.each(["ruch-po-drodze", "patrole-na-drodze"])("%s opens with the distance that a patrol must cover", (id) => {
  for (const text of games.lee) expect(paragraphsOf(text, id)[0]).toMatch(/9\s(cali|inches)/);
});

test("the repeat roll for high army morale is tied to no one roll", () => {
  const [polish, english] = games.lee.map((text) => paragraphsOf(text, "morale-armii")[0]);
  expect(polish).toMatch(/powtórzenie rzutu\.$/);
  expect(english).toMatch(/repeat roll\.$/);
});

test("the profile of horse artillery names its higher price", () => {
  for (const text of games.lee) expect(paragraphsOf(text, "charakterystyki-artylerii").join(" ")).toContain("30$");
});

test.each([
  ["lee", "atak-konno-lub-pieszo"],
  ["lee", "maksymalny-ruch"],
  ["lee", "podejscie-do-wroga"],
  ["lee", "atak-na-artylerie"],
  ["napoleon", "odzyskiwanie-zwartosci"],
  ["napoleon", "koniec-bitwy"],
])("the conflicts of %s list the one in %s", (game, id) => {
  const rules = games[game][0].conflicts.flatMap(({ readings }) => readings.flatMap(({ rules }) => rules));
  expect(rules).toContain(id);
});
