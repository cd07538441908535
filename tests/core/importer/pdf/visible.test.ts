import { PDFString } from "pdf-lib";
import { describe, expect, test } from "vitest";
import { ADDED, RED, REMOVED } from "#core/importer/styled.ts";
import { line, pageWith, styledWords, textOf, textWith } from "./making.ts";

const SEEN = line("Wagons wait", 20, 250);
const GHOST = line("ghost");
const picture = (x, width = 80) => `q ${width} 0 0 40 ${x} 190 cm /Picture Do Q`;

const parts = (make) => {
  const layer = make.object({ Type: "OCG", Name: PDFString.of("Draft") });
  const mask = make.form(GHOST, { Group: { S: "Transparency" } });
  return {
    catalog: { OCProperties: { OCGs: [layer], D: { OFF: [layer] } } },
    page: { CropBox: [0, 20, 300, 300] },
    resources: {
      Properties: { Draft: layer },
      XObject: {
        Picture: make.image(),
        Sheer: make.image(90, { SMask: make.image() }),
        Layered: make.form(GHOST, { OC: layer }),
        Narrow: make.form(GHOST, { BBox: [0, 0, 10, 10] }),
      },
      ExtGState: {
        Clear: { ca: 0 },
        Half: { ca: 0.5 },
        Marker: { BM: "Multiply" },
        Masked: { SMask: { S: "Luminosity", G: mask } },
      },
    },
  };
};

test.each([
  ["in a layer that is off", `/OC /Draft BDC ${GHOST} EMC`],
  ["in a form of such a layer", "/Layered Do"],
  ["outside the crop box", line("ghost", 20, 5)],
  ["outside its clip", `q 100 100 50 50 re W n ${GHOST} Q`],
  ["outside its form's box", "/Narrow Do"],
  ["that is not painted", line("ghost", 20, 200, "3 Tr")],
  ["of zero opacity", `q /Clear gs ${GHOST} Q`],
  ["in a soft mask", "q /Masked gs Q"],
  ["in white on white", line("ghost", 20, 200, "1 g")],
  ["under a later fill", `${GHOST} 1 g 20 195 60 20 re f`],
  ["under a later picture", `${GHOST} ${picture(10)}`],
])("text %s is left out", async (_, content) => {
  expect(await textWith(`${SEEN} ${content}`, parts)).toBe("Wagons wait");
});

test.each([
  ["in white on a dark ground", `10 190 80 30 re f ${line("ghost", 20, 200, "1 g")}`],
  ["under a fill that is half clear", `${GHOST} /Half gs 10 190 80 30 re f`],
  ["under a highlighter's mark", `${GHOST} /Marker gs 1 1 0 rg 10 190 80 30 re f`],
  ["inside a frame that is filled as two rectangles", `${GHOST} 10 190 80 30 re 11 191 78 28 re f*`],
  ["under a picture with a mask", `${GHOST} q 80 0 0 40 10 190 cm /Sheer Do Q`],
  ["under the tiles of a flattened page", `${GHOST} ${picture(10)} ${picture(90)}`],
  ["through which a picture is painted", `q BT /F 10 Tf 7 Tr 20 200 Td (ghost) Tj ET ${picture(10)} Q`],
])("text %s is read", async (_, content) => {
  expect(await textWith(`${SEEN} ${content}`, parts)).toBe("Wagons wait ghost");
});

test("a line with a shadow is read once, in the upper colour", async () => {
  const { words } = await pageWith(
    `${line("All 11 fill", 21, 199, "0.5 g")} ${line("All 11 fill", 20, 200, "1 0 0 rg")}`,
  );
  expect(words.map(({ text, colour }) => text + colour)).toEqual(["All#ff0000", "11#ff0000", "fill#ff0000"]);
});

test("letters that are each struck twice are read once", async () => {
  expect(await textWith("BT /F 10 Tf 20 200 Td [(1) 536 (1) (1) 536 (1) (0) 536 (0) ( men)] TJ ET")).toBe("110 men");
});

