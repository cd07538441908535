import { boxAround, heightOf, middleX, middleY, overlapY, widthOf } from "#core/importer/boxes.ts";
import { endsSentence, startsLower } from "#core/importer/line.ts";
import type { Box } from "#core/importer/read/page.ts";
import { groupBy } from "#core/text/group.ts";
import { partition, usualSize } from "./geometry.ts";
import type { Inset, WordRow } from "./model.ts";
import { isLevel } from "./rows.ts";
import { isProse } from "./runs.ts";

/** What a column holds. */
export type ColumnItem = WordRow | Inset;

/** The items on both sides of a strip of white that runs down through `x`, and the pictures and boxes astride it. */
interface Band {
  x: number;
  left: ColumnItem[];
  right: ColumnItem[];
  astride: ColumnItem[];
}

const MOST_EDGES = 10;
const DEEPEST_CUT = 24;

export const isRun = (item: ColumnItem): item is WordRow => "words" in item;
const isText = (item: ColumnItem): boolean => isRun(item) || item.kind !== "picture";
const orderOf = (run: WordRow): number => run.words[0]?.order ?? 0;
const byTop = (first: Box, second: Box): number => first.top - second.top;
const itemsOf = ({ left, right, astride }: Band): ColumnItem[] => [...left, ...right, ...astride];

/** How many lines of running text an item is worth. */
function proseIn(item: ColumnItem): number {
  return isRun(item) ? Number(isProse(item)) : item.kind === "picture" ? 0 : Math.max(2, item.lines.length);
}

/** Gutters are looked for just outside the edges that most lines share. */
function likelyGutters(items: ColumnItem[]): number[] {
  const all = boxAround(items);
  const best = (edgeOf: (item: ColumnItem) => number): number[] =>
    [...groupBy(items.filter(isText), edgeOf)]
      .filter(([edge]) => edge > all.left + 10 && edge < all.right - 10)
      .map(([edge, own]) => [edge, own.reduce((sum, item) => sum + proseIn(item) + 0.2, 0)] as const)
      .sort((first, second) => second[1] - first[1])
      .slice(0, MOST_EDGES)
      .map(([edge]) => edge);
  return [...best(({ left }) => Math.floor(left / 2) * 2 - 3), ...best(({ right }) => Math.ceil(right / 2) * 2 + 3)];
}

function bandOf(items: ColumnItem[], x: number): Band {
  const band: Band = { x, left: [], right: [], astride: [] };
  for (const item of items) {
    const share = (x - item.left) / widthOf(item);
    band[share > 0.75 ? "left" : share < 0.25 ? "right" : "astride"].push(item);
  }
  return band;
}

/** The stretches between the lines that cross `x`. The items are sorted by their middles. */
function bandsAt(items: ColumnItem[], x: number): Band[] {
  const stretches: ColumnItem[][] = [[]];
  let blockedTo = -Infinity;
  for (const item of items) {
    if (isRun(item) && item.left < x && item.right > x) {
      blockedTo = item.bottom;
      const open = stretches.pop() ?? [];
      stretches.push(
        open.filter((other) => !isRun(other) || !isLevel(other, item)),
        [],
      );
    } else if (!isRun(item) || middleY(item) > blockedTo) stretches.at(-1)?.push(item);
  }
  return stretches.filter(({ length }) => length > 1).map((stretch) => bandOf(stretch, x));
}

/** Of the runs on one baseline, only the one next to the gutter tells what kind of gutter it is. */
function facing(items: ColumnItem[], x: number): ColumnItem[] {
  const [runs, insets] = partition(items, isRun) as [WordRow[], Inset[]];
  const nearest: WordRow[] = [];
  for (const run of runs.toSorted((first, second) => first.y - second.y)) {
    const last = nearest.at(-1);
    if (!last || !isLevel(last, run)) nearest.push(run);
    else if (Math.abs(middleX(run) - x) < Math.abs(middleX(last) - x)) nearest[nearest.length - 1] = run;
  }
  return [...nearest, ...insets];
}

/** How often the drawing comes back from the right side to the left: once for each row of a table. */
function returns({ left, right }: Pick<Band, "left" | "right">): number {
  const drawn = [
    ...left.filter(isRun).map((run) => ({ order: orderOf(run), isLeft: true })),
    ...right.filter(isRun).map((run) => ({ order: orderOf(run), isLeft: false })),
  ].sort((first, second) => first.order - second.order);
  return drawn.filter(({ isLeft }, index) => isLeft && drawn[index - 1]?.isLeft === false).length;
}

const textOf = ({ words }: WordRow): string => words.map(({ text }) => text).join(" ");

/** The runs that may begin a cell, since they do not carry on the sentence of the run above. */
function openings(runs: WordRow[]): WordRow[] {
  return runs.filter((run, index) => {
    const above = runs[index - 1];
    if (!above || run.y - above.y > run.size * 1.6) return true;
    return !startsLower(textOf(run)) && (!isProse(above) || endsSentence(textOf(above)));
  });
}

