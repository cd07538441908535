import {
  areaOf,
  boxAround,
  distance,
  encloses,
  heightOf,
  holdsMiddle,
  middleX,
  middleY,
  overlapX,
  widthOf,
} from "#core/importer/boxes.ts";
import { groupLines } from "#core/importer/line.ts";
import type { Box } from "#core/importer/read/page.ts";
import { leadingSections } from "#core/importer/structure/section-numbers.ts";
import { BOLD, ITALIC } from "#core/importer/styled.ts";
import type { PlacedWord, WordRow } from "./model.ts";
import { blockText, blockWords, isMarker, isProse, type TextBlock } from "./runs.ts";

const CAPTION =
  /^(?:fig(?:ure)?|diagram|map|illustration|rys(?:unek)?|ryc|il(?:ustracja)?|schemat|mapa)\b\.? ?(?:\d|[A-Z]\b|:)/i;
/** Type below this share of the text's size is small. */
const SMALL = 0.93;
/** A label may be joined to its drawing by a line, and another label to that one. */
const MOST_ROUNDS = 4;

function isRunningText(block: TextBlock, textSize: number): boolean {
  const prose = block.runs.filter(isProse).length;
  if (block.size < textSize * 0.88) return prose > 4;
  const [first, second] = (block.runs[0] as WordRow).words as [PlacedWord, PlacedWord?];
  if (prose > 0 || (second && (isMarker(first) || leadingSections(first.text)))) return true;
  const lower = blockWords(block).filter(({ text }) => /^\p{Ll}/u.test(text)).length;
  return block.size > textSize * 0.97 && (lower > 5 || (lower > 0 && /\p{Ll}[.:]$/u.test(blockText(block))));
}

/** The runs that stand in rows of figures, one such row above another. */
function inFigureRows(runs: WordRow[], textSize: number): Set<WordRow> {
  const isNext = (run: WordRow, last: WordRow): boolean =>
    Math.abs(run.y - last.y) < 1 && run.size === last.size && run.left - last.right < run.size * 6;
  const rows = groupLines(
    runs.filter(({ size }) => size > textSize * 0.8),
    (run, chain) => isNext(run, chain.at(-1) as WordRow),
  )
    .filter(({ length }) => length > 2)
    .map((cells) => ({
      ...boxAround(cells),
      cells,
      figures: cells.filter(({ words }) => /\d/.test(words[0]?.text ?? "")).length,
    }));
  const hasNeighbour = (row: (typeof rows)[number]): boolean =>
    rows.some(
      (other) =>
        other !== row &&
        row.figures + other.figures > 2 &&
        distance(row, other) < textSize * 1.5 &&
        overlapX(row, other) > 0,
    );
  return new Set(rows.filter(hasNeighbour).flatMap(({ cells }) => cells));
}

/** Tells the blocks that never become a picture's labels: running text, lists, and the cells of a table. */
export function bodyTest(runs: WordRow[], textSize: number): (block: TextBlock) => boolean {
  const tabular = inFigureRows(runs, textSize);
  return (block) => isRunningText(block, textSize) || block.runs.some((run) => tabular.has(run));
}

export function isCaption(block: TextBlock, picture: Box, textSize: number): boolean {
  const space = block.top - picture.bottom;
  const isUnder = space >= -2 && space <= textSize * 2 && overlapX(block, picture) >= widthOf(block) * 0.5;
  if (!isUnder || block.runs.length > 4) return false;
  if (CAPTION.test(blockText(block))) return true;
  const isCentred = Math.abs(middleX(block) - middleX(picture)) < textSize && widthOf(block) < widthOf(picture);
  if (!isCentred || block.runs.length > 2 || block.size > textSize * 1.05) return false;
  const faces = blockWords(block).map(({ styles }) => styles.charCodeAt(0));
  const isPlainLine =
    block.runs.length === 1 && !faces.some((face) => face & BOLD) && block.left > picture.left + textSize;
  return isPlainLine || faces.every((face) => face & ITALIC) || block.size < textSize * SMALL;
}

/** Small type labels a drawing from further away. Type of the text's size must be a mere letter, or stand right under it. */
function isLabel(block: TextBlock, drawing: Box, textSize: number, isFirstRound: boolean): boolean {
  const isLarge = block.size > textSize * 1.1;
  if (isLarge ? encloses(drawing, block, 2) && heightOf(drawing) > heightOf(block) * 4 : holdsMiddle(drawing, block))
    return true;
  const space = distance(drawing, block) / textSize;
  if (space > 1.6 || block.runs.some(isProse)) return false;
  if (block.size < textSize * SMALL) return true;
  const isLetter = block.size < textSize * 1.5 && /^\P{Ll}{1,3}$|^.$/u.test(blockText(block));
  const isUnder =
    !isLarge && space < 0.8 && block.top > middleY(drawing) && overlapX(block, drawing) > widthOf(block) * 0.6;
  return isFirstRound && (isLetter || isUnder);
}

/** What stands loose on a page. A drawing takes from here what belongs to it. */
export interface LooseParts {
  blocks: Set<TextBlock>;
  strokes: Set<Box>;
}

/** Grows a drawing over the lines and labels that touch it, as long as it stays clear of the text. */
export function withLabels(
  drawing: Box,
  loose: LooseParts,
  isClear: (box: Box) => boolean,
  textSize: number,
): { box: Box; labels: TextBlock[] } {
  let box = drawing;
  const labels: TextBlock[] = [];
  const take = <Part extends Box>(part: Part, from: Set<Part>): boolean => {
    const joined = boxAround([box, part]);
    if (!isClear(joined)) return false;
    box = joined;
    return from.delete(part);
  };
  for (let round = 0, before: Box | undefined; round < MOST_ROUNDS && box !== before; round++) {
    before = box;
    for (const block of loose.blocks)
      if (isLabel(block, box, textSize, round === 0) && take(block, loose.blocks)) labels.push(block);
    for (const stroke of loose.strokes)
      if (distance(box, stroke) < 2 && areaOf(boxAround([box, stroke])) < areaOf(box) * 2.5)
        take(stroke, loose.strokes);
  }
  return { box, labels };
}
