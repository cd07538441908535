import { groupLines } from "#core/importer/line.ts";
import { PICTURE_MARK } from "#core/importer/picture-marks.ts";
import type { Box, Graphic } from "#core/importer/read/page.ts";
import { joinLines } from "#core/importer/structure/join-lines.ts";
import { leadingSections } from "#core/importer/structure/section-numbers.ts";
import { BOLD, ITALIC, styled } from "#core/importer/styled.ts";
import { type Cluster, clustersOf } from "./clusters.ts";
import {
  acrossBox,
  areaOf,
  boxAround,
  distance,
  downBox,
  encloses,
  grown,
  heightOf,
  holdsMiddle,
  middleX,
  middleY,
  overlapX,
  overlapY,
  partition,
  sharedArea,
  widthOf,
} from "./geometry.ts";
import type { Inset, PageContext, PlacedWord, Region, WordRow } from "./model.ts";
import { rowText } from "./rows.ts";
import { isMarker, isProse, runsOf, type TextBlock, textBlocksOf } from "./runs.ts";

/** In type sizes. Anything smaller that stands in no line of text is ornament. */
const SMALLEST_PICTURE = 2.5;
const CAPTION =
  /^(?:fig(?:ure)?|diagram|map|illustration|rys(?:unek)?|ryc|il(?:ustracja)?|schemat|mapa)\b\.? ?(?:\d|[A-Z]\b|:)/i;

const wordsIn = (blocks: TextBlock[]): PlacedWord[] => blocks.flatMap(({ runs }) => runs.flatMap(({ words }) => words));
const blockText = ({ runs }: TextBlock): string => joinLines(runs.map(rowText)).text.replace(PICTURE_MARK, "").trim();

/** A part of the page that is shown as it is printed. Its words are kept beside it, so that they can be found. */
export function pictureInset(
  kind: "diagram" | "table",
  box: Box,
  words: PlacedWord[],
  context: PageContext,
  caption?: string,
): Inset {
  const labels = textBlocksOf(runsOf(words)).map(blockText).filter(Boolean).join(" · ");
  const mark = context.addPicture({ kind, labels, caption }, grown(box, 2));
  return { ...box, kind: "picture", lines: [{ ...styled(mark), role: "picture", gap: 1, full: false, at: box }] };
}

/** Running text and headings never become a picture's labels. */
function isBody(block: TextBlock, textSize: number): boolean {
  const prose = block.runs.filter(isProse).length;
  const first = block.runs[0]?.words[0] as PlacedWord;
  if (block.size < textSize * 0.88) return prose > 4;
  const isListed = (block.runs[0]?.words.length ?? 0) > 1 && (isMarker(first) || !!leadingSections(first.text));
  const words = wordsIn([block]).filter(({ text }) => /^\p{Ll}/u.test(text)).length;
  const isSentence =
    block.size > textSize * 0.97 && (words > 5 || (words > 0 && /\p{Ll}[.:]$/u.test(blockText(block))));
  return prose > 0 || isListed || isSentence;
}

function reachesInto(text: Box, box: Box, size: number): boolean {
  return overlapX(text, box) > size * 1.2 && overlapY(text, box) > Math.min(size, heightOf(text)) * 0.5;
}

/** The runs that stand in rows of figures. A picture beside a table must not take its last column for labels. */
function inFigureRows(runs: WordRow[], textSize: number): Set<WordRow> {
  const chains = groupLines(
    runs.filter(({ size }) => size > textSize * 0.8),
    (run, chain) => {
      const last = chain.at(-1) as WordRow;
      return Math.abs(run.y - last.y) < 1 && run.size === last.size && run.left - last.right < run.size * 6;
    },
  ).filter(({ length }) => length > 2);
  const rows = chains.map((chain) => ({
    ...boxAround(chain),
    chain,
    figures: chain.filter(({ words }) => /\d/.test(words[0]?.text ?? "")).length,
  }));
  return new Set(
    rows.flatMap((row) =>
      rows.some(
        (other) =>
          other !== row &&
          distance(row, other) < textSize * 1.5 &&
          overlapX(row, other) > 0 &&
          row.figures + other.figures > 2,
      )
        ? row.chain
        : [],
    ),
  );
}

