import { PDFDocument, StandardFonts } from "pdf-lib";

const WORDS =
  "unit wagon ford bridge moves crosses holds enemy general dice morale wood road within inches may must each the a of and".split(
    " ",
  );
const LINES_PER_COLUMN = 54;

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

/** The same book in two columns, with a running head and page numbers. */
export async function samplePdf(pages: number): Promise<Uint8Array> {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  const lines = sampleLines(pages * LINES_PER_COLUMN * 2);
  for (let number = 1; number <= pages; number++) {
    const page = pdf.addPage([595, 842]);
    page.setFont(font);
    page.drawText("Fords and Bridges", { x: 40, y: 810, size: 8 });
    lines.splice(0, LINES_PER_COLUMN * 2).forEach((line, index) => {
      const place = { x: index < LINES_PER_COLUMN ? 40 : 310, y: 770 - 13 * (index % LINES_PER_COLUMN) };
      if (line) page.drawText(line, { ...place, size: /^\d/.test(line) ? 12 : 9 });
    });
    page.drawText(String(number), { x: 295, y: 30, size: 8 });
  }
  return pdf.save();
}
