import { overlapX } from "#core/importer/boxes.ts";
import { RAISED_DIGITS, withDigits } from "#core/importer/raised-digits.ts";
import type { PageContext, PlacedLine } from "./model.ts";

const MARK = new RegExp(String.raw`^(?:[${RAISED_DIGITS}]{1,3}|[*†‡]{1,3}|\d{1,2}(?=[.)]? ))`);

/** Marks the notes of a page: small lines under all the text of their column that open with a mark from that text. */
export function withFootnotes(lines: PlacedLine[], { textSize }: PageContext): PlacedLine[] {
  const isSmall = ({ type, role }: PlacedLine): boolean => !role && (type?.size ?? textSize) < textSize * 0.93;
  const text = lines.filter((line) => !isSmall(line));
  const isCited = (mark: string): boolean => {
    const raised = withDigits(mark, RAISED_DIGITS);
    return text.some((line) => line.text.indexOf(raised) > 0);
  };
  let isInNote = false;
  return lines.map((line) => {
    const mark = isSmall(line) ? MARK.exec(line.text)?.[0] : undefined;
    const opens = !!mark && isCited(mark) && !text.some(({ at }) => at.top > line.at.top && overlapX(at, line.at) > 0);
    isInNote = opens || (isInNote && isSmall(line) && line.gap === 0);
    return isInNote ? { ...line, isFootnote: true, gap: opens ? 1 : 0 } : line;
  });
}
