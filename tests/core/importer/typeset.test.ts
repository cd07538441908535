import { describe, expect, test } from "vitest";
import { bareDocument } from "#core/importer/document-text.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { draftOf } from "#core/importer/draft-of.ts";
import { pictureMark } from "#core/importer/picture-marks.ts";
import { BOLD, concat, RED, REMOVED, styled, UNSURE } from "#core/importer/styled.ts";
import { outline, written } from "./importing.ts";

const PROSE = "Every company keeps to the road until its captain turns it aside.";
const BODY = { size: 10, font: "Serif", colour: "#000000" };

/** A line as the layout gives it. `type` holds what differs from the body's. */
const line = (text, { style = 0, type = {}, ...more } = {}) => ({
  ...(typeof text === "string" ? styled(text, style) : text),
  gap: 1,
  full: false,
  type: { ...BODY, ...type },
  ...more,
});
const large = (text, size, more = {}) => line(text, { type: { size }, ...more });
const bold = (text, more = {}) => line(text, { style: BOLD, ...more });

/** The draft of pages, each a list of lines or sentences that stand one under another. */
function draftOfPages(pages, more = {}) {
  const lines = pages
    .flatMap((own, page) =>
      own.map((each, row) => ({
        page: page + 1,
        box: [100, 100 + row * 30, 480, 112 + row * 30],
        ...(typeof each === "string" ? line(each) : each),
      })),
    )
    .map((each, index) => ({ ...each, number: index + 1 }));
  return draftOf({ ...bareDocument(lines), ...more }, "Book", "en");
}

const tree = ({ chapters, chunks }) =>
  chapters.map(
    ({ id, title }) => `${title}: ${chunks.flatMap((chunk) => (chunk.chapter === id ? chunk.title : [])).join(", ")}`,
  );
const TWO_CHAPTERS = ["Marching: Roads, Woods", "Camping: Tents, Fires"];
const twoChapters = (chapter, rule) => [
  [chapter("Marching"), rule("Roads"), PROSE, rule("Woods"), PROSE],
  [chapter("Camping"), rule("Tents"), PROSE, rule("Fires"), PROSE],
];

describe("levels of headings", () => {
  test.each([
    ["size", (text) => large(text, 20), (text) => large(text, 14)],
    ["capitals", (text) => bold(text.toUpperCase()), bold],
    ["face", (text) => bold(text, { type: { font: "Gothic" } }), bold],
    ["colour", (text) => bold(text, { type: { colour: "#0050c0" } }), bold],
  ])("chapters and rules below a cover are told apart by %s", (_, chapter, rule) => {
    const cover = [large("River Wars", 40), large("Second printing", 24)];
    const draft = draftOfPages([cover, ...twoChapters(chapter, rule)]);
    expect([draft.title, ...tree(draft).slice(1)]).toEqual(["River Wars", ...TWO_CHAPTERS]);
  });

  test("chapters and rules are told apart by the sizes that OCR measures, although these vary", () => {
    const measured = (sizes) => (text) => line(text, { type: { size: sizes.pop(), font: undefined } });
    const pages = twoChapters(measured([22, 25]), measured([13.5, 15, 14, 16]));
    const prose = measured([9.2, 10, 11, 10, 10.4]);
    const draft = draftOfPages(
      [[PROSE], ...pages].map((page) => page.map((each) => (each === PROSE ? prose(each) : each))),
    );
    expect(tree(draft).slice(1)).toEqual(TWO_CHAPTERS);
  });

  test("chapters and rules are told apart by bookmarks where the type is all one", () => {
    const titles = [
      ["Marching", "Roads", "Woods"],
      ["Camping", "Tents", "Fires"],
    ];
    const bookmarks = titles.flatMap((own, page) =>
      own.map((title, place) => ({ title, page: page + 2, depth: place ? 2 : 1 })),
    );
    expect(tree(draftOfPages([[PROSE], ...twoChapters(line, line)], { bookmarks })).slice(1)).toEqual(TWO_CHAPTERS);
  });

  test("chapters and rules are told apart by tags where the type is all one", () => {
    const pages = twoChapters(
      (text) => bold(text, { tag: "H1" }),
      (text) => bold(text, { tag: "H2" }),
    );
    expect(tree(draftOfPages([[PROSE], ...pages])).slice(1)).toEqual(TWO_CHAPTERS);
  });

  test("chapters and rules are told apart by the type where bookmarks name what is no heading", () => {
    const bookmarks = ["M", "WS", "Roads", "Ld"].map((title, depth) => ({ title, page: 2, depth: depth + 1 }));
    const pages = twoChapters((text) => large(text, 20), bold);
    expect(tree(draftOfPages([[PROSE], ...pages], { bookmarks })).slice(1)).toEqual(TWO_CHAPTERS);
  });
});

