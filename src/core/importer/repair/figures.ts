import type { RepairResult } from "#core/importer/import-document.ts";

const TOKEN = /[+#]?[\p{L}\d¥][\p{L}\d¥#¢€$]*|(?<!^|[#\s]#)#(?!\S)/gu;
const UNIT = /\d ?(\p{Lu}{2,3})(?![\p{L}\d])/gu;
const LONGEST_FIGURE = 12;
const LOOKALIKES = new Map(Object.entries({ B: "8", G: "6", I: "1", O: "0", P: "9F#¢", S: "58$", Z: "2" }));
const SUSPECT_SHAPES = [
  // A fraction or a plus that came out as another sign.
  /^¥\d*$|^\d+¥$|^#[lI]?$|^\+[lIO]$/,
  // Letters that look like digits, among digits: "1O", "l2".
  /^\+?(?=.*\d)(?=.*[lIO])[\dlIO]+$/,
  // The last digit may be the first letter of a unit: "25P".
  /^\+?\d+[58]\p{Lu}$/u,
  // A figure that runs into stray signs: "1S#".
  /^\+?\d+\p{Lu}?[#¢]$/u,
];

/** The units that the document writes after figures more than once, and their misreadings: "5P" and "S9" for "SP". */
function unitsIn(lines: string[]): { units: Set<string>; misread: Set<string> } {
  const seen = new Set<string>();
  const units = new Set<string>();
  for (const line of lines) for (const [, unit = ""] of line.matchAll(UNIT)) (seen.has(unit) ? units : seen).add(unit);
  const misread = [...units].flatMap((unit) => [
    unit.slice(1),
    ...[...unit].reduce(
      (starts, letter) =>
        starts.flatMap((start) => Array.from(letter + (LOOKALIKES.get(letter) ?? ""), (sign) => start + sign)),
      [""],
    ),
  ]);
  return { units, misread: new Set(misread.filter((unit) => !units.has(unit))) };
}

/** Figures that OCR may have misread, as they are printed. */
export function doubtfulFigures(lines: string[]): RepairResult["doubtfulFigures"] {
  const { units, misread } = unitsIn(lines);

  function isDoubtful(text: string): boolean {
    if (text.length > LONGEST_FIGURE || units.has(text.replace(/^\+?\d+/, ""))) return false;
    if (/^\d{4,}$/.test(text)) return false;
    const endsInUnit = (length: number): boolean =>
      /^\+?\d{1,2}$/.test(text.slice(0, -length)) && misread.has(text.slice(-length));
    return SUSPECT_SHAPES.some((shape) => shape.test(text)) || [1, 2, 3].some(endsInUnit);
  }

  const found = lines.flatMap((line, index) =>
    (line.match(TOKEN) ?? []).filter(isDoubtful).map((text) => ({ line: index + 1, text })),
  );
  // "259" may be "2 SP" only in a document that plainly misreads other figures.
  return found.some(({ text }) => /\D/.test(text)) ? found : [];
}
