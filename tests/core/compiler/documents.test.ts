import { expect, test } from "vitest";
import { bitmap } from "#tests/fixtures/pictures.ts";
import { codesOf, compileClean, GAME_YAML, problemsOf, rule } from "./sample-game.ts";

const SHELF = {
  "game.yaml": `${GAME_YAML}  kind: rulebook\n  date: 2020-03-01\n`,
  "pl/brod.md": rule("Zob. [prom](../documents/a-nowa/pl/prom.md) i :section[9].", 'sections: ["1"]'),
  "pictures/x.png": bitmap("png", 10, 10),
  "documents/a-nowa/document.yaml": "title: Nowa errata\nkind: errata\ndate: 2024-05-01\nwording: official",
  "documents/a-nowa/pl/prom.md": rule(
    "Zob. [bród](brod.md) i :section[1].\n\n![Prom](../pictures/x.png)",
    'sections: ["9"]',
  ),
  "documents/a-nowa/pl/tratwa.md": rule("Tratwa.", 'sections: ["1"]'),
  "documents/a-nowa/pictures/x.png": bitmap("png", 20, 20),
  "documents/scenariusze/document.yaml":
    "title: Scenarios\nlanguage: en\ndate: 2022-01-01\nchapters: [{ id: noc, title: Night }]",
  "documents/scenariusze/en/raid.md": rule("A raid.", "chapter: noc"),
};

test("a game lists its first document, then the others by date, each with its chapters and rules", () => {
  const { game, rules } = compileClean(SHELF).pl;
  expect(game.documents).toStrictEqual([
    { id: "main", kind: "rulebook", title: "Errata", date: "2020-03-01", language: "pl", wording: "restated" },
    {
      id: "scenariusze",
      kind: "supplement",
      title: "Scenarios",
      date: "2022-01-01",
      language: "en",
      wording: "restated",
    },
    { id: "a-nowa", kind: "errata", title: "Nowa errata", date: "2024-05-01", language: "pl", wording: "official" },
  ]);
  expect(game.chapters.map(({ id }) => id)).toEqual(["rules", "noc", "a-nowa"]);
  expect(rules.map(({ document, chapter, id }) => `${document} ${chapter} ${id}`)).toEqual([
    "main rules brod",
    "scenariusze noc raid",
    "a-nowa a-nowa tratwa",
    "a-nowa a-nowa prom",
  ]);
});

test("links cross documents, and a section is looked for in the rule's own document first", () => {
  const { pl } = compileClean({ ...SHELF, "documents/a-nowa/document.yaml": "title: Dodatek" });
  const targetsOf = (id) => pl.rule(id).body[0].children.flatMap((node) => node.rule ?? node.rules ?? []);
  expect(targetsOf("brod")).toEqual(["prom", "prom"]);
  expect(targetsOf("prom")).toEqual(["brod", "tratwa"]);
  expect(pl.rule("brod").citedBy).toEqual(["prom"]);
});

test("a section that official errata cite is the rulebook's, though they have an entry of that number", () => {
  const { children } = compileClean(SHELF).pl.rule("prom").body[0];
  expect(children.find(({ type }) => type === "section").rules).toEqual(["brod"]);
});

test("a document shows the pictures of its own folder", () => {
  expect(compileClean(SHELF).pl.rule("prom").body[1].picture.width).toBe(20);
});

test("a document in another language is an original there, and can be translated", () => {
  const { pl, en } = compileClean(SHELF);
  expect([pl.rule("raid").language, en.rule("raid").language]).toEqual(["en", undefined]);
  const translated = compileClean({ ...SHELF, "documents/scenariusze/pl/raid.md": rule("Wypad.") });
  expect(translated.pl.rule("raid").body).toEqual([{ type: "paragraph", children: ["Wypad."] }]);
});

test.each([
  [{ "documents/a-nowa/pl/brod.md": rule("B.") }, "documents/a-nowa/pl/brod.md:1 duplicate-id"],
  [
    { "documents/scenariusze/en/brod.md": rule("B.", "chapter: noc") },
    "documents/scenariusze/en/brod.md:1 duplicate-id",
  ],
  [{ "documents/a-nowa/en/brod.md": rule("B.") }, "documents/a-nowa/en/brod.md:1 translation-orphan"],
  [{ "documents/b/pl/b.md": rule("B.") }, "documents/b/document.yaml:1 missing-file"],
  [{ "documents/b/document.yaml": "title: B" }, "documents/b/document.yaml:1 no-rules"],
  [{ "documents/main/document.yaml": "title: B" }, "documents/main/document.yaml:1 reserved-id"],
  [
    { "documents/rules/document.yaml": "title: B", "documents/rules/pl/b.md": rule("B.") },
    "documents/rules/document.yaml:1 duplicate-id",
  ],
  [
    { "documents/a-nowa/document.yaml": "title: B\ndate: 2024-02-30" },
    "documents/a-nowa/document.yaml:2 invalid-value",
  ],
  [{ "documents/a-nowa/glossary.yaml": "[]" }, "documents/a-nowa/glossary.yaml:1 stray-file"],
  [{ "documents/a-nowa/pl/b.md": rule("B.", "chapter: noc") }, "documents/a-nowa/pl/b.md:3 unknown-chapter"],
])("the mistake %j in a further document is reported", (files, problem) => {
  expect(codesOf({ ...SHELF, ...files })).toEqual([problem]);
});

test("a rule carries its pages and boxes, which are no part of its revision", () => {
  const fields = ["pages: [12, 13]", 'printedPages: ["x", 11]', "boxes: [[12, 56, 80, 290, 410]]"];
  const ruleWith = (...more) => compileClean({ "pl/a.md": rule("A.", ...more) }).pl.rule("a");
  expect(ruleWith(...fields)).toEqual({
    ...ruleWith(),
    pages: [12, 13],
    printedPages: ["x", "11"],
    boxes: [[12, 56, 80, 290, 410]],
  });
});

test.each([
  ["pages: [0]", "must be 1 or more"],
  ['printedPages: ["3"]', '"printedPages" has 1 entries, and "pages" has 0'],
  ["boxes: [[1, 2, 3]]", "must be five numbers"],
  ["boxes: [[1, 0, 0, 1001, 5]]", "must be from 0 to 1000"],
  ["boxes: [[1, 9, 0, 5, 5]]", "must give left before right"],
])("the mistaken place %s in a rule's front matter is explained", (field, message) => {
  expect(problemsOf({ "pl/a.md": rule("A.", field) })).toEqual([expect.stringMatching(`^pl/a.md:3 .*${message}`)]);
});
