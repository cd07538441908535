import { createCanvas } from "@napi-rs/canvas";
import { PDFString } from "pdf-lib";
import { describe, expect, test } from "vitest";
import { nodeCanvas } from "#cli/import/node-canvas.ts";
import { failureOf } from "#tests/core/importer/importing.ts";
import { line, pageWith, pdfWith, textOf, withSource } from "./making.ts";

const box = (left, top, right, bottom) => ({ left, top, right, bottom });

test("a word has its place, size, font and colour", async () => {
  const { words } = await pageWith(line("Ford", 20, 200, "0 0 1 rg"));
  expect(words).toMatchObject([
    { left: 20, right: expect.closeTo(40.56), y: 100, size: 10, font: "Helvetica", colour: "#0000ff" },
  ]);
});

test("tilted words share a baseline along turned axes", async () => {
  const { words } = await pageWith(line("Deep water", 0, 0, "0.8 -0.6 0.6 0.8 50 200 Tm"));
  const tilted = { angle: expect.closeTo(0.6435), y: expect.closeTo(50, 0) };
  expect(words).toMatchObject([{ ...tilted, left: expect.closeTo(100, 0) }, tilted]);
});

test("a rotated page is read as it is shown", async () => {
  const page = await pageWith(line("Ford", 0, 0, "0 1 -1 0 100 20 Tm"), () => ({
    page: { Rotate: 90, MediaBox: [0, 0, 300, 400] },
  }));
  expect(page).toMatchObject({ width: 400, height: 300, words: [{ left: 20, y: 100 }] });
  expect(page.words[0].angle).toBeUndefined();
});

test("paths become strokes, rectangles and shapes, cut to their clip", async () => {
  const { across, down, graphics } = await pageWith(
    "10 280 100 1 re f 10 200 50 30 re S 1 0 0 rg 100 200 m 150 200 l 120 250 l f 0 0 40 40 re W n 20 20 100 100 re f",
  );
  expect([across.map(({ at }) => at), down.map(({ at }) => at)]).toEqual([
    [19.5, 100, 70],
    [60, 10],
  ]);
  expect(graphics).toEqual([
    { ...box(10, 70, 60, 100), kind: "rectangle" },
    { ...box(100, 50, 150, 100), kind: "shape", fill: "#ff0000" },
    { ...box(20, 260, 40, 280), kind: "rectangle", fill: "#ff0000" },
  ]);
});

test("a page of pictures alone is kept, and copies of a picture share a key", async () => {
  const { graphics } = await pageWith(
    ["A", "B", "C"].map((name, index) => `q 50 0 0 50 ${index * 60} 0 cm /${name} Do Q`).join(" "),
    (make) => ({
      resources: { XObject: { A: make.image(90), B: make.image(90), C: make.image(200) } },
    }),
  );
  expect(graphics.map(({ key }) => key === graphics[0].key)).toEqual([true, true, false]);
});

test("a drawing of 20,000 paths is at most a thousand shapes over the same area", async () => {
  const paths = Array.from({ length: 20_000 }, (_, index) => {
    const [x, y] = [50 + (index % 200), 50 + Math.floor(index / 200)];
    return `${x} ${y} m ${x + 1} ${y} l ${x} ${y + 1} l f`;
  });
  const { graphics } = await pageWith(paths.join("\n"));
  expect(graphics.length).toBeLessThanOrEqual(1000);
  expect([Math.min(...graphics.map(({ left }) => left)), Math.max(...graphics.map(({ right }) => right))]).toEqual([
    50, 250,
  ]);
});

test("bookmarks have their depth, page and height", async () => {
  const bytes = pdfWith(line("Ford"), (make) => {
    const child = make.object({ Title: PDFString.of("Fords"), Dest: [make.page, "XYZ", 0, 150, 0] });
    const First = make.object({ Title: PDFString.of("Rivers"), Dest: [make.page, "Fit"], First: child });
    return { catalog: { Outlines: make.object({ First }) } };
  });
  expect(await withSource(bytes, ({ bookmarks }) => bookmarks)).toEqual([
    { title: "Rivers", depth: 1, page: 1 },
    { title: "Fords", depth: 2, page: 1, top: 500 },
  ]);
});

test("a tagged PDF's words have their standard tags", async () => {
  const content = `/Span <</MCID 0>> BDC ${line("Fords", 20, 250)} EMC /P <</MCID 1>> BDC ${line("Cost")} EMC /Artifact BMC ${line("7", 20, 20)} EMC`;
  const { words } = await pageWith(content, ({ object }) => {
    const elements = [object({ S: "Span", P: object({ S: "Subhead" }) }), object({ S: "P", P: object({ S: "TH" }) })];
    const StructTreeRoot = object({ RoleMap: { Subhead: "H2" }, ParentTree: object({ Nums: [0, elements] }) });
    return { page: { StructParents: 0 }, catalog: { StructTreeRoot } };
  });
  expect(words.map(({ tag }) => tag)).toEqual(["H2", "TH", "Artifact"]);
});

test("a stray byte does not cost the rest of a page", async () => {
  expect(textOf(await pageWith(`${line("Deep", 20, 250)} q Q ) q Q ${line("water")}`))).toBe("Deep water");
});