test("a contents page links its entries, and names a chapter whose heading is a picture", () => {
  const names = ["Welcome", "Marching", "Camping", "Fighting"];
  const contents = [large("Contents", 20), ...names.map((name, index) => `${name} ....... ${index + 11}`)];
  const pages = names.map((name, index) => [
    ...(index > 0 ? [large(name, 20)] : []),
    PROSE,
    bold(`${name} by night`),
    PROSE,
  ]);
  const printedPages = new Map(names.map((_, index) => [index + 2, String(index + 11)]));
  const draft = draftOfPages([contents, ...pages], { printedPages });
  expect(draft.chapters.map(({ title }) => title).slice(1)).toEqual(names);
  expect(written(draft)[0].body).toContain("- [Marching](marching.md) … 12");
});

test("a cover gives the title also where the back cover repeats it", () => {
  const cover = [large("River Wars", 40), large("Second printing", 24)];
  const draft = draftOfPages([cover, ...twoChapters((text) => large(text, 20), bold), cover]);
  expect(draft.title).toBe("River Wars");
  expect(tree(draft)).toEqual(expect.arrayContaining(TWO_CHAPTERS));
});

test("a heading over two lines is one, also in a face without capitals", () => {
  const second = large("under fire", 18, { box: [100, 116, 300, 128] });
  expect(draftOfPages([[large("crossing a river", 18), second, PROSE]]).title).toBe("Crossing a river under fire");
});

test("a count of how many units an army may have is no section number", () => {
  const units = ["1 Captain", "Pikemen", "Archers", "1 Drummer"].flatMap((name) => [
    large(name, 14),
    bold("20 coins to hire"),
    PROSE,
  ]);
  expect(outline(draftOfPages([[PROSE, ...units]])).slice(1)).toEqual(["1 Captain", "Pikemen", "Archers", "1 Drummer"]);
});

describe("a box", () => {
  const withBox = (heading) =>
    written(
      draftOfPages([
        [
          PROSE,
          large("Fords", 14),
          "Wade slowly.",
          { ...heading, aside: 1 },
          line("Ice bears a mule.", { aside: 1 }),
          "Then dry off.",
          large("Woods", 14),
          PROSE,
        ],
      ]),
    ).slice(1, -1);

  test("a box with a heading does not take the text below it", () => {
    expect(withBox(large("Winter", 18))).toMatchObject([
      { title: "Fords", body: "Wade slowly.\n\nThen dry off." },
      { title: "Winter", body: "Ice bears a mule." },
    ]);
  });

  test("a box with an example stays in its place, set apart", () => {
    expect(withBox(large("Example", 14))).toMatchObject([
      { body: "Wade slowly.\n\n> Example\n>\n> Ice bears a mule.\n\nThen dry off." },
    ]);
  });
});

