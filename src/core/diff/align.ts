import { matchTexts } from "#core/match/similarity.ts";
import type { Side } from "./model.ts";
import { type Stretch, stretchesOf } from "./stretches.ts";
import { tokenTextsOf } from "./tokens.ts";

/** An item with its counterpart, or alone. */
export type Pair<T> = Partial<Record<Side, T>>;

interface Entry<T> {
  item: T;
  kind: string;
  text: string;
}

const LEAST_LIKENESS = 0.2;

function inPlace<T>({ before, after }: Stretch<Entry<T>>): Pair<T>[] {
  const pairs =
    before.length === after.length && before.every((entry, index) => entry.kind === after[index]?.kind)
      ? before.map(({ item }, index) => ({ before: item, after: after[index]?.item }))
      : undefined;
  return pairs ?? [...before.map(({ item }) => ({ before: item })), ...after.map(({ item }) => ({ after: item }))];
}

function byLikeness<T>(stretch: Stretch<Entry<T>>): Pair<T>[] {
  const { before, after } = stretch;
  if (before.length * after.length <= 1) return inPlace(stretch);
  const textsOf = (entries: Entry<T>[]): string[] => entries.map(({ text }) => text);
  const keys = new Map<Entry<T> | undefined, string>();
  for (const { first, second } of matchTexts(textsOf(before), textsOf(after), LEAST_LIKENESS)) {
    if (before[first]?.kind === after[second]?.kind) keys.set(before[first], `${first}`).set(after[second], `${first}`);
  }
  // Diffing the matches drops those that cross. What has no match is keyed by its side, so it matches nothing.
  const olds = new Set(before);
  return stretchesOf(before, after, (entry) => keys.get(entry) ?? (olds.has(entry) ? "before" : "after")).flatMap(
    inPlace,
  );
}

/**
 * Lines up two sequences without changing the order of either: first items with the same words, then similar
 * ones, then whatever stands in the same place. Items of different kinds are never paired.
 */
export function align<T>(
  before: T[],
  after: T[],
  textOf: (item: T) => string,
  kindOf: (item: T) => string = () => "",
): Pair<T>[] {
  const entryOf = (item: T): Entry<T> => ({ item, kind: kindOf(item), text: tokenTextsOf(textOf(item)).join(" ") });
  return stretchesOf(before.map(entryOf), after.map(entryOf), ({ kind, text }) => `${kind}\n${text}`).flatMap(
    (stretch) => (stretch.changed ? byLikeness(stretch) : inPlace(stretch)),
  );
}
