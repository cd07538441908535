import type { SourceLine } from "#core/importer/line.ts";
import type { PageWord, Stroke } from "#core/importer/read/page.ts";

export type { Stroke };

export interface Word extends PageWord {
  /** Set on the stand-in that holds a ruled table's place among the words. */
  table?: SizedLine[];
}

export interface Drawing {
  words: Word[];
  /** Text that does not run from left to right, in the order in which it was drawn. */
  askew: Word[];
  across: Stroke[];
  down: Stroke[];
}

export type SizedLine = Omit<SourceLine, "number" | "page"> & { size: number };

/** Words on one baseline, from left to right. */
export interface Row {
  words: Word[];
  y: number;
  size: number;
  left: number;
  right: number;
}

/** The size that most of the letters have. */
export function usualSize(texts: { text: string; size: number }[]): number {
  const counts = new Map<number, number>();
  for (const { text, size } of texts) counts.set(size, (counts.get(size) ?? 0) + text.length);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, -1])[0];
}

export function rowOf(words: Word[]): Row {
  const size = usualSize(words);
  const y = words.find((word) => word.size === size)?.y ?? 0;
  return { words, y, size, left: words[0]?.left ?? 0, right: words.at(-1)?.right ?? 0 };
}

export function rowsOf(words: Word[]): Row[] {
  const groups: Word[][] = [];
  for (const word of words.toSorted((first, second) => first.y - second.y)) {
    const first = groups.at(-1)?.[0];
    // A superscript stands less than half a line above its word.
    const reach =
      first && first.size < word.size * 0.85 ? Math.min(word.size * 0.5, first.size * 0.7) : word.size * 0.25;
    if (first && word.y - first.y <= reach && !word.table && !first.table) groups.at(-1)?.push(word);
    else groups.push([word]);
  }
  // A shadow or a mock bold draws the same word twice.
  const isEcho = (word: Word, before: Word | undefined): boolean =>
    word.text === before?.text && word.left - before.left < word.size * 0.15;
  return groups.map((group) =>
    rowOf(
      group.sort((first, second) => first.left - second.left).filter((word, index) => !isEcho(word, group[index - 1])),
    ),
  );
}

/** Gives a large initial letter back to the word that it begins. */
export function withoutDropCaps(words: Word[]): Word[] {
  const dropped = new Set<Word>();
  const textSize = usualSize(words);
  for (const cap of words.filter(({ text, size }) => size > textSize * 1.8 && /^\p{Lu}$/u.test(text))) {
    const beside = words.filter(
      ({ left, y, size }) =>
        size < cap.size * 0.6 && Math.abs(left - cap.right) < size && y <= cap.y + 1 && y > cap.y - cap.size,
    );
    const [first] = beside.sort((one, other) => one.y - other.y);
    if (!first || !/^\p{Ll}/u.test(first.text)) continue;
    Object.assign(first, { text: cap.text + first.text, styles: first.styles[0] + first.styles, left: cap.left });
    dropped.add(cap);
  }
  return words.filter((word) => !dropped.has(word));
}

/** Parts words wherever a strip of white runs down through all of them. */
export function columnsOf(words: Word[]): Word[][] {
  const columns: Word[][] = [];
  let reach = -Infinity;
  for (const word of words.toSorted((first, second) => first.left - second.left)) {
    if (word.left - reach > word.size * 0.7) columns.push([]);
    columns.at(-1)?.push(word);
    reach = Math.max(reach, word.right);
  }
  return columns;
}