/** A box cut down until no line of text runs into it, each time on the side where it loses least. */
function clearOf(source: Box, texts: Box[], size: number): Box {
  let box = boxAround([source]);
  for (const text of texts) {
    if (!reachesInto(text, box, size)) continue;
    const sides = [
      { ...box, bottom: text.top - 2 },
      { ...box, top: text.bottom + 2 },
      { ...box, right: text.left - 2 },
      { ...box, left: text.right + 2 },
    ];
    box = sides.reduce((best, side) => (sharedArea(side, source) > sharedArea(best, source) ? side : best));
  }
  return box;
}

/** What is left of a graphic as a picture. Grounds of text and of headings, rules and flourishes leave nothing. */
function asDrawing(graphic: Graphic, runs: WordRow[], obstacles: Box[], textSize: number): Graphic[] {
  const [width, height] = [widthOf(graphic), heightOf(graphic)];
  const held = runs.filter((run) => sharedArea(run, graphic) > areaOf(run) * 0.5);
  const tallest = Math.max(textSize, ...held.map(({ size }) => size));
  const isStrip = held.length > 0 && height < tallest * (tallest > textSize * 1.5 ? 5 : 3.2) && width > height * 2.5;
  const isDivider =
    graphic.kind === "image" &&
    Math.min(width, height) < textSize * 3.5 &&
    Math.max(width / height, height / width) > 9;
  const isShading =
    graphic.kind === "rectangle" && held.reduce((sum, run) => sum + areaOf(run), 0) > areaOf(graphic) * 0.2;
  const flanksHeading =
    width > height * 1.7 &&
    runs.some(
      (run) =>
        run.size > textSize * 1.15 &&
        height < run.size * 3 &&
        overlapY(run, graphic) > run.size * 0.6 &&
        distance(run, graphic) < run.size * 2,
    );
  if (isStrip || isDivider || isShading || flanksHeading || graphic.fill === "#ffffff") return [];
  const clear = clearOf(graphic, obstacles, textSize);
  return sharedArea(clear, graphic) >= areaOf(graphic) * (graphic.kind === "image" ? 0.7 : 0.9)
    ? [{ ...graphic, ...clear }]
    : [];
}

function isCaption(block: TextBlock, picture: Box, textSize: number): boolean {
  const space = block.top - picture.bottom;
  if (space < -2 || space > textSize * 2 || block.runs.length > 4 || overlapX(block, picture) < widthOf(block) * 0.5)
    return false;
  if (CAPTION.test(blockText(block))) return true;
  const isItalic = wordsIn([block]).every(({ styles }) => styles.charCodeAt(0) & ITALIC);
  const isCentred = Math.abs(middleX(block) - middleX(picture)) < textSize && widthOf(block) < widthOf(picture);
  const isPlainLine =
    block.runs.length === 1 &&
    !wordsIn([block]).some(({ styles }) => styles.charCodeAt(0) & BOLD) &&
    block.left > picture.left + textSize;
  return (
    isCentred &&
    block.runs.length < 3 &&
    block.size <= textSize * 1.05 &&
    (isItalic || isPlainLine || block.size < textSize * 0.93)
  );
}

/** Lines and labels that touch a drawing belong to it, as long as it does not grow over the text. */
function withLabels(
  drawing: Box,
  loose: Set<TextBlock | Box>,
  isClear: (box: Box) => boolean,
  textSize: number,
): { box: Box; labels: TextBlock[] } {
  let box = boxAround([drawing]);
  const labels: TextBlock[] = [];
  for (let round = 0, size = -1; round < 4 && size !== loose.size; round++) {
    size = loose.size;
    for (const each of loose) {
      const label = "runs" in each ? each : undefined;
      const isSmall = label && (label.size < textSize * 0.93 || (round === 0 && blockText(label).length < 4));
      const isHeld =
        label && label.size > textSize * 1.1
          ? encloses(box, each) && heightOf(box) > heightOf(each) * 4
          : holdsMiddle(box, each);
      const isUnder =
        label &&
        label.size <= textSize * 1.05 &&
        label.top > middleY(box) &&
        overlapX(label, box) > widthOf(label) * 0.6;
      const reach =
        isSmall && label.size < textSize * 1.5
          ? textSize * 1.6
          : isUnder && round === 0
            ? textSize * 0.8
            : label
              ? -Infinity
              : 2;
      const joined = boxAround([box, each]);
      if (!(isHeld || distance(box, each) < reach) || !isClear(joined)) continue;
      if (label && !isHeld && isCaption(label, box, textSize) && isProse(label.runs[0] as WordRow)) continue;
      if (!label && areaOf(joined) > areaOf(box) * 2.5) continue;
      box = joined;
      loose.delete(each);
      if (label) labels.push(label);
    }
  }
  return { box, labels };
}