test("a footnote goes with the rule that cites it on its page", () => {
  const page = (number, note) => [
    `${number}.1 Bows reach far¹ by day.`,
    `${number}.2 Slings are cheap.`,
    line(note, { isFootnote: true }),
  ];
  const chunks = written(draftOfPages([page(1, "¹ Less at dusk."), page(2, "1 Never in rain.")]));
  expect(chunks.map(({ body }) => body.split("\n\n")[1])).toEqual([
    "¹ Less at dusk.",
    undefined,
    "1 Never in rain.",
    undefined,
  ]);
});

test("a page's printed number is a link where the page, or the sentence, tells which rule is meant", () => {
  const sentences = [
    "Rest (see page 8).",
    "Fires keep wolves off (page 9).",
    "Eat (see page 9).",
    "Swim (page 8 of the rulebook).",
  ];
  const pages = [
    [PROSE, large("Marching", 14), ...sentences],
    [large("Camps", 14), PROSE],
    [large("Tents", 14), PROSE, large("Fires", 14), PROSE],
  ];
  const printedPages = new Map([
    [2, "8"],
    [3, "9"],
  ]);
  expect(written(draftOfPages(pages, { printedPages }))[1].body.split("\n\n")).toEqual([
    "Rest (see [page 8](camps.md)).",
    "Fires keep wolves off ([page 9](fires.md)).",
    ...sentences.slice(2),
  ]);
});

test("a rule names its pages, their printed numbers and a box for each run of lines", () => {
  const draft = draftOfPages([["1.1 Wagons wait.", PROSE], [PROSE]], { printedPages: new Map([[1, "iv"]]) });
  expect(draftFiles(draft).files[1].text).toContain(
    'pages: [1, 2]\nprintedPages: ["iv", "2"]\nboxes: [[1, 100, 100, 480, 142], [2, 100, 100, 480, 112]]\n',
  );
});

test("each distinct picture is stored once and written where its mark stands", () => {
  const picture = (kind, labels, content, caption = undefined) => ({
    kind,
    labels,
    caption,
    place: { page: 3 },
    file: content && { extension: "webp", bytes: Buffer.from(content) },
  });
  const pictures = [
    picture("icon", "", "die"),
    picture("icon", "", "die"),
    picture("diagram", "Left bank", "map", "A ford"),
    picture("word", "", "12"),
    picture("table", "Mule 3", undefined),
  ];
  const [first, second, diagram, word, table] = pictures.map((_, index) => pictureMark(index));
  const unsure = concat([styled("Swim "), styled(`12${word}`, UNSURE), styled(" yards.")]);
  const draft = draftOfPages(
    [
      [
        `1.1 Hit on ${first} or ${second}.`,
        line(diagram, { role: "picture" }),
        line(unsure),
        line(table, { role: "picture" }),
      ],
    ],
    { pictures },
  );
  expect(written(draft)).toMatchObject([{ id: "hit-on-or", title: "Hit on or" }]);
  expect(written(draft)[0].body.split("\n\n")).toEqual([
    "Hit on ![](../pictures/p3-i1.webp) or ![](../pictures/p3-i1.webp).",
    '![Left bank](../pictures/p3-1.webp "A ford")',
    'Swim :unsure[12]{picture="../pictures/p3-u1.webp"} yards.',
    "Mule 3",
  ]);
  expect(draftFiles(draft).pictures.map(({ path }) => path)).toEqual(
    ["p3-i1", "p3-1", "p3-u1"].map((name) => `pictures/${name}.webp`),
  );
});

test("a rulebook with one struck example is no errata, and its red words stay in force", () => {
  const example = concat([styled("1.1 Cross off a loss: "), styled("7 men ", REMOVED), styled("6 men.")]);
  const warning = concat([styled("1.2 Mules "), styled("never ", RED), styled("swim.")]);
  const draft = draftOfPages([[line(example), line(warning)]]);
  expect(written(draft)).toMatchObject([
    { body: "Cross off a loss: 6 men.", doubts: [{ kind: "struck", text: "7 men" }] },
    { body: "Mules never swim." },
  ]);
  expect(JSON.stringify(draftFiles(draft).files)).not.toMatch(/errat/);
});
