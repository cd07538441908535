import fc from "fast-check";
import { expect, test } from "vitest";
import { packJson, parsePack } from "#core/model/pack-json.ts";

const text = fc.string({ unit: fc.constantFrom("\n", "\r", "\u2028", '"', "\\", "}", ",", "1", "ż", "body") });
const packs = fc.record({
  game: fc.record({ title: text }),
  rules: fc.array(fc.record({ id: text, body: fc.array(text), history: fc.array(text) })),
  sheets: fc.array(text),
  tools: fc.array(text),
});

test("a written pack is plain JSON, and is read whole with or without its line breaks", () => {
  fc.assert(
    fc.property(packs, (pack) => {
      expect(JSON.parse(packJson(pack))).toEqual(pack);
      for (const json of [packJson(pack), packJson(pack).replaceAll("\n", "\r\n"), JSON.stringify(pack)]) {
        expect(structuredClone(parsePack(json))).toEqual(pack);
      }
    }),
    { seed: 7 },
  );
});

test("a rule's text is parsed once, and only when it is read", () => {
  const rules = ["brod", "las"].map((id) => ({ id, body: [`text of ${id}`] }));
  const [ford, forest] = parsePack(packJson({ format: 1, rules, sheets: [], tools: [] }).replace('of las"', "")).rules;
  expect(ford.body).toBe(ford.body);
  expect(() => forest.body).toThrow(SyntaxError);
});
