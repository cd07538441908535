import { expect, test } from "vitest";
import { styled, UNSURE } from "#core/importer/styled.ts";
import { graphic, laidOut, page, prose, stroke, text } from "./pages.ts";

const TEXT = text(prose("main", 8), 50, 100);
const LINES = prose("main", 8).split("\n");

test("a drawn diagram takes its labels, its lines and its caption with it", () => {
  const { texts, pictures } = laidOut(
    page(
      [
        TEXT,
        text("front", 100, 226, { size: 7 }),
        text("3 inches", 232, 262, { size: 7 }),
        text("Fig. 2. A ford.", 90, 310),
      ],
      {
        graphics: [graphic("rectangle", 80, 230, 160, 290, { fill: "#3366cc" }), graphic("shape", 165, 240, 200, 280)],
        across: [stroke(260, 200, 230)],
      },
    ),
  );
  expect(texts).toEqual([...LINES, "<diagram front · 3 inches>"]);
  expect(pictures[0].caption).toBe("Fig. 2. A ford.");
  expect(pictures[0].place.box.right).toBeGreaterThan(258);
});

test("text that flows round a picture stays one paragraph of text", () => {
  const flowing = "A company may\nwade a ford if\nall of its men\nbegin near it.";
  const { texts, lines } = laidOut(
    page([TEXT, text(flowing, 180, 230)], { graphics: [graphic("image", 50, 220, 175, 320)] }),
  );
  expect(texts.slice(8)).toEqual([...flowing.split("\n"), "<diagram>"]);
  expect(lines.slice(8, 11).map(({ full }) => full)).toEqual([true, true, true]);
});

test("an icon stays in its sentence", () => {
  const words = [text("Muskets hit on", 50, 200), text("or more.", 132, 200)];
  expect(laidOut(page(words, { graphics: [graphic("image", 119, 191, 129, 201)] })).texts).toEqual([
    "Muskets hit on <icon> or more.",
  ]);
});

test("equal glyphs that are no letters become one icon", () => {
  const die = (x) => text("?", x, 200, { symbol: "dice 4" });
  const { texts, pictures } = laidOut(page([text("Roll", 50, 200), die(73), die(81)]));
  expect(texts).toEqual(["Roll <icon> <icon>"]);
  expect(pictures).toHaveLength(1);
});

test("a dot drawn in front of a line is its bullet", () => {
  expect(
    laidOut(page([text("Roll a die.", 62, 200)], { graphics: [graphic("shape", 52, 195, 56, 199)] })).texts,
  ).toEqual(["• Roll a die."]);
});

test("a figure that OCR doubts is followed by its picture", () => {
  const [figure] = text("12", 80, 200);
  expect(laidOut(page([text("Range", 50, 200), { ...figure, ...styled("12", UNSURE) }])).texts).toEqual([
    "Range 12<word 12>",
  ]);
});

test.each([
  ["the page's background", graphic("image", 0, 0, 595, 842)],
  ["a white frame", graphic("rectangle", 300, 300, 500, 500, { fill: "#ffffff" })],
  ["a divider", graphic("image", 50, 220, 400, 235)],
  ["a border down the page's edge", graphic("image", 0, 0, 40, 842)],
])("%s is left out of a page's pictures", (_, ornament) => {
  expect(laidOut(page([TEXT], { graphics: [ornament] })).texts).toEqual(LINES);
});

test("a heading on a banner stays a line of text", () => {
  const { texts } = laidOut(
    page([text("Wading", 120, 70, { size: 24 }), TEXT], { graphics: [graphic("image", 40, 30, 500, 88)] }),
  );
  expect(texts).toEqual(["Wading", ...LINES]);
});

test("a logo on every page is left out", () => {
  const pages = Array(3).fill(page([TEXT], { graphics: [graphic("image", 500, 20, 560, 70, { key: "logo" })] }));
  expect(laidOut(...pages).texts.filter((line) => line.includes("<"))).toEqual([]);
});

test("a picture takes neither a short heading nor a line of small type near it for a label", () => {
  const near = [
    text("Range: 16 inches; strength: 3; no special rules", 50, 225, { size: 8 }),
    text("Bow", 130, 300, { size: 14 }),
  ];
  const { texts } = laidOut(page([TEXT, ...near], { graphics: [graphic("image", 50, 230, 120, 300)] }));
  expect(texts).toEqual(
    expect.arrayContaining(["Range: 16 inches; strength: 3; no special rules", "Bow", "<diagram>"]),
  );
});
