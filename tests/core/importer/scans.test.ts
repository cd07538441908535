import { createCanvas } from "@napi-rs/canvas";
import { PDFDocument, StandardFonts } from "pdf-lib";
import { describe, expect, test, vi } from "vitest";
import { loadRecogniser } from "#cli/import/load-recogniser.ts";
import { nodeCanvas } from "#cli/import/node-canvas.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { ImportError } from "#core/importer/import-error.ts";
import { cutFromScan } from "#core/importer/read/picture/cut.ts";
import { greyOf, histogram, valueAtShare } from "#core/importer/read/picture/grey.ts";
import { readScan } from "#core/importer/read/picture/read-scan.ts";
import { BOLD, hasStyle, UNSURE } from "#core/importer/styled.ts";
import { IMPORT_LIMITS } from "#core/model/draft.ts";
import { inPageOrder } from "#core/text/page-order.ts";
import { photograph, printPage } from "#scripts/bench/photos/photograph.ts";
import { bodyOf, failureOf, importBytes, outline } from "./importing.ts";

const SMALL = { font: "Fira Sans", points: 10, columns: 1, paper: [110, 100] } as const;
const CAMERA = { degrees: 3, blur: 0.7, noise: 8, shadow: 0.4, quality: 80 };
const PROSE = "Piechota maszeruje przez gęsty las o połowę wolniej, a jazda musi go omijać szeroką drogą przez łąki.";

/** Stands in for OCR, and reads every line as the same words. */
const reading = (text = "Oddział maszeruje", confidence = 95) => ({
  read: async ({ width }) => [{ text, left: 0, right: width, confidence }],
  close: async () => undefined,
});
const scanOf = (surface, recogniser = reading()) =>
  readScan(greyOf(surface), 1, { recogniser: async () => recogniser, textSize: 10, fewestLetters: 4 });
const printed = (text) => printPage(text, SMALL);
const photoOf = (page) => nodeCanvas.decode(photograph(page, CAMERA));
const file = (name, bytes) => ({ name, size: bytes.length, read: async () => bytes });

test("tilted photos become one document in the order given, with boxes that fit them whichever way up they are", async () => {
  const first = photograph(printed(`# 1.1 Marsz\n${PROSE}\n|Teren|Koszt\n|Las|2\n|Bród|+3`), CAMERA);
  const second = printed("# 1.2 Szarża\nŻołnierze ruszają biegiem o 12 cm i uderzają na najbliższego wroga.");
  const photos = [file("b.jpg", first), file("a.jpg", photograph(second, { ...CAMERA, degrees: 178 }))];
  const draft = await importDocument({ photos }, { canvas: nodeCanvas, loadRecogniser });
  expect(outline(draft)).toEqual(["1.1 Marsz", "1.2 Szarża"]);
  expect(bodyOf(draft, "1.1")).toContain(PROSE);
  expect(bodyOf(draft, "1.1")).toMatch(/\| Las +\| 2 +\|\n\| Bród +\| \+3 +\|/);
  expect(bodyOf(draft, "1.2")).toBe("Żołnierze ruszają biegiem o 12 cm i uderzają na najbliższego wroga.");
  const headingTops = draft.chunks.map(({ heading }) => heading.boxes[0][2]);
  expect(headingTops[0]).toBeLessThan(300);
  expect(headingTops[1]).toBeGreaterThan(700);
});

describe("a photo of a page", () => {
  test("a photo of a page is read level, with its sizes of type and its table's lines", async () => {
    const { page } = await scanOf(await photoOf(printed(`# Trudny teren\n${PROSE}\n|Teren|Koszt\n|Bagno|Podwójny`)));
    const [heading, ...text] = page.words;
    expect(new Set(text.map(({ size }) => size)).size).toBe(1);
    expect(heading.size / text[0].size).toBeCloseTo(1.7, 0);
    expect(text.at(-1).y).toBe(text.at(-2).y);
    expect(Math.abs(text[0].left - text[1].left)).toBeLessThan(text[0].size * 0.1);
    expect([page.across.length, page.down.length, page.graphics.length]).toEqual([3, 3, 0]);
  });

  test("a bold line in a photo is told from plain ones", async () => {
    const { page } = await scanOf(await photoOf(printed(`${PROSE}\n*Zasady* *specjalne*\nJazda zawraca`)));
    expect(page.words.map((word) => hasStyle(word, BOLD))).toEqual([false, false, false, true, false]);
  });

  test("a drawing in a photo is cut from the levelled page, and is not read as words", async () => {
    const sheet = printed(PROSE);
    const pen = sheet.getContext("2d");
    pen.fillRect(250, 400, 300, 220);
    const photo = await photoOf(sheet);
    const scan = await scanOf(photo);
    expect(scan.page.words).toHaveLength(3);
    expect(scan.page.graphics).toMatchObject([{ kind: "image" }]);
    const cut = greyOf(cutFromScan(photo, scan, scan.page.graphics[0], nodeCanvas));
    expect(valueAtShare(histogram(cut), 0.8)).toBeLessThan(60);
  });

  test("light text on a dark band is read from a photo", async () => {
    const sheet = printed(PROSE);
    const pen = sheet.getContext("2d");
    pen.fillRect(120, 400, 600, 60);
    pen.fillStyle = "white";
    pen.fillText("Tabela trafień i obrażeń", 150, 440);
    const { page } = await scanOf(await photoOf(sheet));
    expect(page.words).toHaveLength(4);
    expect(page.graphics).toMatchObject([{ kind: "rectangle" }]);
  });

  test.each([
    ["a figure read with little confidence", "zasięg24", 78, true],
    ["a figure read with confidence", "zasięg24", 95, false],
    ["a word read with little confidence", "zasięgiem", 78, false],
  ])("only a doubtful figure is marked as unsure: %s", async (_, text, confidence, isUnsure) => {
    const { page } = await scanOf(printed(PROSE), reading(text, confidence));
    expect(hasStyle(page.words[0], UNSURE)).toBe(isUnsure);
  });

  test.each(["2-3", "2,3", "2.3", "+23"])("the sign that OCR dropped from %s is restored", async (figure) => {
    const { page } = await scanOf(printed(`${PROSE}\n${figure}`), {
      ...reading(),
      read: (line) => reading(line.width < 300 ? "23" : "Oddział maszeruje").read(line),
    });
    expect(page.words.at(-1).text).toBe(figure);
  });

  test("cells that OCR ran into one number are kept apart", async () => {
    const { page } = await scanOf(printed(`${PROSE}\n2  3`), {
      ...reading(),
      read: (line) => reading(line.width < 300 ? "23" : "Oddział maszeruje").read(line),
    });
    expect(page.words.slice(-2).map(({ text }) => text)).toEqual(["2", "3"]);
  });

  test("a photo is turned as its camera says", async () => {
    const plain = createCanvas(40, 20).toBuffer("image/jpeg");
    const turnedRight = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
    const { width, height } = await nodeCanvas.decode(
      Buffer.concat([plain.subarray(0, 2), turnedRight, plain.subarray(2)]),
    );
    expect([width, height]).toEqual([20, 40]);
  });
});

