import { expect, test } from "vitest";
import { cells, graphic, grid, laidOut, page, prose, stroke, text } from "./pages.ts";

const WEAPONS = [
  ["Weapon", "Harm", "Range"],
  ["Light sling", "2", "12"],
  ["Long bow", "3", "30"],
  ["Wall gun", "6", "48"],
];
const XS = [55, 135, 195];
const [EDGES, LEVELS] = [
  [50, 130, 190, 250],
  [190, 204, 218, 232, 246],
];
const written = (rows) => rows.map((row) => row.join(" | ").trim());

test.each([
  ["all its lines", grid(EDGES, LEVELS)],
  ["no lines", {}],
  ["lines across only", { across: grid(EDGES, LEVELS).across }],
  ["no lines between the rows of its body", grid(EDGES, [190, 204, 246])],
  ["only the first of its inner upright lines", grid([50, 130, 250], LEVELS)],
  [
    "shaded cells",
    {
      graphics: [190, 218].flatMap((top) =>
        EDGES.slice(1).map((right, at) => graphic("rectangle", EDGES[at], top, right, top + 14, { fill: "#dddddd" })),
      ),
    },
  ],
  ["a picture for its ground", { graphics: [graphic("image", 30, 170, 280, 270)] }],
])("a table with %s keeps its rows and columns", (_, drawn) => {
  expect(laidOut(page([cells(WEAPONS, XS, 200)], drawn)).texts).toEqual(written(WEAPONS));
});

test("a table beside running text is read apart from it", () => {
  const { texts } = laidOut(
    page([
      text(prose("main", 6), 50, 200),
      cells(
        WEAPONS,
        XS.map((x) => x + 260),
        200,
        12,
      ),
    ]),
  );
  expect(texts).toEqual([...prose("main", 6).split("\n"), ...written(WEAPONS)]);
});

test("a table across the page stays whole under two columns", () => {
  const { rows } = laidOut(
    page([text(prose("left"), 50, 200), text(prose("right"), 310, 200), cells(WEAPONS, [50, 200, 400], 280, 20)]),
  );
  expect(rows).toEqual(written(WEAPONS));
});

test("a profile whose heads are a space apart keeps a column for each figure", () => {
  const heads = text("MV WS BS LD", 120, 200, { bold: true });
  const figures = ["4", "3", "3", "7"].map((figure, at) => text(figure, heads[at].left + 2, 214));
  const { rows } = laidOut(
    page([text("Profile", 50, 200, { bold: true }), heads, text("Pikeman", 50, 214), ...figures]),
  );
  expect(rows).toEqual(["Profile | MV | WS | BS | LD", "Pikeman | 4 | 3 | 3 | 7"]);
});

test("a picture beside a table takes none of its figures for a label", () => {
  const { rows } = laidOut(page([cells(WEAPONS, XS, 200)], { graphics: [graphic("image", 215, 205, 300, 290)] }));
  expect(rows).toEqual(written(WEAPONS));
});

test("a table without a head keeps every row in its body, wrapped cells included", () => {
  const modifiers = [
    ["-1", "Smoke", "The target stands in\nor behind a cloud."],
    ["+1", "Wagon", "The target is as tall\nas a rider."],
  ];
  expect(laidOut(page([cells(modifiers, [50, 80, 140], 200, 32)])).rows).toEqual([
    "|  |",
    "-1 | Smoke | The target stands in or behind a cloud.",
    "+1 | Wagon | The target is as tall as a rider.",
  ]);
});

test("a merged cell counts in all the columns that it covers, in a table's head and in its body", () => {
  const words = cells(
    [
      ["Unit", "Move"],
      ["", "Road", "Wood"],
      ["Foot", "4"],
      ["Horse", "12", "2"],
    ],
    XS,
    200,
  );
  const across = [...[190, 218, 232, 246].map((y) => stroke(y, 50, 250)), stroke(204, 130, 250)];
  const down = [...[50, 130, 250].map((x) => stroke(x, 190, 246)), stroke(190, 204, 218), stroke(190, 232, 246)];
  expect(laidOut(page([words], { across, down })).rows).toEqual([
    "Unit | Move: Road | Move: Wood",
    "Foot | 4 | 4",
    "Horse | 12 | 2",
  ]);
});

test("a grid whose lines run through its words is shown as a picture that keeps them", () => {
  const words = cells(
    [
      ["Quartermaster", "A"],
      ["Standardbearer", "B"],
      ["Drummerboy", "C"],
    ],
    [100, 200],
    200,
  );
  const { texts } = laidOut(page([words], grid(EDGES, LEVELS)));
  expect(texts).toEqual([expect.stringMatching(/^<table .*Standardbearer/)]);
});

test("a price list has a row for each thing", () => {
  const { rows } = laidOut(page([text("Knife . . . . . . . . . . 2 ducats\nLong pike...........9 ducats", 50, 200)]));
  expect(rows.slice(1)).toEqual(["Knife | 2 ducats", "Long pike | 9 ducats"]);
});

test.each([
  [
    "a numbered list",
    cells(
      [
        ["1.", "Roll the dice."],
        ["2.", "Move the wagons."],
      ],
      [50, 75],
      200,
    ),
  ],
  [
    "a justified passage",
    cells(
      [
        ["Every", "company", "that", "wades"],
        ["loses", "half", "its", "move"],
      ],
      [50, 90, 140, 175],
      200,
      12,
    ),
  ],
  ["a sentence with an ellipsis", text("He may wade once.... So he had better hurry", 50, 200)],
])("%s is no table", (_, words) => {
  expect(laidOut(page([words])).rows).toEqual([]);
});

test("an upright label beside a chart names its first column", () => {
  const chart = cells(
    [
      ["", "1", "2"],
      ["1", "4", "5"],
      ["2", "3", "4"],
    ],
    [80, 120, 160],
    200,
  );
  const label = text("Strength", -235, 60, { angle: -Math.PI / 2 });
  expect(laidOut(page([chart, label])).texts).toEqual(["Strength | 1 | 2", "1 | 4 | 5", "2 | 3 | 4"]);
});
