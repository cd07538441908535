import { boxesMeet, grown, heightOf, widthOf } from "#core/importer/boxes.ts";
import { confidenceOf, type ReadLine } from "./read-line.ts";
import type { ScanLine } from "./segment.ts";
import { footAt } from "./strips.ts";

export const lineText = ({ words }: ReadLine): string => words.map(({ text }) => text).join("");
const signsIn = (line: ReadLine): number => lineText(line).match(/[\p{L}\d]/gu)?.length ?? 0;

/** The letters stand on one level baseline, as the strokes of a drawing do not. */
export function isOrderly(line: ScanLine): boolean {
  const standing = line.letters.filter((blot) => Math.abs(blot.bottom - footAt(line, blot.left)) < line.low * 0.15);
  return standing.length >= line.letters.length * 0.65 && Math.abs(line.slope) < 0.08;
}

/**
 * Parts text from what OCR made of pictures, ornament and the grain of the table. The shorter a line is and the nearer
 * to a drawing, the surer OCR must be of it.
 */
export function realText(
  lines: ReadLine[],
  isNearDrawing: (line: ScanLine, within?: number) => boolean,
  letter: number,
): ReadLine[] {
  const isSure = (line: ReadLine): boolean => {
    const [signs, confidence] = [signsIn(line), confidenceOf(line.words)];
    if (signs >= 4 && confidence >= 75) return true;
    // A heading in a fancy face is read badly, and is still a heading.
    const isWordy = signs >= 8 && signs >= lineText(line).length * 0.6 && line.letters.length >= 7 && isOrderly(line);
    return isWordy && confidence >= (isNearDrawing(line) ? 25 : 5);
  };
  const sure = new Set(lines.filter(isSure));
  const scraps = lines.filter((line) => !sure.has(line) && (confidenceOf(line.words) < 50 || signsIn(line) === 0));
  const isReal = (line: ReadLine, known: ReadLine[]): boolean => {
    const [signs, confidence] = [signsIn(line), confidenceOf(line.words)];
    const alike = known.filter(
      (other) => other.layer === line.layer && line.tall > other.low * 0.8 && line.tall < other.tall * 2,
    );
    // A figure in a table has its row to speak for it, and the end of a paragraph has the line above.
    const row = alike.filter(
      (other) =>
        Math.abs(footAt(other, line.left < other.left ? other.left : other.right) - line.foot) < letter * 0.45 &&
        boxesMeet(other, grown(line, letter * 40, 0)),
    );
    const isInRow = row.length > 0;
    const isInParagraph = alike.some(
      (other) => Math.abs(other.left - line.left) < letter && boxesMeet(other, grown(line, 0, letter * 1.6)),
    );
    // A lone upright stroke is a piece of a frame, unless it is as tall as the letters of its row.
    if (widthOf(line) < heightOf(line) * 0.3 && signs > 0)
      return (
        confidence >= 60 &&
        !isNearDrawing(line) &&
        (confidence >= 85 || row.some(({ tall }) => Math.abs(line.tall / tall - 1) < 0.12))
      );
    if (isInRow && /\d/.test(lineText(line)) && !isNearDrawing(line)) return true;
    const isCrowded =
      scraps.filter((other) => other !== line && boxesMeet(other, grown(line, letter * 1.2))).length > 1;
    if (isCrowded || isNearDrawing(line, confidence < 50 ? letter * 1.5 : undefined))
      return isInParagraph && signs >= 3 ? confidence >= 40 : confidence >= 85 && signs >= (isInRow ? 1 : 3);
    if (signs === 0) return confidence >= 60 && isInRow && /^[-–—+*=<>%?]+$/.test(lineText(line));
    return (
      isInRow || (isInParagraph && signs >= 2) || confidence >= (signs === 1 && !/\d/.test(lineText(line)) ? 85 : 60)
    );
  };
  // The second round lets the rows of a table that has only figures speak for their cells.
  let known = [...sure];
  for (const _round of [1, 2]) {
    const trusted = known.filter((line) => sure.has(line) || confidenceOf(line.words) >= 85);
    known = lines.filter((line) => sure.has(line) || (line.words.length > 0 && isReal(line, trusted)));
  }
  return known;
}
