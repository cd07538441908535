import { type Drawing, rowsOf, type Stroke, usualSize, type Word } from "./geometry.ts";
import { tableLines } from "./tables.ts";

/** In points. */
const NEAR = 2.5;
/** More strokes than any table has: the page is a map or a picture. */
const MOST_STROKES = 800;
/** In lines. Two such cells side by side are a framed page's columns. */
const TALLEST_CELL = 18;

/** Joins the pieces in which a line was drawn. */
function merged(strokes: Stroke[]): Stroke[] {
  let at = -Infinity;
  const snapped = strokes
    .toSorted((first, second) => first.at - second.at)
    .map((stroke) => {
      if (stroke.at - at > NEAR) at = stroke.at;
      return { ...stroke, at };
    });
  const lines: Stroke[] = [];
  for (const stroke of snapped.sort((first, second) => first.at - second.at || first.from - second.from)) {
    const last = lines.at(-1);
    if (last?.at === stroke.at && stroke.from <= last.to + NEAR) last.to = Math.max(last.to, stroke.to);
    else lines.push(stroke);
  }
  return lines;
}

const spans = ({ from, to }: Stroke, at: number): boolean => at >= from - NEAR && at <= to + NEAR;

const isDrawn = (lines: Stroke[], edge: number | undefined, at: number): boolean =>
  lines.some((line) => Math.abs(line.at - (edge ?? 0)) <= NEAR * 2 && spans(line, at));

function gridsOf(across: Stroke[], down: Stroke[]): { across: Stroke[]; down: Stroke[] }[] {
  const free = { across: new Set(across), down: new Set(down) };
  const take = (from: Set<Stroke>, met: Stroke): Stroke[] =>
    [...from].filter((stroke) => spans(stroke, met.at) && spans(met, stroke.at) && from.delete(stroke));
  return down.flatMap((first) => {
    if (!free.down.delete(first)) return [];
    const grid = { across: [] as Stroke[], down: [first] };
    for (const upright of grid.down) {
      for (const level of take(free.across, upright)) {
        grid.across.push(level);
        grid.down.push(...take(free.down, level));
      }
    }
    return grid.across.length > 1 ? [grid] : [];
  });
}

/** Where a grid's cells begin and end, also when its outer border is not drawn. */
function edges(lines: Stroke[], crossing: Stroke[]): number[] {
  const all = [
    ...lines.map(({ at }) => at),
    Math.min(...crossing.map(({ from }) => from)),
    Math.max(...crossing.map(({ to }) => to)),
  ];
  return all
    .sort((first, second) => first - second)
    .filter((at, index) => index === 0 || at - (all[index - 1] ?? 0) > NEAR * 2);
}

/** Puts one stand-in in the place of the words of each ruled table. */
export function withRuledTables(drawing: Drawing): Drawing {
  const [across, down] = [merged(drawing.across), merged(drawing.down)];
  let { words, askew } = drawing;
  for (const grid of across.length + down.length > MOST_STROKES ? [] : gridsOf(across, down)) {
    const [xs, ys] = [edges(grid.down, grid.across), edges(grid.across, grid.down)];
    const cells = ys.slice(1).map(() => xs.slice(1).map((): Word[] => []));
    for (const word of [...words, ...askew]) {
      const y = word.y - word.size * 0.3;
      let column = xs.findLastIndex((x) => x <= (word.left + word.right) / 2);
      let row = ys.findLastIndex((top) => top <= y);
      if (!cells[row]?.[column]) continue;
      // A cell that spans columns or rows has no border where they meet.
      while (column > 0 && !isDrawn(grid.down, xs[column], y)) column--;
      while (row > 0 && !isDrawn(grid.across, ys[row], word.left)) row--;
      cells[row]?.[column]?.push(word);
    }
    const used = xs.map((_, column) => cells.some((row) => row[column]?.length));
    const table = cells
      .filter((row) => row.some(({ length }) => length > 0))
      .map((row) => row.filter((_, column) => used[column]));
    const isFrame = table.some(
      (row) => row.filter((cell) => cell.length > TALLEST_CELL && rowsOf(cell).length > TALLEST_CELL).length > 1,
    );
    if ((table[0]?.length ?? 0) < 2 || isFrame) continue;
    const inside = new Set(table.flat(2));
    const size = usualSize([...inside]);
    const standIn = {
      text: "",
      styles: "",
      left: xs[0] ?? 0,
      right: xs.at(-1) ?? 0,
      y: (ys[0] ?? 0) + size,
      size,
      table: tableLines(table),
    };
    words = [...words.filter((word) => !inside.has(word)), standIn];
    askew = askew.filter((word) => !inside.has(word));
  }
  return { words, askew, across, down };
}