/** In a table, what begins on one side of a gap begins on the other too. */
function pairedShare(labels: WordRow[], others: WordRow[]): number {
  const [starts, otherStarts] = [openings(labels), openings(others)];
  const reach = boxAround(others);
  const beside = starts.filter((start) => overlapY(start, reach) > 0);
  return beside.filter((start) => otherStarts.some((other) => isLevel(start, other))).length / (beside.length || 1);
}

/** How sure it is that a band's sides are read one after the other. It is zero where they are the cells of a table. */
function strengthOf(band: Band): number {
  const [left, right] = [facing(band.left, band.x), facing(band.right, band.x)];
  const [leftText, rightText] = [left.filter(isText), right.filter(isText)];
  if (leftText.length === 0 || rightText.length === 0) return 0;
  if (overlapY(boxAround(leftText), boxAround(rightText)) <= 0 && overlapY(boxAround(left), boxAround(right)) <= 0)
    return 0;
  const [leftRuns, rightRuns] = [left.filter(isRun), right.filter(isRun)];
  const [leftProse = 0, rightProse = 0] = [left, right].map((side) =>
    side.reduce((sum, item) => sum + proseIn(item), 0),
  );
  const comesBack = returns(band);
  if (Math.min(leftProse / leftText.length, rightProse / rightText.length) >= 0.25) {
    const isTable =
      returns({ left: leftRuns.filter(isProse), right: rightRuns.filter(isProse) }) >=
        Math.max(2, openings(leftRuns).length * 0.5) &&
      Math.min(pairedShare(leftRuns, rightRuns), pairedShare(rightRuns, leftRuns)) > 0.8 &&
      leftRuns.length <= openings(leftRuns).length * 6 &&
      (comesBack < leftRuns.length * 0.8 || openings(leftRuns).length > leftRuns.length * 0.8);
    if (isTable || (leftProse + rightProse < 3 && comesBack > 0)) return 0;
    return 1000 + Math.min(leftProse, rightProse) * 10 + leftText.length + rightText.length;
  }
  const [labels, others] = leftProse < rightProse ? [leftRuns, rightRuns] : [rightRuns, leftRuns];
  const level = labels.filter((label) => others.some((other) => isLevel(label, other))).length;
  const isDrawnApart = comesBack < Math.min(openings(labels).length * 0.3, 3);
  const mostProse = Math.max(leftProse, rightProse);
  const flowsPast = mostProse >= 3 && pairedShare(labels, others) < (isDrawnApart ? 0.7 : 0.25);
  const isDrawnByLines = comesBack > Math.max(level * 0.8, others.length * 0.6);
  const isMargin = widthOf(boxAround(leftProse < rightProse ? band.left : band.right)) < (others[0]?.size ?? 0) * 6;
  if (flowsPast && (isDrawnApart || isDrawnByLines) && !isMargin && labels.length + Math.min(leftProse, rightProse) > 1)
    return 500 + mostProse;
  const isWrapped = (runs: WordRow[]): boolean =>
    runs.filter((run) => startsLower(textOf(run))).length * 3 >= runs.length &&
    runs.length > 1 &&
    runs.some(({ words }) => words.length > 2);
  if (comesBack === 0 && isWrapped(labels) && isWrapped(others)) return labels.length + others.length;
  const areUnrelated = isDrawnApart && Math.min(labels.length, others.length) > 3 && level < labels.length * 0.5;
  return areUnrelated ? labels.length : 0;
}

/** Groups of items with white across the whole band between them. */
function slabsOf(items: ColumnItem[], size: number): ColumnItem[][] {
  const slabs: ColumnItem[][] = [];
  let bottom = -Infinity;
  for (const item of items.toSorted(byTop)) {
    if (item.top - bottom > size * 0.55) slabs.push([]);
    slabs.at(-1)?.push(item);
    bottom = Math.max(bottom, item.bottom);
  }
  return slabs;
}

/** A table across the page may happen to have a gap where the columns above it have their gutter. */
function isWideTable(slab: ColumnItem[], x: number, isDrawnByColumns: boolean): boolean {
  const { left, right } = bandOf(slab, x);
  const [leftRuns, rightRuns] = [facing(left, x).filter(isRun), facing(right, x).filter(isRun)];
  const pairs = leftRuns.flatMap((run) =>
    rightRuns.filter((other) => isLevel(run, other)).map((other) => [run, other] as const),
  );
  const isDrawnAcross = pairs.every(([run, other]) => orderOf(other) === (run.words.at(-1)?.order ?? 0) + 1);
  if (pairs.length === 1) return isDrawnByColumns && isDrawnAcross && slab.length > 2 && !slab.some(proseIn);
  if (pairs.length === 0 || pairs.filter((pair) => pair.every(isProse)).length * 2 > pairs.length) return false;
  if (isDrawnByColumns)
    return returns({ left, right }) >= Math.max(1, pairs.length * 0.4) && left.length + right.length > pairs.length * 2;
  return slab.length > pairs.length * 3 && !slab.some(proseIn);
}

