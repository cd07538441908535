import { expect, test } from "vitest";
import { compileClean, problemsOf, rule } from "./sample-game.ts";

const RULES = {
  "pl/brod.md": rule(
    'Bród kosztuje 2 cale.\n\nWóz płaci 4 cale, a w nocy :reconstructed[6]{why="Zatarte."}.\n\n| Rzeka | Kara |\n|-|-|\n| Rwąca | -1 |',
    'sections: ["4.2"]',
  ),
};

/** The part's first field is on line 8. */
function sheet(...part: string[]) {
  const head = [
    "title: { pl: Ściąga, en: Sheet }",
    "pages: 1",
    "sections:",
    "  - id: ruch",
    "    title: Ruch",
    "    parts:",
    "      -",
  ];
  return [...head, ...part.map((field) => `        ${field}`)].join("\n");
}

function problemsWith(...part: string[]) {
  return problemsOf({ ...RULES, "sheets/bitwa.yaml": sheet(...part) });
}

test("a ready sheet compiles to its lines in each language and to references to its tables", () => {
  const { pl, en } = compileClean({
    ...RULES,
    "sheets/a.yaml": sheet("rule: brod", "table: 1"),
    "sheets/b.yaml": `order: 1\n${sheet("rule: brod", "pl: Bród **2**, nocą :reconstructed[6]", "en: At night :reconstructed[6], else 2")}`,
  });
  expect(pl.sheets.map(({ id }) => id)).toEqual(["b", "a"]);
  expect(en.sheets[0].title).toBe("Sheet");
  expect(en.sheets[0].sections[0].parts).toEqual([
    {
      rules: ["brod"],
      text: ["At night ", { type: "reconstructed", name: expect.any(String), children: ["6"] }, ", else 2"],
    },
  ]);
  expect(pl.sheets[1].sections[0].parts).toEqual([{ rule: "brod", table: 1 }]);
});

test("a sheet's line without a translation falls back, also from a file saved with a BOM and CRLF", () => {
  const saved = `\ufeff${sheet("rule: brod", "pl: Bród to 2 cale").replaceAll("\n", "\r\n")}`;
  expect(compileClean({ ...RULES, "sheets/a.yaml": saved }).en.sheets[0].sections[0].parts[0]).toMatchObject({
    text: ["Bród to 2 cale"],
  });
});

test.each([
  [["rule: brod", "pl: Bród to 3 cale"], "9 sheet-figure: The line gives 3, which the cited text does not."],
  [["rule: brod", "pl: Rwąca daje +1"], "9 sheet-figure: The line gives +1,"],
  [["rule: brod", "at: bród kosztuje", "pl: Bród to 4 cale"], "10 sheet-figure: The line gives 4,"],
  [
    ["rule: brod", "at: most kosztuje", "pl: Bród to 2 cale"],
    '9 sheet-passage: The cited rule does not say "most kosztuje".',
  ],
  [["rule: brod", "pl: Nocą 6"], "9 sheet-mark: The line gives 6 without the rule's :reconstructed mark."],
  [
    ["rule: brod", "pl: Bród 2", "en: Ford 4"],
    '10 sheet-translation: The figures and marks differ: "pl" has 2, and "en" has 4.',
  ],
  [["rule: brod", "pl: Nocą :reconstructed[6]", "en: At night 6"], "10 sheet-translation:"],
  [["rule: brod", "table: 1", "pl: Kara 5"], "10 sheet-figure:"],
  [["rule: brod", "table: 2"], '9 sheet-table: The rule "brod" has no table 2.'],
  [["rule: brud", "pl: Bród"], '8 unknown-rule: There is no rule "brud". Did you mean "brod"?'],
  [["rule: brod"], "8 sheet-part:"],
])("the mistake %j in a ready sheet is reported", (part, problem) => {
  expect(problemsWith(...part)).toEqual([expect.stringContaining(`sheets/bitwa.yaml:${problem}`)]);
});
