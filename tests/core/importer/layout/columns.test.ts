import fc from "fast-check";
import { expect, test } from "vitest";
import { cells, graphic, grid, laidOut, namesIn, page, prose, stroke, text } from "./pages.ts";

const byRows = (words) => words.toSorted((first, second) => first.y - second.y || first.left - second.left);

test.each([
  ["column by column", (words) => words],
  ["line by line across the page", byRows],
])("two columns drawn %s are read one after the other", (_, drawn) => {
  const words = [text(prose("left", 8), 50, 200), text(prose("right", 8), 310, 200)].flat();
  expect(laidOut(page(drawn(words))).texts).toEqual([
    ...prose("left", 8).split("\n"),
    ...prose("right", 8).split("\n"),
  ]);
});

test("headings side by side stay with their own columns", () => {
  const { texts } = laidOut(
    page([
      text("Ferrymen", 50, 180, { size: 18 }),
      text("Sappers", 310, 180, { size: 18 }),
      text(prose("left"), 50, 200),
      text(prose("right"), 310, 200),
    ]),
  );
  expect([texts[0], texts[5]]).toEqual(["Ferrymen", "Sappers"]);
});

test("a heading under both columns begins new ones", () => {
  const upper = [text(prose("one"), 50, 200), text(prose("two"), 310, 200)];
  const lower = [text(prose("three"), 50, 300), text(prose("four"), 310, 300)];
  expect(namesIn(laidOut(page([...upper, text("Night", 50, 275, { size: 18 }), ...lower])).texts)).toEqual([
    "one",
    "two",
    "three",
    "four",
  ]);
});

test("a box in the middle of a sentence is read after the paragraph, as an aside", () => {
  const [opening, ending] = [prose("main", 10).split("\n").slice(0, 5), prose("main", 10).split("\n").slice(5)];
  const { texts, lines } = laidOut(
    page([text(opening.join("\n"), 50, 200), text(ending.join("\n"), 50, 340), text(prose("boxed"), 60, 280)], {
      graphics: [graphic("rectangle", 50, 262, 290, 326, { fill: "#eeddcc" })],
    }),
  );
  expect(texts.slice(0, 10)).toEqual(prose("main", 10).split("\n"));
  expect(lines.map(({ aside }) => aside !== undefined)).toEqual([...Array(10).fill(false), ...Array(4).fill(true)]);
});

test("a box astride the gutter does not cut the columns in two", () => {
  const column = (x, names) => [text(prose(names[0]), x, 200), text(prose(names[1]), x, 340)];
  const { texts } = laidOut(
    page([...column(50, ["one", "two"]), ...column(310, ["three", "four"]), text(prose("boxed"), 190, 275)], {
      graphics: [graphic("rectangle", 180, 260, 410, 320, { fill: "#eeddcc" })],
    }),
  );
  expect(namesIn(texts)).toEqual(["one", "two", "three", "four", "boxed"]);
});

test("tilted text is read along its own lines", () => {
  expect(laidOut(page([text(prose("tilted"), 50, 200, { angle: -0.05 })])).texts).toEqual(prose("tilted").split("\n"));
});

test("running heads and page numbers are left out, and the printed numbers are known", () => {
  const pages = ["Fords", "Fords", "Fords", "Night"].map((head, index) =>
    page([text(head, 50, 40, { size: 8 }), text(prose("main"), 50, 200), text(`${index + 11}`, 290, 810)]),
  );
  const { texts, leftOut, printedPages } = laidOut(...pages);
  expect(texts).toEqual(Array(4).fill(prose("main").split("\n")).flat());
  expect(leftOut).toContain("Night");
  expect([...printedPages.values()]).toEqual(["11", "12", "13", "14"]);
});

test("a line that recurs under each page's own heading is no running head", () => {
  const pages = ["Ferrymen", "Sappers", "Drovers"].map((name) =>
    page([text(name, 50, 60, { size: 18 }), text("20 ducats to hire", 50, 85), text(prose("main"), 50, 110)]),
  );
  expect(laidOut(...pages).texts.filter((line) => line === "20 ducats to hire")).toHaveLength(3);
});

test("a footnote's raised mark stays apart from the figure before it, and its note is recognised", () => {
  const sentence = text("A musket of the line fires at a range of 12", 50, 200);
  const { texts, lines } = laidOut(
    page([
      sentence,
      text("1", sentence.at(-1).right, 196, { size: 6 }),
      text(prose("main"), 50, 230),
      text("1", 50, 787, { size: 5 }),
      text("Halved in rain.", 55, 790, { size: 8 }),
    ]),
  );
  expect(texts[0]).toMatch(/12¹$/);
  expect(lines.filter(({ isFootnote }) => isFootnote).map((line) => line.text)).toEqual(["¹ Halved in rain."]);
});

test.each([
  ["a slash", [text("1", 80, 196, { size: 6 }), text("/", 83, 200), text("2", 88, 201, { size: 6 })], []],
  ["a bar", [text("1", 83, 195, { size: 6 }), text("2", 83, 203, { size: 6 })], [stroke(197, 80.5, 88)]],
])("a fraction built with %s is one sign", (_, fraction, across) => {
  const words = [text("Move 2", 52.5, 200), ...fraction, text("inches", 94, 200)];
  expect(laidOut(page(words, { across })).texts).toEqual(["Move 2½ inches"]);
});

test("every line knows its page and its box", () => {
  const { lines } = laidOut(page([]), page([text("Wading", 119, 421 + 7.5)]));
  expect(lines).toMatchObject([{ page: 2, box: [200, 500, 250, 511] }]);
});

test("no word of any page is lost or invented", () => {
  const place = (most) => fc.integer({ min: 20, max: most });
  const passage = fc.record({
    x: place(380),
    y: place(760),
    size: fc.constantFrom(7, 10, 10, 16),
    rows: fc.integer({ min: 1, max: 6 }),
    columns: fc.integer({ min: 1, max: 7 }),
    isTable: fc.boolean(),
    isRuled: fc.boolean(),
  });
  const box = fc.tuple(fc.constantFrom("image", "rectangle", "shape"), place(400), place(700), place(300), place(300));
  fc.assert(
    fc.property(fc.array(passage, { maxLength: 8 }), fc.array(box, { maxLength: 4 }), (passages, boxes) => {
      let count = 0;
      const grids = [];
      const words = passages.flatMap(({ x, y, size, rows, columns, isTable, isRuled }) => {
        const table = Array.from({ length: rows }, () => Array.from({ length: columns }, () => `word${count++}x`));
        const xs = Array.from({ length: columns + 1 }, (_, at) => x + at * 55);
        if (isRuled)
          grids.push(
            grid(
              xs.map((at) => at - 3),
              Array.from({ length: rows + 1 }, (_, at) => y - 10 + at * 14),
            ),
          );
        return isTable ? cells(table, xs, y) : text(table.map((row) => row.join(" ")).join("\n"), x, y, { size });
      });
      const { texts, pictures } = laidOut(
        page(words, {
          graphics: boxes.map(([kind, left, top, width, height]) =>
            graphic(kind, left, top, left + width, top + height, { fill: "#cccccc" }),
          ),
          across: grids.flatMap(({ across }) => across),
          down: grids.flatMap(({ down }) => down),
        }),
      );
      const read = [...texts, ...pictures.map(({ caption }) => caption)]
        .join(" ")
        .normalize("NFKC")
        .match(/word\d+x/g);
      expect(new Set(read)).toEqual(new Set(words.map((word) => word.text)));
    }),
    { seed: 1655, numRuns: 300, endOnFailure: true },
  );
});
