import type { Box, Stroke } from "#core/importer/read/page.ts";

/** Lines that meet, with the edges of the cells that they make. */
export interface Grid extends Box {
  across: Stroke[];
  down: Stroke[];
  xs: number[];
  ys: number[];
}

/** In points. */
const NEAR = 2.5;
/** More strokes than any table has: the page is a map or a picture. */
const MOST_STROKES = 800;

/** Joins the pieces in which a line was drawn. */
export function wholeStrokes(strokes: Stroke[]): Stroke[] {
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

/** Whether one of the lines runs along a cell's edge at this place. */
export function isDrawn(lines: Stroke[], edge: number | undefined, at: number): boolean {
  return lines.some((line) => Math.abs(line.at - (edge ?? 0)) <= NEAR * 2 && spans(line, at));
}

/** Where a grid's cells begin and end, also when its outer border is not drawn. */
function edges(lines: Stroke[], crossing: Stroke[]): number[] {
  const ends = [Math.min(...crossing.map(({ from }) => from)), Math.max(...crossing.map(({ to }) => to))];
  const all = [...lines.map(({ at }) => at), ...ends].sort((first, second) => first - second);
  return all.filter((at, index) => index === 0 || at - (all[index - 1] ?? 0) > NEAR * 2);
}

export function findGrids(across: Stroke[], down: Stroke[]): Grid[] {
  if (across.length + down.length > MOST_STROKES) return [];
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
    if (grid.across.length === 0) return [];
    const [xs, ys] = [edges(grid.down, grid.across), edges(grid.across, grid.down)];
    const box = { left: xs[0] ?? 0, right: xs.at(-1) ?? 0, top: ys[0] ?? 0, bottom: ys.at(-1) ?? 0 };
    return xs.length > 1 && ys.length > 1 ? [{ ...grid, ...box, xs, ys }] : [];
  });
}
