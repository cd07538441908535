import { boxAround } from "#core/importer/boxes.ts";
import { tidy } from "#core/importer/line.ts";
import type { Styled } from "#core/importer/styled.ts";
import { usualSize } from "./geometry.ts";
import type { PlacedWord, WordRow } from "./model.ts";

/** In type sizes: a narrower gap parts no words. */
const WIDEST_KERN = 0.12;

export function rowOf(words: PlacedWord[]): WordRow {
  const size = usualSize(words);
  const { left, top, right, bottom } = boxAround(words);
  return { left, top, right, bottom, words, size, y: words.find((word) => word.size === size)?.y ?? 0 };
}

/** Gathers words by their baselines, from the top down. */
export function rowsOf(words: PlacedWord[]): WordRow[] {
  const groups: PlacedWord[][] = [];
  for (const word of words.toSorted((first, second) => first.y - second.y)) {
    const first = groups.at(-1)?.[0];
    if (first && word.y - first.y <= Math.min(word.size, first.size) * 0.3) groups.at(-1)?.push(word);
    else groups.push([word]);
  }
  return groups.map((group) => rowOf(group.sort((first, second) => first.left - second.left)));
}

/** Whether another row stands on this one's baseline. */
export function isLevel(row: WordRow, other: WordRow): boolean {
  return Math.abs(row.y - other.y) < row.size * 0.3;
}

/** The gap in front of each word of a row. The first word's is endless. */
export function wordGapsOf(words: PlacedWord[]): number[] {
  return words.map(({ left }, index) => left - (words[index - 1]?.right ?? -Infinity));
}

/** In letter-spaced text, the widest gap that parts no words is wider than the gaps between letters. */
function widestKern(words: PlacedWord[], size: number): number {
  const isSpacedOut =
    words.length > 2 &&
    words.filter(({ text }) => /^\p{L}$/u.test(text)).length >= words.length * 0.7 &&
    words.every(({ text }) => text.length < 4) &&
    words.some(({ text }) => /\p{Lu}/u.test(text));
  if (!isSpacedOut) return size * WIDEST_KERN;
  const gaps = wordGapsOf(words).sort((first, second) => first - second);
  const common = gaps[Math.floor((gaps.length - 1) / 2)] ?? 0;
  return common < size * 0.5 ? common * 1.6 : size * WIDEST_KERN;
}

export function rowText({ words, size }: WordRow): Styled {
  let [text, styles] = ["", ""];
  const kern = widestKern(words, size);
  words.forEach((word, index) => {
    const before = words[index - 1];
    if (before && (word.spaced || word.left - before.right > kern)) {
      text += " ";
      // A space has only the styles that both of its neighbours have, so that no stroke or colour spreads over it.
      styles += String.fromCharCode(word.styles.charCodeAt(0) & before.styles.charCodeAt(before.styles.length - 1));
    }
    text += word.text;
    styles += word.styles;
  });
  return tidy({ text: text.replaceAll("\t", " "), styles });
}

/** The distance between the lines of a paragraph, in type sizes. */
export function linePitch(rows: WordRow[]): number {
  const pitches = rows
    .slice(1)
    .map((row, index) => (row.y - (rows[index] as WordRow).y) / row.size)
    .filter((pitch) => pitch > 0.9);
  return Math.min(1.65, pitches.sort((first, second) => first - second)[Math.floor(pitches.length / 4)] ?? 1.2);
}