/** Whether new columns begin below a white stripe, as they do under a heading or a picture that spans both. */
function startsAnew(above: ColumnItem[], slab: ColumnItem[], below: ColumnItem[], x: number, size: number): boolean {
  const [upper, lower] = [bandOf(above, x), bandOf([...slab, ...below], x)];
  const [upperLeft, upperRight] = [upper.left.filter(isRun), upper.right.filter(isRun)];
  const [lowerLeft, lowerRight] = [lower.left.filter(isRun), lower.right.filter(isRun)];
  const [first] = slab as [ColumnItem];
  const isSpanned =
    !slab.some(isRun) && bandOf(slab, x).astride.some((item) => widthOf(item) > widthOf(boxAround(above)) * 0.8);
  const [leftEnd, nextLeft] = [upperLeft.at(-1), lowerLeft[0]];
  const stripe = first.top - boxAround(above).bottom;
  // Short lines above the columns may be the last of a paragraph or a table that spans them.
  if (upper.right.length === 0) return isSpanned || stripe > size * 1.2;
  if (!leftEnd || !nextLeft || upperRight.length === 0) return isSpanned;
  const rightEnd = upperRight.at(-1) as WordRow;
  const isDrawnInOrder = returns(upper) === 0 && upperLeft.length > 1;
  if (isDrawnInOrder && orderOf(leftEnd) < orderOf(nextLeft) && orderOf(nextLeft) < orderOf(upperRight[0] as WordRow))
    return false;
  if (isSpanned) return true;

  if (
    startsLower(textOf(nextLeft)) ||
    (lowerRight[0] && startsLower(textOf(lowerRight[0])) && !endsSentence(textOf(rightEnd)))
  )
    return false;
  const isHeading = isRun(first) && first.size > size * 1.12;
  if (
    isDrawnInOrder &&
    orderOf(leftEnd) < orderOf(rightEnd) &&
    orderOf(rightEnd) < orderOf(nextLeft) &&
    stripe > size * 0.8
  )
    return true;
  if (!isHeading || first !== nextLeft || lowerRight.some((run) => overlapY(run, first) > 0)) return false;
  // Columns end level above a heading that spans them, or begin level below it.
  const [left, right] = [lowerLeft[1], lowerRight[0]];
  return left && right ? Math.abs(left.y - right.y) < size * 1.5 : Math.abs(leftEnd.y - rightEnd.y) < size * 6;
}

/** Cuts a band where its columns end and others begin. */
function sectionsOf(band: Band, size: number): Band[] {
  const { x } = band;
  const slabs = slabsOf(itemsOf(band), size);
  const prose = { left: band.left.filter(proseIn), right: band.right.filter(proseIn) };
  // A scan is read line by line, and comes back only as often as its shorter column has lines.
  const isDrawnByColumns = returns(prose) < Math.min(prose.left.length * 0.4, Math.max(3, prose.right.length * 0.6));
  const sections: ColumnItem[][] = [[]];
  slabs.forEach((slab, index) => {
    const open = sections.at(-1) as ColumnItem[];
    if (slabs.length > 1 && isWideTable(slab, x, isDrawnByColumns)) sections.push([]);
    else if (open.length > 0 && startsAnew(open, slab, slabs.slice(index + 1, index + 4).flat(), x, size))
      sections.push([...slab]);
    else open.push(...slab);
  });
  return sections.map((section) => bandOf(section, x));
}

function bestBand(items: ColumnItem[]): Band | undefined {
  const size = usualSize(items.filter(isRun).flatMap(({ words }) => words)) || 10;
  const sorted = items.toSorted((first, second) => middleY(first) - middleY(second));
  const strongest = (bands: Band[]): Band[] =>
    bands
      .map((band) => ({ band, strength: strengthOf(band) }))
      .filter(({ strength }) => strength > 0)
      .sort((first, second) => second.strength - first.strength)
      .map(({ band }) => band);
  for (const band of strongest(likelyGutters(items).flatMap((x) => bandsAt(sorted, x)))) {
    const [section] = strongest(sectionsOf(band, size));
    if (section) return section;
  }
  return undefined;
}

/** Cuts a region into single columns, again and again, and gives them in the order of reading. */
export function columnsOf(items: ColumnItem[], depth = 0): ColumnItem[][] {
  const band = items.length > 1 && depth < DEEPEST_CUT ? bestBand(items) : undefined;
  if (!band) return items.length > 0 ? [items] : [];
  const sides = new Set([...band.left, ...band.right]);
  const reach = boxAround([...sides].filter(isText));
  // A picture or box in the middle of the columns is read after them.
  const [above, below] = partition(
    items.filter((item) => !sides.has(item)),
    (item) => (isRun(item) ? middleY(item) < middleY(reach) : item.top + heightOf(item) * 0.4 < reach.top),
  );
  return [above, band.left, band.right, below].flatMap((part) => columnsOf(part, depth + 1));
}
