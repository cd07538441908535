import type { Box, PageWord, Stroke } from "#core/importer/read/page.ts";

/** Where a word's letters stand, from the tops of its capitals to just under its baseline. */
export function wordBox({ left, right, y, size }: PageWord): Box {
  return { left, right, top: y - size * 0.75, bottom: y + size * 0.2 };
}

export const acrossBox = ({ at, from, to }: Stroke): Box => ({ left: from, right: to, top: at, bottom: at });
export const downBox = ({ at, from, to }: Stroke): Box => ({ left: at, right: at, top: from, bottom: to });

/** The value that most of the letters have. */
export function usual<Text extends { text: string }, Value>(
  texts: Iterable<Text>,
  valueFor: (text: Text) => Value,
): Value | undefined {
  const counts = new Map<Value, number>();
  let best: [Value | undefined, number] = [undefined, -1];
  for (const text of texts) {
    const value = valueFor(text);
    const count = (counts.get(value) ?? 0) + text.text.length;
    counts.set(value, count);
    if (count > best[1]) best = [value, count];
  }
  return best[0];
}

export function usualSize(texts: Iterable<{ text: string; size: number }>): number {
  return usual(texts, ({ size }) => size) ?? 0;
}

/** The items that pass the test, and the others. */
export function partition<Item>(items: Item[], passes: (item: Item) => boolean): [Item[], Item[]] {
  const parts: [Item[], Item[]] = [[], []];
  for (const item of items) parts[passes(item) ? 0 : 1].push(item);
  return parts;
}