describe("a file", () => {
  const wrapped = async (before, after) =>
    Buffer.concat([Buffer.from(before), await pdfWith(line("Ford")), Buffer.from(after)]);

  test("a file with other bytes before and after the PDF is read", async () => {
    const bytes = wrapped("Warning: headers were sent\n", `<html>${"\0 ".repeat(5000)}</html>`);
    expect(textOf(await withSource(bytes, (source) => source.read(1)))).toBe("Ford");
  });

  test("a PDF that is cut off in a later revision is refused", async () => {
    const bytes = wrapped("", "\n9 0 obj\n<< /Length 900 >>\nstream\nBT");
    expect(await failureOf(withSource(bytes, () => undefined))).toEqual({ code: "damaged-pdf" });
  });
});

describe("drawing", () => {
  const crops = (content, boxes, parts = undefined) =>
    withSource(pdfWith(content, parts), async (source) =>
      Promise.all((await source.crop(1, boxes)).map((picture) => picture && nodeCanvas.decode(picture.bytes))),
    );
  /** The colour at a share of the width, as one letter for each channel that is bright. */
  const colourAt = (surface, share) => {
    const { data } = surface.getContext("2d").getImageData(surface.width * share, surface.height / 2, 1, 1);
    return Array.from("rgb")
      .filter((_, channel) => data[channel] > 128)
      .join("");
  };

  test("an icon is drawn larger than a diagram, and blank paper gives no picture", async () => {
    const [diagram, icon, blank] = await crops(`1 0 0 rg 0 200 50 100 re f ${line("X", 202, 102)}`, [
      box(0, 0, 100, 100),
      box(200, 190, 210, 200),
      box(100, 200, 180, 280),
    ]);
    expect([diagram.width, colourAt(diagram, 0.25), colourAt(diagram, 0.75)]).toEqual([225, "r", "rgb"]);
    expect([icon.width, blank]).toEqual([50, undefined]);
  });

  test("a drawn crop is the same as that part of the whole page", async () => {
    const content = `q 200 0 50 50 re W n 0 0 300 300 re f Q /Twice Do q 1 0 0 1 100 -100 cm /Twice Do Q
      BT /F 20 Tf 0 170 Td (Far from) Tj ( the box, and in it) Tj ET`;
    const bytes = pdfWith(content, (make) => ({
      resources: { XObject: { Twice: make.form("0 0 1 rg 10 210 30 30 re f") } },
    }));
    const [cut, whole] = await withSource(bytes, async (source) => [
      await nodeCanvas.decode((await source.crop(1, [box(120, 100, 200, 200)]))[0].bytes),
      await source.render(1, 2.25),
    ]);
    const pixels = (surface, x, y) => surface.getContext("2d").getImageData(x, y, 180, 225).data;
    const [got, wanted] = [pixels(cut, 0, 0), pixels(whole, 270, 225)];
    expect(wanted.filter((value) => value < 100).length).toBeGreaterThan(5000);
    expect(got.filter((value, at) => Math.abs(value - wanted[at]) > 160)).toHaveLength(0);
  });

  test("a soft mask lets paint through only where it is bright", async () => {
    const [picture] = await crops("/Masked gs 0 0 1 rg 0 0 300 300 re f", [box(0, 0, 300, 300)], (make) => {
      const G = make.form("0 g 0 0 300 300 re f 1 g 0 0 150 300 re f", { Group: { S: "Transparency" } });
      return { resources: { ExtGState: { Masked: { SMask: { S: "Luminosity", G } } } } };
    });
    expect([colourAt(picture, 0.25), colourAt(picture, 0.75)]).toEqual(["b", "rgb"]);
  });

  test("a JPEG keeps its colour and its mask", async () => {
    const green = createCanvas(16, 16);
    Object.assign(green.getContext("2d"), { fillStyle: "#00c000" }).fillRect(0, 0, 16, 16);
    const [picture] = await crops("300 0 0 300 0 0 cm /Photo Do", [box(0, 0, 300, 300)], (make) => {
      const image = { Subtype: "Image", BitsPerComponent: 8 };
      const SMask = make.stream(Uint8Array.of(255, 255, 0, 0), {
        ...image,
        Width: 4,
        Height: 1,
        ColorSpace: "DeviceGray",
      });
      const photo = { ...image, Width: 16, Height: 16, ColorSpace: "DeviceRGB", Filter: "DCTDecode", SMask };
      return { resources: { XObject: { Photo: make.stream(new Uint8Array(green.toBuffer("image/jpeg")), photo) } } };
    });
    expect([colourAt(picture, 0.1), colourAt(picture, 0.9)]).toEqual(["g", "rgb"]);
  });

  test("letters that clip leave the gap between them white", async () => {
    const [picture] = await crops("BT /F 300 Tf 7 Tr 60 Tc 0 20 Td (III) Tj ET 0 0 300 300 re f", [
      box(0, 60, 220, 280),
    ]);
    const { data } = picture.getContext("2d").getImageData(picture.width / 2, 0, 1, picture.height);
    expect([colourAt(picture, 0.19), Math.min(...data) > 200]).toEqual(["", true]);
  });
});
