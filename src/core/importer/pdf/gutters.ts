import { listMarker } from "#core/importer/structure/list-markers.ts";
import type { Row, Word } from "./geometry.ts";

/** A strip of white that runs down rows `from` to just before `to`, left of `x`. */
export interface Gutter {
  x: number;
  from: number;
  to: number;
  /** It parts columns of prose, and not a table's. */
  partsProse: boolean;
}

interface Phrase {
  left: number;
  right: number;
  length: number;
  words: Word[];
}

/** In type sizes. */
const NARROWEST_GUTTER = 0.8;
/** In letters, on average. Cells of a table are shorter. */
const SHORTEST_PROSE = 19;
const MOST_CANDIDATES = 16;

function phrasesOf({ words }: Row): Phrase[] {
  const phrases: Phrase[] = [];
  for (const word of words) {
    const last = phrases.at(-1);
    const length = word.table ? SHORTEST_PROSE * 2 : word.text.length + 1;
    const isMarker =
      last?.words.length === 1 &&
      last.length < 5 &&
      !!listMarker(`${last.words[0]?.text} x`) &&
      !/^[-–—]$/.test(last.words[0]?.text ?? "");
    if (last && word.left - last.right < word.size * (isMarker ? 3 : NARROWEST_GUTTER)) {
      last.right = word.right;
      last.length += length;
      last.words.push(word);
    } else phrases.push({ left: word.left, right: word.right, length, words: [word] });
  }
  return phrases;
}

const mean = (phrases: Phrase[]): number => phrases.reduce((sum, { length }) => sum + length, 0) / phrases.length;

function judge(
  rows: Row[],
  phrases: Phrase[][],
  x: number,
  start: number,
  end: number,
): (Gutter & { weight: number }) | undefined {
  const sides = phrases
    .slice(start, end)
    .map((row) => ({ left: row.findLast(({ left }) => left < x), right: row.find(({ left }) => left >= x) }));
  const lefts = sides.flatMap(({ left }) => left ?? []);
  const rights = sides.flatMap(({ right }) => right ?? []);
  if (lefts.length === 0 || rights.length === 0) return undefined;
  const shared = sides.filter(({ left, right }) => left && right).length;
  const size = rows[start]?.size ?? 0;
  const white = Math.min(...rights.map(({ left }) => left)) - Math.max(...lefts.map(({ right }) => right));
  if (white < size * NARROWEST_GUTTER) return undefined;
  // Wide spaces of justified lines may fall one under another twice, but a gutter is wider or longer than that.
  const isSure = white > size * 1.4 || Math.min(lefts.length, rights.length) > 3;
  const sideBySide = sides.findIndex(({ right }) => right) < sides.findLastIndex(({ left }) => left) || shared > 0;
  const partsProse = Math.min(mean(lefts), mean(rights)) >= SHORTEST_PROSE && lefts.length > 1;
  if (!isSure || !sideBySide) return undefined;
  if (partsProse) return { x, from: start, to: end, partsProse, weight: 1e6 + lefts.length + rights.length };
  // A short line above or below a table is not part of it.
  const from = start + sides.findIndex(({ right }) => right);
  const to = start + sides.findLastIndex(({ right }) => right) + 1;
  const labels = sides.slice(from - start, to - start).filter(({ left }) => left).length;
  const holdsTable = rows.slice(from, to).some(({ words }) => words[0]?.table);
  return labels > 1 && rights.length > 1 && !holdsTable ? { x, from, to, partsProse, weight: to - from } : undefined;
}

/** A heading with nothing beside it, under both columns, begins new columns. */
function isBanner(rows: Row[], index: number, x: number): boolean {
  const [above, row, below] = [rows[index - 1], rows[index] as Row, rows[index + 1]];
  if (!above || !below || row.right > x || row.size < below.size * 1.12) return false;
  return row.y - above.y > row.size * 1.5 && below.y - row.y > below.size * 1.2;
}

/** The gutter to cut at first: the longest between columns of prose, else the longest in a table. */
export function findGutter(rows: Row[]): Gutter | undefined {
  const phrases = rows.map(phrasesOf);
  const votes = new Map<number, number>();
  const margin = Math.min(...rows.map(({ left }) => left));
  for (const { left } of phrases.flat())
    if (left > margin + 12) votes.set(Math.floor(left) - 1, (votes.get(Math.floor(left) - 1) ?? 0) + 1);
  const candidates = [...votes].sort((first, second) => second[1] - first[1]).slice(0, MOST_CANDIDATES);
  let best: ReturnType<typeof judge>;
  for (const [edge] of candidates) {
    const x = edge - 3;
    let start = 0;
    for (let index = 0; index <= rows.length; index++) {
      const crosses = phrases[index]?.some(({ left, right }) => left < x && right > x) ?? true;
      if (!crosses && !isBanner(rows, index, x)) continue;
      const found = index - start > 1 ? judge(rows, phrases, x, start, index) : undefined;
      if (found && found.weight > (best?.weight ?? 0)) best = found;
      start = index + 1;
    }
  }
  return best;
}
