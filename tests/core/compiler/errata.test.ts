import { expect, test } from "vitest";
import { plainText } from "#core/model/passages.ts";
import { codesOf, compileClean, paragraph, rule } from "./sample-game.ts";

const block = (opening: string, text: string) => `:::${opening}\n${text}\n:::\n\n`;
const compiled = (body: string, ...fields: string[]) => compileClean({ "pl/a.md": rule(body, ...fields) }).pl.rule("a");

test("gives a passage's wordings oldest first", () => {
  const { body, changes, erratum } = compiled(
    `Wstęp.\n\n${block('now{figure="Bród" edition="1.2" date="2024-05-01"}', "2")}${block('before{edition="1.1"}', "3")}${block("before", "4")}`,
  );
  expect([erratum, body]).toEqual(["changed", [paragraph("Wstęp."), paragraph("2")]]);
  expect(changes).toStrictEqual([
    {
      figure: "Bród",
      wordings: [
        { text: [paragraph("4")] },
        { edition: "1.1", text: [paragraph("3")] },
        { edition: "1.2", date: "2024-05-01", text: [paragraph("2")] },
      ],
    },
  ]);
});

test("dates an addition and a removal on the later wording", () => {
  const { body, changes } = compiled(block('added{edition="2"}', "a") + block('removed{edition="3"}', "b"));
  expect(body).toEqual([paragraph("a")]);
  expect(changes.map(({ wordings }) => wordings)).toEqual([
    [{ text: [] }, { edition: "2", text: [paragraph("a")] }],
    [{ text: [paragraph("b")] }, { edition: "3", text: [] }],
  ]);
});

test.each([
  ["changed", `nowe\n\n${block("before", "stare")}`, "nowe", [["stare", "nowe"]], ""],
  ["added", "nowe", "nowe", [["", "nowe"]], ""],
  ["added", `nowe\n\n${block("note", "nasze")}`, "nowe\nnasze", [["", "nowe"]], ""],
  ["added", `stare\n\n${block("added", "nowe")}`, "stare\nnowe", [["", "nowe"]], ""],
  ["removed", "stare", "", [["stare", ""]], ""],
  ["removed", `Usunięto.\n\n${block("removed", "stare")}`, "", [["stare", ""]], "Usunięto."],
  ["removed", block("history", "Treści nie znamy."), "", [], "Treści nie znamy."],
  ["amended", `nowe\n\n${block("history", "Było inaczej.")}`, "nowe", [], "Było inaczej."],
])("erratum: %s with %j", (kind, text, inForce, wordings, history) => {
  const result = compiled(text, `erratum: ${kind}`);
  expect(plainText(result.body)).toBe(inForce);
  expect((result.changes ?? []).map((change) => change.wordings.map((wording) => plainText(wording.text)))).toEqual(
    wordings,
  );
  expect(plainText(result.history ?? [])).toBe(history);
});

test("reports an earlier wording that stands above or inside its passage", () => {
  const above = block("before", "a") + block("now", "b") + block("before", "c");
  expect(codesOf({ "pl/a.md": rule(above) })).toEqual(["pl/a.md:4 misplaced-block"]);
  expect(codesOf({ "pl/a.md": rule(`::::now\na\n${block("before", "b")}::::`) })).toEqual([
    "pl/a.md:6 misplaced-block",
  ]);
});
