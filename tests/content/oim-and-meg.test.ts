import { expect, test } from "vitest";
import { inlineText, plainText } from "#core/model/passages.ts";
import { textsOf } from "./compiled.ts";

const [oim, meg] = await Promise.all([textsOf("oim"), textsOf("meg")]);

const wordsOf = (part) => part.text ?? part.caption ?? [];
const partsCiting = ({ sheets }, rule) =>
  sheets
    .flatMap(({ sections }) => sections.flatMap(({ parts }) => parts))
    .filter((part) => (part.rules ?? [part.rule]).includes(rule));
const linesCiting = (text, rule) =>
  partsCiting(text, rule)
    .map((part) => inlineText(wordsOf(part)))
    .join("\n");
const bodyOf = ({ rules }, id) => rules.find((rule) => rule.id === id).body;
const inferredIn = (inlines) =>
  inlines.filter(({ type }) => type === "reconstructed").map(({ children }) => inlineText(children));

test.each(
  ["podjazd", "zgrupowanie"].flatMap((level) => [
    [`${level}-znaczniki-celu`, /jak przy wyniku walki wręcz/, /as for a melee result/],
    [`${level}-znaczniki-celu`, /3 REF w obrębie obszaru/, /3 REF inside the area/],
    [`${level}-wystawienie-armii`, /chyba że scenariusz lub zasada specjalna/, /unless the scenario or a special rule/],
  ]),
)("Ogniem i Mieczem's sheet keeps the condition of %s: %s", (rule, polish, english) => {
  expect(linesCiting(oim[0], rule)).toMatch(polish);
  expect(linesCiting(oim[1], rule)).toMatch(english);
});

test.each([
  ["faza-kart", /żywym dowódcom profesjonalnym na polu bitwy/, /living professional generals on the field/],
  ["faza-ostrzalu", /w fazie szarż/, /in the charge phase/],
  ["poza-komenda", /zabity i niezastąpiony/, /dead and not replaced/],
  ["obroty", /przed ruchem lub po nim/, /before the move or after it/],
  ["pchanie-harcownikow", /w fazie ruchu/, /in the movement phase/],
  ["ucieczka-i-harc", /choćby częściowo/, /even in part/],
  ["spowolnienie-od-ostrzalu", /w pierwszym szeregu/, /in its front rank/],
  ["straty-od-ostrzalu", /w całym OB.*w kolumnie/, /in the whole UG.*in the file/],
])("Mortem et Gloriam's sheet keeps the condition of %s", (rule, polish, english) => {
  expect(linesCiting(meg[0], rule)).toMatch(polish);
  expect(linesCiting(meg[1], rule)).toMatch(english);
});

test("Mortem et Gloriam's sheet does not forbid shooting over friends to anyone", () => {
  expect(linesCiting(meg[0], "strzelanie-ponad-sojusznikami")).toMatch(/^(?!.*tylko).*katapulty/i);
  expect(linesCiting(meg[1], "strzelanie-ponad-sojusznikami")).toMatch(/^(?!.*only).*catapults/i);
});

test("the shooters' depth in Magna and Pacto is marked as inferred, in its rule and on the sheet", () => {
  for (const text of meg) {
    const row = bodyOf(text, "glebokosc-strzelcow")
      .find(({ type }) => type === "table")
      .rows.at(-1);
    expect(inferredIn(row.flat())).toHaveLength(2);
    expect(inferredIn(partsCiting(text, "glebokosc-strzelcow").flatMap(wordsOf))).toContain("2");
  }
});

test("Mortem et Gloriam's combat results name all that only elephants shatter", () => {
  expect(plainText(bodyOf(meg[0], "wyniki-kosci-walki"))).toMatch(/Tylko słonie.*barykady.*wozy bojowe.*przeszkody/);
  expect(plainText(bodyOf(meg[1], "wyniki-kosci-walki"))).toMatch(/Only elephants.*barricades.*wagons.*obstacles/);
});

test("Mortem et Gloriam's rule on slowing says in its first sentence that guns can take more", () => {
  const [polish, english] = meg.map((text) => plainText(bodyOf(text, "spowolnienie-od-ostrzalu")).split(".")[0]);
  expect(polish).toMatch(/broń palna.*więcej/);
  expect(english).toMatch(/firearms.*more/);
});