/** Gathers a region's drawings, with their labels and captions, into pictures. What is left of its graphics is ornament. */
export function withDiagrams(region: Region, context: PageContext): Region {
  const { textSize } = context;
  const runs = runsOf(region.words);
  const images = region.graphics.filter(({ kind }) => kind === "image");
  const blocks = textBlocksOf(runs);
  const tabular = inFigureRows(runs, textSize);
  const [bodyBlocks, others] = partition(
    blocks,
    (block) => isBody(block, textSize) || block.runs.some((run) => tabular.has(run)),
  );
  const body = bodyBlocks.flatMap((block) => block.runs);
  const headings = others.filter(
    (block) =>
      block.size > textSize * 1.1 &&
      /\p{L}{3}/u.test(blockText(block)) &&
      !images.some((image) => encloses(image, block) && heightOf(image) > heightOf(block) * 6),
  );
  const obstacles: Box[] = [...body, ...region.insets.filter(({ kind }) => kind !== "picture")];
  const isClear = (box: Box): boolean => !obstacles.some((other) => reachesInto(other, box, textSize));
  const trimmed = (box: Box): Box => clearOf(box, obstacles, textSize);
  const mayJoin = (joined: Box, one: Box, other: Box): boolean =>
    sharedArea(trimmed(joined), joined) > areaOf(joined) * 0.88 &&
    !headings.some((heading) => holdsMiddle(joined, heading) && distance(one, other) > 0);

  const drawings = region.graphics.flatMap((graphic) => asDrawing(graphic, runs, obstacles, textSize));
  const loose = new Set<TextBlock | Box>([...others, ...region.across.map(acrossBox), ...region.down.map(downBox)]);
  const pictures = clustersOf(drawings, textSize * 1.5, mayJoin)
    .filter((cluster) => Math.min(widthOf(cluster), heightOf(cluster)) > textSize * 1.2)
    .filter(
      (cluster) =>
        cluster.parts.some(({ kind }) => kind !== "rectangle") ||
        cluster.parts.some((part) => !runs.some((run) => holdsMiddle(part, run))) ||
        !runs.some((run) => holdsMiddle(cluster, run) && run.size > textSize * 0.93),
    )
    .sort((first, second) => areaOf(second) - areaOf(first))
    .filter((cluster) => Math.max(widthOf(cluster), heightOf(cluster)) > textSize * SMALLEST_PICTURE)
    .map((cluster) => {
      const { box, labels } = withLabels(trimmed(cluster), loose, isClear, textSize);
      // A blot or a swash with no label shows nothing.
      return {
        ...box,
        labels,
        isPlain: cluster.parts.length < 3 && cluster.parts.every(({ kind }) => kind === "shape"),
      };
    });

  const taken = new Set<PlacedWord>();
  const joined = clustersOf(pictures, textSize, mayJoin);
  const typeArea = boxAround(runs);
  const isInMargin = (box: Box): boolean =>
    body.length > 20 &&
    Math.max(widthOf(box), heightOf(box)) < textSize * 6 &&
    sharedArea(typeArea, box) < areaOf(box) * 0.7;
  const isScrap = (box: Cluster<{ labels: TextBlock[]; isPlain: boolean } & Box>): boolean =>
    box.parts.every(({ labels }) => labels.length === 0) &&
    (isInMargin(box) ||
      box.parts.every(({ isPlain }) => isPlain) ||
      joined.some((other) => areaOf(other) > areaOf(box) && sharedArea(other, box) > areaOf(box) * 0.4));
  const insets = joined
    .filter((box) => !isScrap(box))
    .map(({ parts, ...box }) => {
      const labels = [
        ...parts.flatMap((part) => part.labels),
        ...others.filter((block) => encloses(box, block) && !headings.includes(block) && loose.delete(block)),
      ];
      const caption = blocks.find(
        (block) =>
          (loose.has(block) || bodyBlocks.includes(block)) &&
          !taken.has(wordsIn([block])[0] as PlacedWord) &&
          isCaption(block, box, textSize),
      );
      if (caption) loose.delete(caption);
      for (const word of wordsIn(caption ? [...labels, caption] : labels)) taken.add(word);
      return pictureInset("diagram", box, wordsIn(labels), context, caption && blockText(caption));
    });
  return {
    ...region,
    words: region.words.filter((word) => !taken.has(word)),
    insets: [...region.insets, ...insets],
    graphics: [],
  };
}
