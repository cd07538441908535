import { PDFHexString, PDFString } from "pdf-lib";
import { expect, test } from "vitest";
import { loadPdfjs } from "#cli/import/load-pdfjs.ts";
import { BOLD, ITALIC } from "#core/importer/styled.ts";
import {
  helvetica,
  line,
  pageWith,
  pdfWith,
  standardFont,
  styledWords,
  textOf,
  textWith,
  withSource,
} from "./making.ts";

const inX = (operators) => `BT /X 10 Tf 20 200 Td ${operators} ET`;
const withX = (font) => (make) => ({ resources: { Font: { X: make.object(font(make)) } } });
const mapped = (pairs, more = {}) => withX((make) => helvetica({ ToUnicode: make.toUnicode(pairs), ...more }));

/** Its glyphs a and b are a square and a triangle, and c is blank. */
const drawnFont = (width, pairs) =>
  withX((make) => ({
    Type: "Font",
    Subtype: "Type3",
    FontBBox: [0, 0, 1000, 1000],
    FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
    FirstChar: 97,
    LastChar: 99,
    Widths: [width, width, width],
    Encoding: { Differences: [97, "square1", "triangle1", "blank1"] },
    CharProcs: {
      square1: make.stream(`${width} 0 0 0 500 500 d1 0 0 500 500 re f`),
      triangle1: make.stream(`${width} 0 0 0 500 500 d1 0 0 m 500 0 l 0 500 l f`),
      blank1: make.stream(`${width} 0 d0`),
    },
    ToUnicode: make.toUnicode(pairs),
  }));

const compositeFont = (Encoding, Ordering, more = {}) =>
  withX(() => ({
    Type: "Font",
    Subtype: "Type0",
    BaseFont: "Plain",
    Encoding,
    DescendantFonts: [
      {
        Type: "Font",
        Subtype: "CIDFontType2",
        BaseFont: "Plain",
        DW: 500,
        CIDSystemInfo: { Registry: PDFString.of("Adobe"), Ordering: PDFString.of(Ordering), Supplement: 2 },
        FontDescriptor: { Type: "FontDescriptor", FontName: "Plain", Flags: 4 },
        ...more,
      },
    ],
  }));

test("ActualText wins over the glyphs that it covers", async () => {
  const content = inX("(Roll ) Tj /Span <</ActualText (5)>> BDC (x) Tj EMC (+ for a ) Tj /Span /Named BDC (?) Tj EMC");
  const parts = (make) => ({
    resources: {
      Font: { X: make.object(helvetica()) },
      Properties: { Named: { ActualText: PDFHexString.fromText("wóz ciężki") } },
    },
  });
  expect(await textWith(content, parts)).toBe("Roll 5+ for a wóz ciężki");
});

test("a heading that is styled in capitals keeps them, whatever its ActualText", async () => {
  expect(
    await textWith(
      inX("/Span <</ActualText (Ferries)>> BDC (FERRIES) Tj EMC"),
      withX(() => helvetica()),
    ),
  ).toBe("FERRIES");
});

test.each([
  ["a control code", "0018"],
  ["a space", "0020"],
  ["a private character of the last plane", "DBC0DC00"],
])("a digit that is mapped to %s is read by its glyph's name", async (_, letter) => {
  expect(await textWith(inX("(110 carts) Tj"), mapped([["31", letter]]))).toBe("110 carts");
});

test("a capital that is mapped to a small letter stays a capital", async () => {
  expect(await textWith(inX("(FORD) Tj"), mapped([["52", "0072"]]))).toBe("FORD");
});

test("a ligature is its letters", async () => {
  expect(await textWith(inX("(ri#es #re) Tj"), mapped([["23", "FB01"]]))).toBe("rifies fire");
});

test("an accent that is drawn over a letter joins it", async () => {
  expect(
    await textWith(
      inX("[(w) -110 (\\264) 443 (oz)] TJ"),
      withX(() => helvetica()),
    ),
  ).toBe("wóz");
});

test.each([
  ["ZapfDingbats", "(4 8)", "✔ ✘"],
  ["Symbol", "(\\243 \\264)", "≤ ×"],
  ["Wingdings", "(\\374 \\373)", "✓ ✗"],
])("%s gives real signs", async (name, codes, signs) => {
  expect(
    await textWith(
      inX(`${codes} Tj`),
      withX(() => standardFont(name)),
    ),
  ).toBe(signs);
});

