// Through its index, the library would bring its comparers of lines and JSON to every page.
import { diffArrays } from "diff/lib/diff/array.js";
import type { Side } from "./model.ts";

export interface Stretch<T> extends Record<Side, T[]> {
  changed: boolean;
}

/** The search costs the square of this. Texts further apart are shown as replaced, between their common ends. */
const MOST_EDITS = 800;

type Step = { added?: boolean; removed?: boolean; count: number };

function wholesale(before: string[], after: string[]): Step[] {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head += 1;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  return [
    { count: head },
    { removed: true, count: before.length - head - tail },
    { added: true, count: after.length - head - tail },
    { count: tail },
  ].filter(({ count }) => count > 0);
}

/** Splits two sequences into stretches that are the same and changed by turns. */
export function stretchesOf<T>(before: T[], after: T[], keyOf: (item: T) => string): Stretch<T>[] {
  const keys = [before.map(keyOf), after.map(keyOf)] as const;
  const steps: Step[] = diffArrays(...keys, { maxEditLength: MOST_EDITS }) ?? wholesale(...keys);
  const stretches: Stretch<T>[] = [];
  const read = { before: 0, after: 0 };
  for (const { added, removed, count } of steps) {
    const changed = Boolean(added || removed);
    let last = stretches.at(-1);
    if (last?.changed !== changed) {
      last = { changed, before: [], after: [] };
      stretches.push(last);
    }
    if (!added) last.before = last.before.concat(before.slice(read.before, read.before + count));
    if (!removed) last.after = last.after.concat(after.slice(read.after, read.after + count));
    if (!added) read.before += count;
    if (!removed) read.after += count;
  }
  return stretches;
}
