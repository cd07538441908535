import { describe, expect, test } from "vitest";
import { compileGame } from "#core/compiler/compile-game.ts";
import { plainText } from "#core/model/passages.ts";
import { codesOf, compile, GAME_YAML, problemsOf, rule } from "./sample-game.ts";

const A = { "pl/a.md": rule("A.") };
const inRule = (body: string, ...fields: string[]) =>
  problemsOf({ "pl/a.md": rule(body, ...fields), "pl/mosty.md": rule("Most.") }).join("\n");

describe("in a rule's text", () => {
  test.each([
    "Wstęp.\n\n[m](msoty.md)",
    ":reconstructed[+2]",
    ":gap[kolor karty",
    ':reconstructed[+2]{why=„z sumy”"}',
    ":colour[a]{.gren}",
    ":color[a]{.green}",
    ":conflict[+2]{#mur}",
    ':gap[a]{wy="b"}',
    ":::exmaple\na\n:::",
    ":::note\na",
    ":::now\na\n\n:::before\nb\n:::",
    "::: note\na\n:::",
    ":::now\na\n:::",
    ':::added{date="2024-02-30"}\na\n:::',
    "| a | b |\n|-|-|\n| 1 | 2 | 3 |",
    "| a | b |\n|---|\n| 1 | 2 |",
  ])("the mistake %j in a rule's text is explained", (body) => {
    expect(inRule(body)).toMatchSnapshot();
  });
});

describe("in front matter", () => {
  test.each([
    "sections: [7.10]",
    'sections: "7.10"',
    'section: ["1"]',
    "chapter: ruch",
    "level: bitwa",
    "twin: most",
    "twin: a",
    "erratum: chagned",
    "order: pierwszy",
    "title: Drugi",
    "aliases: a: b",
    "questions:\n  - Uwaga: ile?",
  ])("the mistake %j in front matter is explained", (field) => {
    expect(inRule("A.", field)).toMatchSnapshot();
  });
});

describe("in a game's files", () => {
  test.each([
    ["a version read as a number", { "game.yaml": `${GAME_YAML}  version: 1.10` }],
    ["a comma between braces", { "game.yaml": `${GAME_YAML}summary: { pl: Errata, listy }` }],
    ["no title", { "game.yaml": "format: 1\ndocument: { title: E }" }],
    ["no chapter", { "game.yaml": `${GAME_YAML}chapters:\n  - { id: ruch, title: Ruch, level: x }` }],
    ["a newer format", { "game.yaml": `${GAME_YAML.replace("1", "3")}maps: []` }],
    ["ids that differ in case or folder", { "pl/A.md": rule("A."), "pl/x/a.md": rule("A.") }],
    ["reserved and malformed ids", { "pl/print.md": rule("A."), "pl/Ruch wozów.md": rule("A.") }],
    ["no front matter", { "pl/b.md": "B.", "pl/c.md": "---\ntitle: C" }],
    ["not UTF-8", { "pl/b.md": rule("Za\uFFFD\uFFFD") }],
    ["files in the wrong place", { "b.md": rule("B."), "pl/c.md.txt": rule("C."), "glosary.yaml": "[]" }],
    ["a glossary", { "glossary.yaml": "- id: x\n- { id: y, term: Y, rule: b }\n- { id: y, term: Z }" }],
    ["a conflict", { "conflicts.yaml": "- id: mur\n  title: Mur\n  readings:\n    - { rule: a, text: A }" }],
  ])("a mistake in a game's files is explained: %s", (_, files) => {
    expect(problemsOf({ ...A, ...files }).join("\n")).toMatchSnapshot();
  });
});

test("a game's id that is not allowed is reported", () => {
  expect(codesOf(A, "library")).toEqual(["game.yaml:1 reserved-id"]);
  expect(codesOf(A, "Moja gra")).toEqual(["game.yaml:1 malformed-id"]);
});

test("all problems are reported at once, and the rest of the game still compiles", () => {
  const files = { "pl/a.md": `\n\n${rule("[x](x.md)\n\n:reconstructed[2]", "sections: [7.10]", "kolor: 1")}` };
  expect(codesOf(files)).toEqual([
    "pl/a.md:5 unquoted-text",
    "pl/a.md:6 unknown-field",
    "pl/a.md:8 broken-link",
    "pl/a.md:10 missing-reason",
  ]);
  const compiled = compile(files).pl.rule("a");
  expect([compiled.title, compiled.sections, plainText(compiled.body)]).toEqual(["Tytuł", ["7.10"], "x\n2"]);
});

test("an unreadable file is not blamed on the files that depend on it", () => {
  const files = { "game.yaml": "a: [", "conflicts.yaml": "- [", "pl/a.md": rule("::conflict{#mur}", "chapter: ruch") };
  expect(codesOf(files)).toEqual(["conflicts.yaml:1 yaml-syntax", "game.yaml:1 yaml-syntax"]);
});

test("an empty folder still gives both languages", () => {
  const { problems, languages } = compileGame({ id: "brody", files: [] });
  expect(problems.map(({ code }) => code)).toEqual(["missing-file", "no-rules"]);
  expect(languages.map(({ text }) => text.language)).toEqual(["pl", "en"]);
});

test.each([
  ["a long file", "a ".repeat(60_000), "1 too-large"],
  ["many lines", "a\n".repeat(6_000), "1 too-large"],
  ["a heap of markup", "a* ".repeat(2_000), "4 too-large"],
  ["a wide table", `${"|a".repeat(61)}\n${"|-".repeat(61)}`, "4 too-large"],
  ["quotations", ">".repeat(50_000), "4 too-deep"],
  ["lists", `${"- ".repeat(40_000)}a`, "4 too-deep"],
  ["blocks", ":::note\n".repeat(4_000), "28 too-deep"],
  ["emphasis", `${"*".repeat(100)}a${"*".repeat(100)}`, "4 too-deep"],
])("the compiler refuses %s past the limit", (_, body, problem) => {
  expect(codesOf({ "pl/a.md": rule(body) })).toEqual([`pl/a.md:${problem}`]);
});

test("YAML that is nested without end is refused", () => {
  expect(codesOf({ ...A, "glossary.yaml": "[".repeat(10_000) })).toEqual(["glossary.yaml:1 yaml-syntax"]);
});

test.each([
  [`\`\`\`yaml\n${GAME_YAML}\`\`\`\n`, 1, "```"],
  [GAME_YAML.replace("title: ", "title:\u00a0"), 2, "no-break space"],
])("stray characters that pasting brought into a YAML file are named", (text, line, cause) => {
  const [problem] = compile({ "game.yaml": text, "pl/a.md": rule("A.") }).problems;
  expect(problem).toMatchObject({ line, code: "yaml-syntax", message: expect.stringContaining(cause) });
});