test.each([
  ["unpainted over", (scan) => `${scan} ${line("Wagons wait", 20, 200, "3 Tr")}`],
  ["hidden under", (scan) => `${line("Wagons wait")} ${scan}`],
])("a scan's text is read when it lies %s the picture", async (_, content) => {
  const page = await pageWith(content("q 300 0 0 300 0 0 cm /Picture Do Q"), parts);
  expect([textOf(page), page.isScan]).toEqual(["Wagons wait", true]);
});

describe("a line through words", () => {
  // The two words reach from 100 to 157.
  const struck = async (drawing) =>
    styledWords(await pageWith(`${line("Wagons wait", 100, 200)} 0.5 w ${drawing}`), REMOVED);

  test("a line through words strikes them out, and is then no stroke of the page", async () => {
    const page = await pageWith(`${line("Wagons wait", 100, 200)} 139 202.5 18 0.6 re f`);
    expect([styledWords(page, REMOVED), page.across]).toEqual(["wait", []]);
  });

  test.each([
    ["an underline", "100 198.5 m 157 198.5 l S"],
    ["a rule that goes on past them", "20 203 m 280 203 l S"],
    ["a rule between two upright ones", "96 203 m 161 203 l S 96 150 m 96 250 l S"],
    ["the side of a box", "99 203 59 40 re S"],
    ["a short arrow", "98 203 m 160 203 l S 160 200 m 166 203 l 160 206 l f"],
    ["a dashed line", "[2] 0 d 100 203 m 157 203 l S"],
  ])("a line through words strikes nothing if it is %s", async (_, drawing) => {
    expect(await struck(drawing)).toBe("");
  });
});

test("red text is marked as red, and not as removed", async () => {
  const page = await pageWith(line("Wagons wait", 20, 200, "0.9 0 0 rg"));
  expect([styledWords(page, RED), styledWords(page, REMOVED)]).toEqual(["Wagons wait", ""]);
});

describe("annotations", () => {
  const annotated = (annotations, content = SEEN) =>
    pageWith(content, (make) => ({
      page: { Annots: annotations(make).map((one) => make.object({ Type: "Annot", ...one })) },
    }));

  test("a strike-out annotation removes its words, and a caret puts its own in their place", async () => {
    const page = await annotated(
      () => [
        { Subtype: "StrikeOut", Rect: [48, 197, 56, 209], QuadPoints: [48, 209, 56, 209, 48, 197, 56, 197] },
        { Subtype: "Caret", Rect: [53, 197, 59, 204], Contents: PDFString.of("8 or 9") },
      ],
      line("Wade 6 inches"),
    );
    expect([textOf(page), styledWords(page, REMOVED), styledWords(page, ADDED)]).toEqual([
      "Wade 6 8 or 9 inches",
      "6",
      "8 or 9",
    ]);
  });

  test("free text and a form's value are read once, whether or not they have an appearance", async () => {
    const appearance = (make) => ({ N: make.form(line("Drawn note", 2, 5), { BBox: [0, 0, 100, 20] }) });
    const page = await annotated((make) => [
      { Subtype: "FreeText", Rect: [20, 200, 120, 220], Contents: PDFString.of("Drawn note"), AP: appearance(make) },
      { Subtype: "FreeText", Rect: [20, 150, 120, 170], Contents: PDFString.of("Bare note") },
      { Subtype: "Widget", FT: "Tx", T: PDFString.of("cost"), V: PDFString.of("45 points"), Rect: [20, 100, 120, 120] },
    ]);
    expect(textOf(page)).toBe("Wagons wait Drawn note Bare note 45 points");
  });

  test("a hidden annotation and a closed comment add nothing", async () => {
    const page = await annotated(() => [
      { Subtype: "FreeText", F: 2, Rect: [20, 150, 120, 170], Contents: PDFString.of("Hidden") },
      { Subtype: "Text", Rect: [20, 100, 40, 120], Contents: PDFString.of("Comment") },
    ]);
    expect(textOf(page)).toBe("Wagons wait");
  });
});
