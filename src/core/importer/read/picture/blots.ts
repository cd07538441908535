import { heightOf, widthOf } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { type Grey, middle } from "./grey.ts";

/** Dark pixels that touch: a letter, an accent, several letters run together, or a part of a picture. */
export interface Blot extends Box {
  area: number;
  /** Three numbers for each unbroken run of pixels: its row, its first column and the column after its last. */
  runs: number[];
}

/** The share of its box that it covers. */
export const solidity = (blot: Blot): number => blot.area / (widthOf(blot) * heightOf(blot));

export function forEachRun({ runs }: Blot, visit: (y: number, from: number, to: number) => void): void {
  for (let at = 0; at < runs.length; at += 3) visit(runs[at] as number, runs[at + 1] as number, runs[at + 2] as number);
}

export function emptyBlot(): Blot {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity, area: 0, runs: [] };
}

export function addRun(blot: Blot, y: number, from: number, to: number): void {
  blot.runs.push(y, from, to);
  blot.area += to - from;
  blot.left = Math.min(blot.left, from);
  blot.right = Math.max(blot.right, to);
  blot.top = Math.min(blot.top, y);
  blot.bottom = Math.max(blot.bottom, y + 1);
}

/** The blots of pixels that are darker than the threshold. Pixels touch by their corners too. */
export function blotsOf({ width, height, pixels }: Grey, threshold: number): Blot[] {
  const runs: number[] = [];
  const parents: number[] = [];
  const rootOf = (run: number): number => {
    let root = run;
    while (parents[root] !== root) root = parents[root] = parents[parents[root] as number] as number;
    return root;
  };
  let above = 0;
  for (let y = 0; y < height; y++) {
    const firstOfRow = parents.length;
    for (let x = 0, row = y * width; x < width; x++) {
      if ((pixels[row + x] as number) >= threshold) continue;
      const from = x;
      while (x < width && (pixels[row + x] as number) < threshold) x++;
      const run = parents.push(parents.length) - 1;
      runs.push(y, from, x);
      while (above < firstOfRow && (runs[above * 3 + 2] as number) < from) above++;
      for (let other = above; other < firstOfRow && (runs[other * 3 + 1] as number) <= x; other++)
        parents[rootOf(run)] = rootOf(other);
    }
    above = firstOfRow;
  }
  const blots = new Map<number, Blot>();
  for (let run = 0; run < parents.length; run++) {
    const blot = blots.get(rootOf(run)) ?? emptyBlot();
    if (blot.area === 0) blots.set(rootOf(run), blot);
    addRun(blot, runs[run * 3] as number, runs[run * 3 + 1] as number, runs[run * 3 + 2] as number);
  }
  return [...blots.values()];
}

/** About the height of the small letters in most of the text. Blots count by their size, or specks would decide. */
export function usualHeight(letters: Blot[]): number {
  const usual = middle(letters, heightOf, (blot) => Math.min(widthOf(blot), heightOf(blot)));
  return middle(
    letters.filter((blot) => heightOf(blot) <= usual && heightOf(blot) > usual * 0.6),
    heightOf,
  );
}
