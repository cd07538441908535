import { expect, test } from "vitest";
import { inlineNodes, inlineText } from "#core/model/passages.ts";
import { compileClean, paragraph, rule } from "./sample-game.ts";

const GLOSSARY = `
- id: pr
  term: { pl: punkty ruchu, en: movement points }
  abbreviations: { pl: [PR], en: [MP] }
  definition: { pl: Zapas., en: A reserve. }
  forms: { pl: [punktów ruchu] }
  synonyms: { en: [allowance] }
  rule: ruch
- { id: punkty, term: punkty, definition: Waluta. }
- { id: slang, term: kostka, synonyms: [kość] }
`;

const compileWith = (files) =>
  compileClean({ "glossary.yaml": GLOSSARY, "pl/ruch.md": rule("Punkty ruchu (PR)."), ...files });
const marked = (blocks) =>
  inlineNodes(blocks).flatMap((node) => (node.type === "term" ? `${node.term}=${inlineText(node.children)}` : []));

test.each([
  ["2 PR, potem PR.\n\n**PR**", ["pr=PR", "pr=PR"]],
  ["pr, PRZ, ŁPR, PRĄD, kostka", []],
  ["- PR\n\n  PR\n- PR", ["pr=PR", "pr=PR"]],
  ["| a | b |\n|-|-|\n| PR | PR |\n| PR | x |", ["pr=PR", "pr=PR"]],
  ["Punktów\nruchu brak.\n\npunkty ruchu i punkty", ["pr=Punktów ruchu", "punkty=punkty"]],
  ["## PR\n\n[PR](ruch.md) :gap[PR]", []],
])("the glossary's terms are marked in %j", (text, expected) => {
  expect(marked(compileWith({ "pl/a.md": rule(text) }).pl.rule("a").body)).toEqual(expected);
});

test("in the rule that defines a term, only its abbreviation is marked", () => {
  expect(compileWith({}).pl.rule("ruch").body).toEqual([
    paragraph("Punkty ruchu (", { type: "term", term: "pr", children: ["PR"] }, ")."),
  ]);
});

test("no term is marked in a diff", () => {
  const { changes } = compileWith({ "pl/a.md": rule("2 PR\n\n:::before\n4 PR\n:::") }).pl.rule("a");
  expect(changes[0].wordings.map(({ text }) => text)).toEqual([[paragraph("4 PR")], [paragraph("2 PR")]]);
});

test("a translated pack explains the book's own terms too", () => {
  const { en } = compileWith({ "pl/a.md": rule("A."), "en/a.md": rule("MP\n\nPR"), "pl/b.md": rule("punktów ruchu") });
  expect(marked(en.rule("a").body)).toEqual(["pr=MP", "pr=PR"]);
  expect(marked(en.rule("b").body)).toEqual(["pr=punktów ruchu"]);
  expect(en.glossary).toStrictEqual([
    {
      id: "pr",
      term: "movement points",
      abbreviations: ["MP", "PR"],
      definition: "A reserve.",
      original: "punkty ruchu",
      rule: "ruch",
    },
    { id: "punkty", term: "punkty", abbreviations: [], definition: "Waluta." },
  ]);
  expect(en.vocabulary.terms.map(({ names }) => names)).toEqual([
    ["movement points", "MP", "allowance"],
    ["punkty"],
    ["kostka", "kość"],
  ]);
});
