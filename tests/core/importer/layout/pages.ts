import { layOut } from "#core/importer/layout/lay-out.ts";
import { PICTURE_MARK, pictureIndex } from "#core/importer/picture-marks.ts";
import { BOLD, styled } from "#core/importer/styled.ts";

/** Sets text in a typeface whose letters are half as wide as their size, and whose spaces a quarter. */
export function text(lines, x, y, { size = 10, bold = false, ...more } = {}) {
  return lines.split("\n").flatMap((line, index) => {
    let left = x;
    return line.split(" ").map((word, place) => {
      const right = left + (word.length * size) / 2;
      const set = {
        ...styled(word, bold ? BOLD : 0),
        left,
        right,
        y: y + index * size * 1.2,
        size,
        spaced: place > 0,
        ...more,
      };
      left = right + size / 4;
      return set;
    });
  });
}

/** Rows of cells, drawn row by row, each column at its own x. */
export function cells(rows, xs, y, step = 14) {
  return rows.flatMap((row, index) =>
    row.flatMap((cell, column) => (cell ? text(cell, xs[column], y + index * step) : [])),
  );
}

export const graphic = (kind, left, top, right, bottom, more = {}) => ({ kind, left, top, right, bottom, ...more });
export const stroke = (at, from, to) => ({ at, from, to });

export const grid = (xs, ys) => ({
  across: ys.map((y) => stroke(y, xs[0], xs.at(-1))),
  down: xs.map((x) => stroke(x, ys[0], ys.at(-1))),
});

/** Lines of running text, some 200 points wide, that can be told apart by the name. */
export function prose(name, lines = 4) {
  const middle = Array(lines - 2).fill(`while the ${name} company waits by the ford and`);
  return [`First the ${name} company comes to the river,`, ...middle, `then the ${name} company wades across it.`].join(
    "\n",
  );
}

export const page = (words, more = {}) => ({
  number: 1,
  width: 595,
  height: 842,
  words: words.flat(),
  across: [],
  down: [],
  graphics: [],
  ...more,
});

/** What the layout makes of pages, with cells between bars and pictures in angle brackets. */
export function laidOut(...pages) {
  const result = layOut(pages.map((each, index) => ({ ...each, number: index + 1 })));
  const shown = (mark) => {
    const { kind, labels } = result.pictures[pictureIndex(mark)];
    return `<${[kind, labels].filter(Boolean).join(" ")}>`;
  };
  const texts = result.lines.map((line) => line.text.replaceAll("\t", " | ").replace(PICTURE_MARK, shown).trim());
  return { ...result, texts, rows: texts.filter((_, index) => result.lines[index].role === "row") };
}

/** The names of the passages of `prose`, in the order in which they were read. */
export const namesIn = (texts) => texts.flatMap((line) => /^First the (\w+)/.exec(line)?.[1] ?? []);
