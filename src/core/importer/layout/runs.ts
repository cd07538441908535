import { boxAround, overlapX, widthOf } from "#core/importer/boxes.ts";
import { PICTURE_MARK } from "#core/importer/picture-marks.ts";
import type { Box } from "#core/importer/read/page.ts";
import { joinLines } from "#core/importer/structure/join-lines.ts";
import { listMarker } from "#core/importer/structure/list-markers.ts";
import { isSectionsOnly } from "#core/importer/structure/section-numbers.ts";
import type { PlacedWord, WordRow } from "./model.ts";
import { rowOf, rowsOf, rowText, wordGapsOf } from "./rows.ts";

/** In type sizes. A wider gap may be a gutter or part cells, and one wider than the second is never a space. */
const WIDEST_SPACE = 0.7;
const WIDEST_JUSTIFIED_SPACE = 3;
const NEAR_ROWS = 6;

/** Runs that follow one another down a column in one size, as the lines of a paragraph do. */
export interface TextBlock extends Box {
  runs: WordRow[];
  size: number;
}

const isLongWord = ({ text }: PlacedWord): boolean => /\p{L}{3}/u.test(text);
const isDieResult = ({ text }: PlacedWord): boolean => /^\d{1,2}(?:[-–]\d{1,2}|\+)?$/.test(text);
export const isLeader = ({ text }: PlacedWord): boolean => /[.·_]{4}|…{2}/.test(text);

export function isMarker({ text }: PlacedWord): boolean {
  return !!listMarker(`${text} x`) || isSectionsOnly(text);
}

/** Long enough to be a line of running text, and not a label or a cell. */
export function isProse(run: WordRow): boolean {
  const { words, size } = run;
  if (widthOf(run) < size * 9) return false;
  return (words.length >= 3 && words.filter(isLongWord).length * 3 >= words.length) || words.some(isLeader);
}

/** Cuts rows wherever a gutter or the space between two cells may lie. */
export function wordRunsOf(words: PlacedWord[]): WordRow[] {
  const rows = rowsOf(words);
  const gaps = rows.map((row) => wordGapsOf(row.words));
  const starts = rows.map((row, index) =>
    row.words.filter(({ size }, at) => (gaps[index]?.[at] ?? 0) > size * WIDEST_SPACE).map(({ left }) => left),
  );
  const isColumnEdge = (index: number, { left, size }: PlacedWord): boolean =>
    starts
      .slice(Math.max(0, index - NEAR_ROWS), index + NEAR_ROWS + 1)
      .filter((row) => row.some((start) => Math.abs(start - left) < size * 0.15)).length > 2;

  return rows.flatMap((row, index) => {
    const runs: PlacedWord[][] = [];
    row.words.forEach((word, at) => {
      const [before, run] = [row.words[at - 1], runs.at(-1)];
      const gap = (gaps[index]?.[at] ?? 0) / Math.min(word.size, before?.size ?? 1);
      const follows = !!before && Math.abs(word.order - before.order) <= 2;
      const joins =
        gap <= (follows ? WIDEST_SPACE : 0.5) ||
        (!!before && gap < WIDEST_JUSTIFIED_SPACE && (isLeader(before) || isLeader(word))) ||
        (gap < WIDEST_JUSTIFIED_SPACE &&
          ((run?.length === 1 &&
            (isMarker(run[0] as PlacedWord) ||
              (follows && isDieResult(before) && isLongWord(word) && row.words.length > at + 2))) ||
            (follows && /\p{L}{2}/u.test(word.text + before.text) && !isColumnEdge(index, word))));
      if (run && joins && !word.angle && !before?.angle) run.push(word);
      else runs.push([word]);
    });
    return runs.map(rowOf);
  });
}

/** The runs are in the order that `wordRunsOf` gives. */
export function textBlocksOf(runs: WordRow[]): TextBlock[] {
  const blocks: WordRow[][] = [];
  let open: WordRow[][] = [];
  for (const run of runs) {
    open = open.filter((block) => run.y - (block.at(-1) as WordRow).y < (block.at(-1) as WordRow).size * 1.7);
    const block = open.find((each) => {
      const last = each.at(-1) as WordRow;
      return last.y < run.top && Math.abs(last.size - run.size) < run.size * 0.12 && overlapX(last, run) > 0;
    });
    if (block) block.push(run);
    else {
      blocks.push([run]);
      open.push(blocks.at(-1) as WordRow[]);
    }
  }
  return blocks.map((own) => ({ ...boxAround(own), runs: own, size: (own[0] as WordRow).size }));
}

export const blockWords = ({ runs }: TextBlock): PlacedWord[] => runs.flatMap(({ words }) => words);

export function blockText({ runs }: TextBlock): string {
  return joinLines(runs.map(rowText)).text.replace(PICTURE_MARK, "").trim();
}
