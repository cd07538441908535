import { type Row, usualSize } from "./geometry.ts";
import { type Gutter, judge, NARROWEST_GUTTER, standsApart } from "./gutter.ts";

const MOST_CANDIDATES = 16;

/** A heading under both columns begins new ones. They end level above it or start level below, unlike a picture's. */
function isBanner(rows: Row[], index: number, x: number, textSize: number): boolean {
  const [above, row] = [rows[index - 1], rows[index] as Row];
  if (!above || row.right > x || row.size < textSize * 1.12 || row.y - above.y < row.size * 1.5) return false;
  const areLevel = (near: Row[], lines: number): boolean | undefined => {
    const [left, right] = [near.find(({ left }) => left < x), near.find(({ right }) => right > x)];
    return left && right && Math.abs(left.y - right.y) < textSize * lines;
  };
  return areLevel(rows.slice(index + 1), 1.5) ?? areLevel(rows.slice(0, index).reverse(), 6) ?? false;
}

/** Where words most often begin after a wide space or an indent. */
function likelyEdges(rows: Row[]): number[] {
  const margin = Math.min(...rows.map(({ left }) => left));
  const votes = new Map<number, number>();
  for (const { words } of rows) {
    words.forEach(({ left, size }, index) => {
      if (left - (words[index - 1]?.right ?? margin) < size * NARROWEST_GUTTER) return;
      votes.set(Math.floor(left), (votes.get(Math.floor(left)) ?? 0) + 1);
    });
  }
  return [...votes]
    .sort((first, second) => second[1] - first[1])
    .slice(0, MOST_CANDIDATES)
    .map(([edge]) => edge);
}

function guttersOf(rows: Row[]): Gutter[] {
  const textSize = usualSize(rows.flatMap(({ words }) => words));
  const gutters: Gutter[] = [];
  for (const edge of likelyEdges(rows)) {
    const x = edge - 2;
    let start = 0;
    for (let index = 0; index <= rows.length; index++) {
      const crosses = rows[index]?.words.some(({ left, right, size }) => left < x && right > x - size * 0.4) ?? true;
      if (!crosses && !isBanner(rows, index, x, textSize)) continue;
      const found = index - start > 1 ? judge(rows, x, start, index) : undefined;
      if (found) gutters.push(found);
      start = index + 1;
    }
  }
  return gutters;
}

/** The gutter to cut at first: the longest between columns of prose, else the longest in a table. */
export function findGutter(rows: Row[]): Gutter | undefined {
  const weight = ({ from, to, partsProse }: Gutter): number => to - from + (partsProse ? rows.length : 0);
  const gutters = guttersOf(rows).sort((first, second) => weight(second) - weight(first));
  const [best] = gutters;
  if (!best?.partsProse) return best;
  // The first rows of a table below the columns may be too short to cross their gutter.
  const table = gutters.find(
    ({ from, to, partsProse }) => !partsProse && from > best.from + 1 && from < best.to && to > best.to,
  );
  const to = table
    ? rows.findIndex((row, index) => index >= table.from && standsApart(row, rows[index - 1] as Row))
    : -1;
  return to > 0 && to < best.to ? { ...best, to } : best;
}
