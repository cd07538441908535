import { expect, test } from "vitest";
import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { compileClean, GAME_YAML, paragraph, rule, sourceOf } from "./sample-game.ts";

const LEVELS = `${GAME_YAML}levels:\n  - { id: mala, title: Mała }\n  - { id: duza, title: Duża }\n`;
const at = (section: string) => `sections: ["${section}"]`;

test("what a game.yaml leaves out takes its default", () => {
  const { en } = compileClean({
    "game.yaml":
      "format: 1\ntitle: { pl: Brody, en: Fords }\nsummary: { pl: Opis }\nnotice:\ndocument: { title: Errata }",
    "glossary.yaml": "# nothing yet",
    "pl/a.md": rule("A.", "aliases:"),
  });
  expect(en.game).toStrictEqual({
    id: "brody",
    title: "Fords",
    shortTitle: "Fords",
    summary: "Opis",
    accent: "slate",
    language: "pl",
    wording: "restated",
    documents: [{ id: "main", kind: "rulebook", title: "Errata", language: "pl", wording: "restated" }],
    levels: [],
    chapters: [{ id: "rules", title: "Errata" }],
  });
});

test("rules are ordered by chapter, then by their order, and otherwise by section", () => {
  const { pl } = compileClean({
    "game.yaml": `${GAME_YAML}chapters:\n  - { id: z, title: Z }\n  - { id: y, title: Y }`,
    "pl/a.md": rule("A.", "chapter: y", at("1.1")),
    "pl/b.md": rule("A.", "chapter: z"),
    "pl/c.md": rule("A.", "chapter: z", at("1.10")),
    "pl/d.md": rule("A.", "chapter: z", at("1.9")),
    "pl/e.md": rule("A.", "chapter: z", at("2"), "order: 30"),
    "pl/f.md": rule("A.", "chapter: z", at("1.2"), "order: 20"),
    "pl/g.md": rule("A.", "chapter: z", "order: 10"),
  });
  expect(pl.rules.map(({ id }) => id).join("")).toBe("gfdceba");
});

test("references between rules are resolved in both directions, the rule's own level first", () => {
  const { pl } = compileClean({
    "game.yaml": LEVELS,
    "pl/maly.md": rule("[ja](maly.md)", at("4"), "level: mala", "twin: duzy"),
    "pl/duzy.md": rule("A.", at("4"), "level: duza"),
    "pl/z.md": rule(":section[4] :section[9]", at("1"), "level: mala"),
    "pl/a.md": rule("[x](maly.md) [y](maly.md) :book[4]", at("5")),
  });
  expect(pl.rule("z").body).toEqual([
    paragraph({ type: "section", section: "4", rules: ["maly", "duzy"] }, " ", {
      type: "section",
      section: "9",
      rules: [],
    }),
  ]);
  expect([pl.rule("maly").citedBy, pl.rule("duzy").citedBy]).toEqual([["z", "a"], undefined]);
  expect([pl.rule("maly").twins, pl.rule("duzy").twins]).toEqual([["duzy"], ["maly"]]);
});

test("a rule takes its chapter's level", () => {
  const game = `${LEVELS}chapters:\n  - { id: ruch, title: Ruch, level: duza }`;
  expect(compileClean({ "game.yaml": game, "pl/a.md": rule("A.", "chapter: ruch") }).pl.rule("a").level).toBe("duza");
});

test("ids such as constructor work everywhere", () => {
  const { pl } = compileClean({
    "game.yaml": `${GAME_YAML}chapters:\n  - { id: constructor, title: C }`,
    "conflicts.yaml":
      "- id: constructor\n  title: C\n  readings: [{ rule: constructor, text: A }, { rule: '0', text: B }]",
    "pl/constructor.md": rule("::conflict{#constructor}", "chapter: constructor", at("constructor")),
    "pl/0.md": rule(":section[constructor] :section[toString]", "chapter: constructor"),
  });
  expect(pl.rule("constructor")).toMatchObject({
    citedBy: ["0"],
    body: [{ type: "conflict", conflict: "constructor" }],
  });
  expect(pl.conflicts[0].readings.flatMap((reading) => reading.rules)).toEqual(["constructor", "0"]);
});

test("files as people save them compile like clean ones", () => {
  const text = rule("Zażółć **gęślą**\njaźń.\n\n:::note\n- a\n:::\n", at("1"));
  const saved = (clean: string) => `\uFEFF\n\n${clean.normalize("NFD")}`.replaceAll("\n", "\r\n");
  const files = [
    { path: "Game.yml", text: saved(GAME_YAML) },
    { path: "PL/ruch/Wozy.MD", text: saved(text) },
    { path: "pl/._wozy.md", text: "\0" },
    { path: "pl/README.md", text: "# O folderze" },
    { path: "notatki.txt", text: "Do sprawdzenia" },
  ];
  expect(compileGame({ id: "brody", files })).toEqual(compileGame(sourceOf({ "pl/wozy.md": text })));
});

test("a revision follows the words in force and nothing else", () => {
  const revisionOf = (text: string) => {
    const { pl, en } = compileClean({ "pl/a.md": text, "en/a.md": text.replace("Bród", "Ford") });
    expect(en.rule("a").revision).toBe(pl.rule("a").revision);
    return pl.rule("a").revision;
  };
  const first = revisionOf(rule("Bród to 2 cale."));
  expect(revisionOf(rule("Bród  to\n**2** cale.\n\n:::before\n4\n:::").replace("Tytuł", "Inny"))).toBe(first);
  expect(revisionOf(rule("Bród to 3 cale."))).not.toBe(first);
});

test("a pack's hash follows its content and not the order of files", () => {
  const packsOf = (source) => assemblePacks(compileGame(source).languages, NO_DICTIONARY);
  const source = sourceOf({ "pl/a.md": rule("[B](b.md)"), "pl/b.md": rule("Bród."), "en/b.md": rule("Ford.") });
  const packs = packsOf(source);
  expect(JSON.stringify(packsOf({ ...source, files: source.files.toReversed() }))).toBe(JSON.stringify(packs));
  const [edited] = packsOf(sourceOf({ "pl/a.md": rule("[B](b.md)"), "pl/b.md": rule("Most.") }));
  expect(new Set([...packs, edited].map(({ pack }) => pack.hash)).size).toBe(3);
});
