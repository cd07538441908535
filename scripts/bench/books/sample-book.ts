import { createCanvas } from "@napi-rs/canvas";
import { PDFDocument, type PDFPage, rgb, StandardFonts } from "pdf-lib";

const WORDS =
  "unit wagon ford bridge moves crosses holds enemy general dice morale wood road within inches may must each the a of and".split(
    " ",
  );
const LINES_PER_COLUMN = 40;

/** The lines of a made-up rulebook: numbered sections of wrapped paragraphs, with references. The same each time. */
export function sampleLines(count: number): string[] {
  let seed = 1;
  const word = (): string => {
    seed = (seed * 48_271) % 2_147_483_647;
    return WORDS[seed % WORDS.length] ?? "";
  };
  const words = (): string => {
    let text = word();
    while (text.length < 46) text += ` ${word()}`;
    return text;
  };
  const lines: string[] = [];
  for (let section = 0; lines.length < count; section++) {
    const chapter = 1 + Math.floor(section / 40);
    lines.push(`${chapter}.${1 + (section % 40)} The ${word()} ${word()}`);
    for (let paragraph = 0; paragraph < 3; paragraph++) {
      lines.push(`A ${words()}`, words(), words(), words(), words(), `${word()} ${word()} (see ${chapter}.1).`, "");
    }
  }
  return lines.slice(0, count);
}

/** A painting of overlapping discs as a JPEG, different for each seed. */
function painting(seed: number, width: number, height: number, opacity: number): Uint8Array {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = "#fbf6ea";
  context.fillRect(0, 0, width, height);
  context.globalAlpha = opacity;
  for (let disc = 1; disc <= 150; disc++) {
    const step = disc * (seed + 7919);
    context.fillStyle = `hsl(${step % 360}, 45%, 45%)`;
    context.beginPath();
    context.arc((step * 31) % width, (step * disc) % height, 10 + (step % 70), 0, 2 * Math.PI);
    context.fill();
  }
  return new Uint8Array(canvas.toBuffer("image/jpeg", 80));
}

function drawDiagram(page: PDFPage, number: number): void {
  for (let unit = 0; unit < 6; unit++) {
    const [x, y] = [335 + unit * 36, 90 + ((unit * number * 37) % 110)];
    page.drawCircle({ x, y, size: 12, color: rgb(0.8, 0.85, 0.7), borderColor: rgb(0, 0, 0), borderWidth: 1 });
    page.drawLine({ start: { x, y }, end: { x: 430, y: 225 }, thickness: 0.7 });
    page.drawText("ABCDEF".charAt(unit), { x: x - 3, y: y - 3, size: 8 });
  }
}

/**
 * The same book in two columns, with a running head and page numbers. Every page has the same tinted background at
 * 150 dpi, a painting of its own at 300 dpi and a drawn diagram.
 */
export async function samplePdf(pages: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const background = await pdf.embedJpg(painting(0, 1240, 1754, 0.02));
  const lines = sampleLines(pages * LINES_PER_COLUMN * 2);
  for (let number = 1; number <= pages; number++) {
    const page = pdf.addPage([595, 842]);
    page.setFont(font);
    page.drawImage(background, { x: 0, y: 0, width: 595, height: 842 });
    page.drawImage(await pdf.embedJpg(painting(number, 1000, 667, 0.5)), { x: 40, y: 70, width: 240, height: 160 });
    drawDiagram(page, number);
    page.drawText("Fords and Bridges", { x: 40, y: 810, size: 8 });
    lines.splice(0, LINES_PER_COLUMN * 2).forEach((line, index) => {
      const place = { x: index < LINES_PER_COLUMN ? 40 : 310, y: 770 - 13 * (index % LINES_PER_COLUMN) };
      if (line) page.drawText(line, { ...place, size: /^\d/.test(line) ? 12 : 9 });
    });
    page.drawText(String(number), { x: 295, y: 30, size: 8 });
  }
  return pdf.save();
}
