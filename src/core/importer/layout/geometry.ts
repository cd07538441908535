import type { Box, PageWord, Stroke } from "#core/importer/read/page.ts";

export const widthOf = ({ left, right }: Box): number => right - left;
export const heightOf = ({ top, bottom }: Box): number => bottom - top;
export const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
export const middleX = ({ left, right }: Pick<Box, "left" | "right">): number => (left + right) / 2;
export const middleY = ({ top, bottom }: Box): number => (top + bottom) / 2;

/** How much of their width two boxes share. It is negative for the space between them. */
export function overlapX(one: Pick<Box, "left" | "right">, other: Pick<Box, "left" | "right">): number {
  return Math.min(one.right, other.right) - Math.max(one.left, other.left);
}

export function overlapY(one: Box, other: Box): number {
  return Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
}

export function sharedArea(one: Box, other: Box): number {
  return Math.max(0, overlapX(one, other)) * Math.max(0, overlapY(one, other));
}

/** The space between two boxes, or less than zero where they overlap. */
export function distance(one: Box, other: Box): number {
  return -Math.min(overlapX(one, other), overlapY(one, other));
}

export function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function encloses(outer: Box, inner: Box, slack = 2): boolean {
  return (
    inner.left >= outer.left - slack &&
    inner.right <= outer.right + slack &&
    inner.top >= outer.top - slack &&
    inner.bottom <= outer.bottom + slack
  );
}

export function holdsMiddle(outer: Box, inner: Box): boolean {
  const [x, y] = [middleX(inner), middleY(inner)];
  return x >= outer.left && x <= outer.right && y >= outer.top && y <= outer.bottom;
}

export function boxAround(boxes: Iterable<Box>): Box {
  const around = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of boxes) {
    around.left = Math.min(around.left, left);
    around.top = Math.min(around.top, top);
    around.right = Math.max(around.right, right);
    around.bottom = Math.max(around.bottom, bottom);
  }
  return around;
}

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
