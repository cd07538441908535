import { tidy } from "#core/importer/line.ts";
import { listMarker } from "#core/importer/structure/list-markers.ts";
import type { Styled } from "#core/importer/styled.ts";
import type { Row, SizedLine, Word } from "./geometry.ts";

/** A footnote's mark must not join the figure in front of it. */
const raised = (text: string): string => text.replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? digit);

/** The widest gap that parts no words. In letter-spaced text it is wider than the gaps between letters. */
function widestKern(words: Word[], size: number): number {
  const isSpacedOut =
    words.length > 2 && words.filter(({ text }) => /^\p{L}{1,2}$/u.test(text)).length >= words.length * 0.7;
  if (!isSpacedOut) return size * 0.12;
  const gaps = words
    .slice(1)
    .map(({ left }, index) => left - (words[index] as Word).right)
    .sort((first, second) => first - second);
  const usual = gaps[Math.floor(gaps.length / 2)] ?? 0;
  return usual < size * 0.5 &&
    words.some(({ text }) => /\p{Lu}/u.test(text)) &&
    words.every(({ text }) => text.length < 4)
    ? usual * 1.6
    : size * 0.12;
}

export function rowText({ words, y, size }: Row): Styled {
  let [text, styles] = ["", ""];
  const kern = widestKern(words, size);
  words.forEach((word, index) => {
    const before = words[index - 1];
    if (before && (word.spaced || word.left - before.right > kern)) {
      text += " ";
      styles += word.styles[0];
    }
    text += word.size < size * 0.85 && y - word.y > size * 0.2 ? raised(word.text) : word.text;
    styles += word.styles;
  });
  return tidy({ text: text.replaceAll("\t", " "), styles });
}

/** The distance between the lines of a paragraph, in type sizes. */
export function linePitch(rows: Row[]): number {
  const pitches = rows
    .slice(1)
    .map((row, index) => (row.y - (rows[index] as Row).y) / row.size)
    .filter((pitch) => pitch > 0.9);
  return Math.min(1.65, pitches.sort((first, second) => first - second)[Math.floor(pitches.length / 4)] ?? 1.2);
}

/** Reads one column. Space above a line, an indent or a change of size opens a paragraph. */
export function rowLines(rows: Row[], margin = Math.max(...rows.map(({ right }) => right))): SizedLine[] {
  const pitch = linePitch(rows);
  const texts = rows.map(rowText);
  const gaps = rows.map((row, index) => {
    const [above, below] = [rows[index - 1], rows[index + 1]];
    if (!above || above.words[0]?.table || Math.abs(row.size - above.size) > row.size * 0.1) return 1;
    const isIndented = (other: Row | undefined): boolean =>
      !!other && row.left - other.left > row.size * 0.7 && row.left - other.left < row.size * 4;
    const indents =
      isIndented(above) &&
      isIndented(below) &&
      !listMarker(texts[index - 1]?.text ?? "") &&
      /[.!?]$/.test(texts[index - 1]?.text ?? "");
    return row.y - above.y > pitch * row.size * 1.2 || indents ? 1 : 0;
  });
  return rows.flatMap((row, index) => {
    const value = texts[index] as Styled;
    const next = rows[index + 1]?.words[0];
    const room = margin - row.right - (next ? next.right - next.left : row.size * 4);
    const full = room < row.size * 1.5 && gaps[index + 1] !== 1 && row.right - row.left > row.size * 9;
    return row.words[0]?.table ?? (value.text ? [{ ...value, gap: gaps[index] ?? 0, full, size: row.size }] : []);
  });
}
