import { describe, expect, test } from "vitest";
import { compareEditions } from "#core/diff/compare-editions.ts";
import { diffBlocks } from "#core/diff/diff-blocks.ts";
import { diagramsOf, plainText } from "#core/model/passages.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { entryOf } from "#core/sheets/entries.ts";
import { NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { codesOf, compileClean, GAME_YAML, problemsOf, rule } from "./sample-game.ts";

const LABEL = '<text><tspan systemLanguage="pl">2 cale</tspan><tspan systemLanguage="en-GB">2 inches</tspan></text>';
const LINE = '<line x1="10" y1="5" x2="34" y2="37" data-length="2"/>';
const svg = (shapes: string, root = 'data-rozjemca="diagram" data-scale="20"') =>
  new TextEncoder().encode(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 320 80" stroke="currentColor" ${root}>${shapes}</svg>`,
  );
const shown = (alt = "Przeprawa", caption = "Szkic") => `![${alt}](../pictures/brod.svg '${caption}')`;
const WORDS = "Bród ma **2 cale** szerokości.";
const game = ({ shapes = LINE + LABEL, words = WORDS, picture = shown(), fields = [] as string[] } = {}) => ({
  "pl/brod.md": rule(`${words}\n\n${picture}`, ...fields),
  "pictures/brod.svg": svg(shapes),
});
const TRANSLATION = { "en/brod.md": rule(`A ford is **2 inches** wide.\n\n${shown("A crossing")}`) };
const drawn = (pack) => JSON.stringify(Object.values(pack.drawings));

describe("a diagram's languages", () => {
  test("each pack holds only its own labels, and no file is published", () => {
    const { pl, en, pictures } = compileClean({ ...game(), ...TRANSLATION });
    expect(drawn(pl)).toContain("2 cale");
    expect(drawn(en)).toContain("2 inches");
    expect(drawn(pl)).not.toMatch(/inches|systemLanguage|data-/);
    expect(drawn(en)).not.toContain("cale");
    expect(pictures).toEqual([]);
  });

  test("a switch gives its first child that fits", () => {
    const shapes = '<switch><text systemLanguage="pl">bród</text><text>ford</text></switch>';
    const { pl, en } = compileClean({ ...game({ shapes }), ...TRANSLATION });
    expect([drawn(pl), drawn(en)].map((text) => text.match(/bród|ford|switch/g))).toEqual([["bród"], ["ford"]]);
  });

  test("an untranslated rule brings its own drawing to the other pack", () => {
    const { en } = compileClean(game());
    expect(JSON.stringify(en.drawings[diagramsOf(en.rule("brod").body)[0].picture.file])).toContain("2 cale");
  });

  test("a label that lacks the rule's language is reported", () => {
    const shapes = '<text><tspan systemLanguage="pl">bród</tspan></text>';
    expect(problemsOf({ ...game({ shapes }), ...TRANSLATION }).at(-1)).toMatch(
      /^en\/brod.md:6 .*no words in "en".*"bród"/,
    );
  });
});

describe("a diagram's numbers", () => {
  test("a figure changed in the rule is reported with the diagram's file and the old number", () => {
    expect(problemsOf(game({ shapes: LABEL, words: "Bród ma **3 cale**." }))).toEqual([
      `pl/brod.md:6 diagram-figure: A label of the diagram "pictures/brod.svg" gives 2, which the rule's wording in force does not. Make the diagram say what the rule says.`,
    ]);
  });

  test.each([
    ["description", { picture: shown("Bród na 5 cali") }, "The description"],
    ["caption", { picture: shown("Bród", "5 cali") }, "The caption"],
    ["declared length", { shapes: '<circle r="100" data-length="5"/>' }, "A data-length"],
    ["second line", { shapes: '<text>2<tspan x="0" dy="16">5</tspan></text>' }, "A label"],
    ["label that poses as a name", { shapes: '<text data-label="name">5 cali</text>' }, "A label"],
    ["quotation that names nothing drawn", { picture: shown("Wóz „5”") }, "The description"],
  ])("a stray figure in its %s is reported", (_, parts, where) => {
    expect(problemsOf(game(parts))).toEqual([expect.stringMatching(`diagram-figure: ${where} .* gives 5,`)]);
  });

  test.each([
    ["an earlier wording", ":::now\nMa 3 cale.\n:::\n\n:::before\nMa 2 cale.\n:::"],
    ["a note of ours", "Ma 3 cale.\n\n:::note\nMoże 2.\n:::"],
  ])("%s bears out no figure", (_, words) => {
    expect(problemsOf(game({ shapes: LABEL, words })).join()).toContain("gives 2");
  });

  test("each rule that shows it is checked, in each language", () => {
    const shapes = LABEL.replace("2 inches", "4 inches");
    const files = { ...game({ shapes }), ...TRANSLATION, "pl/most.md": rule(`Most ma 7 cali.\n\n${shown()}`) };
    expect(codesOf(files)).toEqual(["en/brod.md:6 diagram-figure", "pl/most.md:6 diagram-figure"]);
  });

  test("a number that names a unit need not be in the rule", () => {
    const files = game({
      shapes: '<text data-label="name">5</text><text>„5” stoi</text>',
      picture: shown("Wóz „5” w brodzie"),
    });
    expect(problemsOf(files)).toEqual([]);
  });

  test.each([
    ['<line x1="0" x2="50" data-length="2"/>', "a line for the length 2 measures 50 units.*make it 40"],
    ['<circle r="20" data-length="2"/>', "a circle for the length 2 measures 20"],
    ['<rect width="40" rx="30" data-length="2"/>', "a rect for the length 2 measures 30"],
    ['<path d="M0 0h40" data-length="2"/>', 'data-length on a "path"'],
    ['<circle r="40" data-length="dwa"/>', "no scale for the length"],
  ])("%s is not to scale", (shapes, message) => {
    expect(problemsOf(game({ shapes }))).toEqual([expect.stringMatching(message)]);
  });

  test("a picture that does not call itself a diagram is never checked", () => {
    const files = { ...game({ picture: shown("Rys. 14") }), "pictures/brod.svg": svg(LINE + LABEL, 'class="diagram"') };
    expect(compileClean(files).pictures).toHaveLength(1);
  });
});

test.each([
  ["among words", `Tak: ${shown()}`, "misplaced-diagram"],
  ["in a withdrawn passage", `:::removed\nDawniej.\n\n${shown()}\n:::`, "misplaced-diagram"],
  ["without a description", shown(""), "diagram-description"],
])("a diagram %s is reported", (_, picture, code) => {
  expect(codesOf(game({ picture }))).toEqual([expect.stringContaining(code)]);
});

describe("adding a diagram to a rule", () => {
  const fields = ["erratum: added"];
  const [before, after] = [game({ picture: "", fields }), game({ fields })].map((files) => compileClean(files).pl);

  test("keeps its revision, so no note is flagged", () => {
    expect(diagramsOf(after.rule("brod").body)).toHaveLength(1);
    expect(after.rule("brod").revision).toBe(before.rule("brod").revision);
  });

  test("is no change between editions, nor part of an erratum's", () => {
    expect(compareEditions(before.rules, after.rules).differences).toEqual([]);
    expect(diffBlocks(before.rule("brod").body, after.rule("brod").body)).toHaveLength(1);
    expect(after.rule("brod").changes).toEqual(before.rule("brod").changes);
  });

  test("leaves the search index as it was", () => {
    const indexOf = (text) => buildIndex([{ text, vocabulary: text.vocabulary }], NO_DICTIONARY);
    expect(indexOf(after)).toEqual(indexOf(before));
  });
});

const sheet = (part: string) => ({
  "sheets/s.yaml": `title: S\npages: 1\nsections:\n  - { id: a, title: A, parts: [{ rule: brod, ${part} }] }`,
});

describe("a diagram on a ready sheet", () => {
  test("is the rule's own", () => {
    const { pl } = compileClean({ ...game(), ...sheet("diagram: 1") });
    const { parts } = entryOf({ kind: "section", game: "brody", sheet: "s", section: "a" }, pl);
    expect(parts).toMatchObject([{ blocks: diagramsOf(pl.rule("brod").body) }]);
  });

  test.each(["diagram: 2", "diagram: 1, pl: Bród"])("is reported with %s", (part) => {
    expect(codesOf({ ...game(), ...sheet(part) })).toEqual(["sheets/s.yaml:4 sheet-diagram"]);
  });
});

describe("a diagram of a rule that is joined to other documents", () => {
  const section = 'sections: ["4.2"]';
  const document = (id: string, kind: string, date: string, words: string) => ({
    [`documents/${id}/document.yaml`]: `title: ${id}\nkind: ${kind}\ndate: ${date}\nwording: official`,
    [`documents/${id}/pl/${id}.md`]: rule(words, section),
  });
  const own = (kind: string, wording: string) => ({
    "game.yaml": `${GAME_YAML}  kind: ${kind}\n  date: 2020-01-01\nwording: ${wording}\n`,
    ...game({ fields: [section] }),
    ...sheet("diagram: 1"),
  });
  const errata = document("nowa", "errata", "2024-01-01", "Zamień „2 cale” na „3 cale”.");
  const book = document("ksiega", "rulebook", "2010-01-01", "Bród ma 1 cal szerokości.");

  test.each([
    ["are applied", { ...own("rulebook", "official"), ...errata }, "3 cale"],
    ["stand above it", { ...own("errata", "restated"), ...errata }, "2 cale"],
    ["amend the same rule of the book", { ...own("errata", "restated"), ...book, ...errata }, "2 cale"],
  ])("is withheld, with no error, where later errata %s", (_, files, figure) => {
    const { pl } = compileClean(files);
    expect(plainText(pl.rule("brod").body)).toContain(figure);
    expect([diagramsOf(pl.rule("brod").body), pl.drawings, pl.sheets[0].sections[0].parts]).toEqual([[], {}, []]);
  });

  test("stays where only the rulebook is added", () => {
    const { pl } = compileClean({ ...own("errata", "restated"), ...book });
    expect(pl.rule("ksiega").beside).toEqual(["brod"]);
    expect(diagramsOf(pl.rule("brod").body)).toHaveLength(1);
  });
});