test("unknown glyphs are symbols with a key for each drawing, and a blank one is a space", async () => {
  const parts = drawnFont(600, [
    ["61", "E001"],
    ["62", "0020"],
    ["63", "E003"],
  ]);
  const { words } = await pageWith(`${line("Roll these dice", 20, 250)} ${inX("(abca) Tj")}`, parts);
  const [square, triangle, again] = words.slice(3);
  expect(words).toHaveLength(6);
  expect(again).toMatchObject({ symbol: square.symbol, spaced: true });
  expect(new Set([undefined, square.symbol, triangle.symbol]).size).toBe(3);
});

test.each([
  ["named after dice", withX(() => standardFont("RiverDice", { Encoding: "WinAnsiEncoding" }))],
  [
    "whose letters are all square",
    drawnFont(1000, [
      ["61", "0061"],
      ["62", "0062"],
    ]),
  ],
])("letters in a font %s are symbols", async (_, parts) => {
  const { words } = await pageWith(inX("(ab) Tj"), parts);
  expect(words.map(({ symbol }) => typeof symbol)).toEqual(["string", "string"]);
});

test.each(["Candice", "Lexicon-Roman", "Reading", "SegoeUISymbol"])("letters in %s are text", async (name) => {
  const { words } = await pageWith(
    inX("(ford) Tj"),
    withX(() => standardFont(name, { Encoding: "WinAnsiEncoding" })),
  );
  expect(words.map(({ text, symbol }) => [text, symbol])).toEqual([["ford", undefined]]);
});

test("a Type 3 font with a map is ordinary text", async () => {
  const { words } = await pageWith(
    inX("(abba) Tj"),
    drawnFont(500, [
      ["61", "006F"],
      ["62", "0074"],
    ]),
  );
  expect(words).toMatchObject([{ text: "otto", size: 10 }]);
  expect(words[0].symbol).toBeUndefined();
});

test("a font with a predefined CMap is read", async () => {
  expect(await textWith(inX("<0046006F0072006400200033> Tj"), compositeFont("UniJIS-UCS2-H", "Japan1"))).toBe("Ford 3");
});

test("a character map that cannot be loaded fails the reading, and costs no text unseen", async () => {
  const pdfjs = { ...(await loadPdfjs()), readFile: () => Promise.reject(new Error("No network.")) };
  const bytes = pdfWith(inX("<0046> Tj"), compositeFont("UniJIS-UCS2-H", "Japan1"));
  await expect(withSource(bytes, (source) => source.read(1), pdfjs)).rejects.toThrow("No network.");
});

test("a font without a map is read only if its widths show the standard order of glyphs", async () => {
  const content = inX(
    `<${Array.from("Wade in", (letter) => (letter.charCodeAt(0) - 29).toString(16).padStart(4, "0")).join("")}> Tj`,
  );
  const widths = Array.from("abcdefghijklmnopqrstuvw", (letter) =>
    "fijlt".includes(letter) ? 280 : "mw".includes(letter) ? 800 : 520,
  );
  expect(await textWith(content, compositeFont("Identity-H", "Identity", { W: [68, widths] }))).toBe("Wade in");
  expect(await pageWith(content, compositeFont("Identity-H", "Identity", { W: [68, widths.toReversed()] }))).toBe(
    "unreadable-text",
  );
});

test.each([
  ["figures that character spacing sets apart are words of their own", line("4317", 20, 200, "20 Tc"), "4 3 1 7"],
  ["figures that stand half a size apart are words of their own", line("4317", 20, 200, "5 Tc"), "4 3 1 7"],
  ["a slightly tracked number stays whole", `${line("Year", 20, 250)} ${line("1812", 20, 200, "1.5 Tc")}`, "Year 1812"],
  ["a letter-spaced heading keeps its words", line("RIVER CROSSING 12", 20, 200, "4 Tc"), "RIVER CROSSING 12"],
  ["a heading that is spaced out with typed spaces keeps its words", line("D E E P   W A T E R"), "DEEP WATER"],
  ["a table's initials stay apart", line("M WS S T W I A"), "M WS S T W I A"],
])("%s", async (_, content, text) => {
  expect(await textWith(content)).toBe(text);
});

test("outlined and doubled letters are bold, and slanted ones italic", async () => {
  const page = await pageWith(
    [
      line("outlined", 20, 250, "2 Tr"),
      line("doubled"),
      line("doubled", 20.3),
      line("plain", 20, 150),
      line("slanted", 0, 0, "1 0 0.25 1 20 100 Tm"),
    ].join(" "),
  );
  expect([textOf(page), styledWords(page, BOLD), styledWords(page, ITALIC)]).toEqual([
    "outlined doubled plain slanted",
    "outlined doubled",
    "slanted",
  ]);
});