test("photos are ordered as a person would number them", () => {
  const names = ["IMG.jpg", "IMG (2).jpg", "img (10).png"];
  expect(inPageOrder(names.toReversed().map((name) => ({ name }))).map(({ name }) => name)).toEqual(names);
});

describe("a PDF with scanned pages", () => {
  async function book(kinds) {
    const pdf = await PDFDocument.create();
    const font = await pdf.embedFont(StandardFonts.Helvetica);
    const scan = await pdf.embedJpg(printed(`${PROSE} ${PROSE} ${PROSE}`).toBuffer("image/jpeg"));
    kinds.forEach((kind, index) => {
      const page = pdf.addPage([220, 200]);
      if (kind === "scan") page.drawImage(scan, { width: 220, height: 200 });
      else page.drawText(`${"ABC"[index]} typeset page tells how cavalry moves.`, { x: 10, y: 100, size: 10, font });
    });
    return pdf.save();
  }
  const offline = () => Promise.reject(new ImportError({ code: "ocr-not-loaded" }));

  test("only the scanned pages of a PDF go through OCR", async () => {
    const onProgress = vi.fn();
    const options = { loadRecogniser: async () => reading(), onProgress };
    const draft = await importBytes("a.pdf", await book(["text", "scan", "text"]), options);
    expect(JSON.stringify(draft.chunks)).toMatch(/A typeset.*Oddział maszeruje.*C typeset/);
    const recognising = onProgress.mock.calls.flat().filter(({ stage }) => stage === "recognising");
    expect(recognising.map(({ done, total }) => `${done}/${total}`)).toEqual(["0/1", "1/1"]);
  });

  test("a mostly typeset PDF names the scanned pages that it lacks when OCR cannot load", async () => {
    const draft = await importBytes("a.pdf", await book(["text", "scan", "text"]), { loadRecogniser: offline });
    expect(draft.summary.skippedPages).toEqual([{ page: 2, reason: "ocr-not-loaded" }]);
  });

  test("a PDF that is all scans is refused when OCR cannot load", async () => {
    const importing = importBytes("a.pdf", await book(["scan"]), { loadRecogniser: offline });
    expect(await failureOf(importing)).toEqual({ code: "ocr-not-loaded" });
  });

  test("a PDF with too many scanned pages is refused before any OCR", async () => {
    const bytes = await book(Array(IMPORT_LIMITS.ocrPages + 1).fill("scan"));
    expect(await failureOf(importBytes("a.pdf", bytes, { loadRecogniser: offline }))).toMatchObject({
      code: "too-many-scans",
    });
  });
});

describe("unusable photos", () => {
  const [jpeg, png] = [createCanvas(60, 40).toBuffer("image/jpeg"), createCanvas(60, 40).toBuffer("image/png")];
  const huge = Buffer.from(png);
  huge.writeUInt32BE(2_000_000, 16);
  const good = file("a.jpg", jpeg);

  test.each([
    [
      "in HEIC, under any name",
      [good, file("b.jpg", Buffer.from("\0\0\0\x18ftypheic\0\0\0\0"))],
      { code: "unsupported-picture", name: "b.jpg", kind: "HEIC" },
    ],
    ["cut short", [good, file("b.jpg", jpeg.subarray(0, -9))], { code: "damaged-picture", name: "b.jpg" }],
    ["with too many pixels", [file("b.png", huge)], { code: "picture-too-large" }],
    ["together with another kind of file", [good, file("b.pdf", jpeg)], { code: "not-a-photo", name: "b.pdf" }],
    ["in too great a number", Array(IMPORT_LIMITS.ocrPages + 1).fill(good), { code: "too-many-scans" }],
    ["when they show no text", [good], { code: "no-text" }],
  ])("photos %s are refused before any OCR", async (_, photos, failure) => {
    const load = vi.fn();
    expect(await failureOf(importDocument({ photos }, { canvas: nodeCanvas, loadRecogniser: load }))).toMatchObject(
      failure,
    );
    expect(load).not.toHaveBeenCalled();
  });
});
