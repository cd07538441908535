import { boxAround, middleX, widthOf } from "#core/importer/boxes.ts";
import { endsSentence, groupLines, startsLower } from "#core/importer/line.ts";
import type { Box } from "#core/importer/read/page.ts";
import { listMarker } from "#core/importer/structure/list-markers.ts";
import type { Styled } from "#core/importer/styled.ts";
import { usual } from "./geometry.ts";
import type { PlacedLine, WordRow } from "./model.ts";
import { linePitch, rowText } from "./rows.ts";

/** A row as a line that stands by itself. */
export function loneLine(row: WordRow, column: Box = row): PlacedLine {
  const { left, top, right, bottom, words, size } = row;
  const isCentred = left - column.left > size && Math.abs(middleX(row) - middleX(column)) < size * 0.8;
  return {
    ...rowText(row),
    gap: 1,
    full: false,
    at: { left, top, right, bottom },
    type: { size, font: usual(words, ({ font }) => font), colour: usual(words, ({ colour }) => colour), isCentred },
    tag: usual(words, ({ tag }) => tag),
  };
}

/** Space above a line, an indent or a change of size opens a paragraph. */
function opensParagraph(rows: WordRow[], texts: Styled[], index: number, pitch: number): boolean {
  const [above, row, below] = [rows[index - 1], rows[index] as WordRow, rows[index + 1]];
  if (!above || Math.abs(row.size - above.size) > row.size * 0.1) return true;
  if (row.y - above.y > Math.max(pitch, row.size > 14 ? 1.1 : 0) * row.size * 1.2) return true;
  const isIndented = (other: WordRow | undefined): boolean =>
    !!other && row.left - other.left > row.size * 0.7 && row.left - other.left < row.size * 4;
  const textAbove = texts[index - 1]?.text ?? "";
  return isIndented(above) && isIndented(below) && !listMarker(textAbove) && /[.!?]["”’)]?$/.test(textAbove);
}

/** Reads rows of text that stand one under another in a column. */
export function columnLines(rows: WordRow[], column: Box = boxAround(rows), pitch = linePitch(rows)): PlacedLine[] {
  const lines = rows.map((row) => loneLine(row, column));
  const places = rows.map((_, index) => index);
  return groupLines(places, (index) => !opensParagraph(rows, lines, index, pitch)).flatMap((paragraph) => {
    const wrapped = paragraph.filter((index) => startsLower(lines[index]?.text ?? "")).length;
    // Text that flows round a picture, or is set narrower than its column, keeps a margin of its own.
    const isFlowing = wrapped >= Math.max(1, (paragraph.length - 1) * 0.5);
    return paragraph.flatMap((index, place) => {
      const [row, line, next] = [rows[index] as WordRow, lines[index] as PlacedLine, rows[index + 1]?.words[0]];
      const near = paragraph.slice(Math.max(0, place - 2), place + 3).map((each) => rows[each] as WordRow);
      const margin = isFlowing && paragraph.length > 2 ? boxAround(near).right : column.right;
      const room = margin - row.right - (next ? widthOf(next) : row.size * 4);
      const isLast = place === paragraph.length - 1;
      const reachesMargin =
        room < row.size * 1.5 &&
        ((widthOf(row) > row.size * 9 && (row.words.length > 3 || !isLast)) || (isFlowing && !endsSentence(line.text)));
      const full = reachesMargin && (!isLast || index === rows.length - 1);
      const type = line.type && { ...line.type, isCentred: line.type.isCentred && !isFlowing };
      return line.text ? [{ ...line, type, gap: place === 0 ? 1 : 0, full }] : [];
    });
  });
}
