import {
  areaOf,
  boxAround,
  distance,
  encloses,
  heightOf,
  holdsMiddle,
  sharedArea,
  widthOf,
} from "#core/importer/boxes.ts";
import type { Box, Graphic } from "#core/importer/read/page.ts";
import { type Cluster, clustersOf } from "./clusters.ts";
import { clearOf, drawingsAmong, reachesInto } from "./drawings.ts";
import { acrossBox, downBox, partition } from "./geometry.ts";
import { bodyTest, isCaption, withLabels } from "./labels.ts";
import type { Inset, PageContext, Region, WordRow } from "./model.ts";
import { pictureInset } from "./picture-inset.ts";
import { blockText, blockWords, type TextBlock, textBlocksOf } from "./runs.ts";

interface Diagram extends Box {
  graphics: Graphic[];
  labels: TextBlock[];
}

/** In type sizes. Anything smaller that stands in no line of text is ornament. */
const SMALLEST_PICTURE = { long: 2.5, short: 1.2 };

function isPicture(cluster: Cluster<Graphic>, runs: WordRow[], textSize: number): boolean {
  const sides = [widthOf(cluster) / textSize, heightOf(cluster) / textSize];
  if (Math.max(...sides) < SMALLEST_PICTURE.long || Math.min(...sides) < SMALLEST_PICTURE.short) return false;
  const isFrame = (part: Graphic): boolean => part.kind === "rectangle" && runs.some((run) => holdsMiddle(part, run));
  return !cluster.parts.every(isFrame) || !runs.some((run) => holdsMiddle(cluster, run) && run.size > textSize * 0.93);
}

/** Without a label, a blot, a sliver, a vignette in the margin and a piece of a larger picture show nothing. */
function isOrnament(diagram: Diagram, all: Diagram[], typeArea: Box | undefined, textSize: number): boolean {
  if (diagram.labels.length > 0) return false;
  const isBlot = diagram.graphics.length < 3 && diagram.graphics.every(({ kind }) => kind === "shape");
  const isSmall = Math.max(widthOf(diagram), heightOf(diagram)) < textSize * 6;
  const isInMargin = !!typeArea && sharedArea(typeArea, diagram) < areaOf(diagram) * 0.7;
  const isPiece = all.some(
    (other) => areaOf(other) > areaOf(diagram) && sharedArea(other, diagram) > areaOf(diagram) * 0.4,
  );
  const isSliver = widthOf(diagram) > heightOf(diagram) * 8 && diagram.graphics.length < 3;
  return isBlot || isSliver || (isSmall && isInMargin) || isPiece;
}

/** Gathers a region's drawings, with their labels and captions, into pictures. It gives them, and the text that is left. */
export function findDiagrams(
  region: Region,
  runs: WordRow[],
  context: PageContext,
): { pictures: Inset[]; text: WordRow[] } {
  if (region.graphics.length === 0) return { pictures: [], text: runs };
  const { textSize } = context;
  const blocks = textBlocksOf(runs);
  const [body, others] = partition(blocks, bodyTest(runs, textSize));
  const isOnImage = (block: TextBlock): boolean =>
    region.graphics.some(
      (image) => image.kind === "image" && encloses(image, block, 2) && heightOf(image) > heightOf(block) * 6,
    );
  const headings = others.filter(
    (block) => block.size > textSize * 1.1 && /\p{L}{3}/u.test(blockText(block)) && !isOnImage(block),
  );
  const obstacles = [...body.flatMap((block) => block.runs), ...region.insets.filter(({ kind }) => kind !== "picture")];
  const isClear = (box: Box): boolean => !obstacles.some((other) => reachesInto(other, box, textSize));
  const mayJoin = (joined: Box, one: Box, other: Box): boolean =>
    encloses(one, other, 2) ||
    encloses(other, one, 2) ||
    (sharedArea(clearOf(joined, obstacles, textSize), joined) > areaOf(joined) * 0.88 &&
      (distance(one, other) <= 0 || !headings.some((heading) => holdsMiddle(joined, heading))));

  const loose = {
    blocks: new Set(others),
    strokes: new Set([...region.across.map(acrossBox), ...region.down.map(downBox)]),
  };
  const labelled = clustersOf(drawingsAmong(region.graphics, runs, obstacles, textSize), textSize * 1.5, mayJoin)
    .filter((cluster) => isPicture(cluster, runs, textSize))
    .sort((first, second) => areaOf(second) - areaOf(first))
    .map((cluster): Diagram => {
      const { box, labels } = withLabels(clearOf(cluster, obstacles, textSize), loose, isClear, textSize);
      return { ...box, labels, graphics: cluster.parts };
    });
  const diagrams = clustersOf(labelled, textSize, mayJoin).map(({ parts, ...box }): Diagram => {
    const enclosed = others.filter(
      (block) => encloses(box, block, 2) && !headings.includes(block) && loose.blocks.delete(block),
    );
    return {
      ...box,
      graphics: parts.flatMap(({ graphics }) => graphics),
      labels: [...parts.flatMap(({ labels }) => labels), ...enclosed],
    };
  });

  const text = new Set([...body, ...loose.blocks]);
  const typeArea = obstacles.length > 20 ? boxAround(runs) : undefined;
  const pictures = diagrams
    .filter((diagram) => !isOrnament(diagram, diagrams, typeArea, textSize))
    .map((diagram) => {
      const caption = blocks.find((block) => isCaption(block, diagram, textSize) && text.delete(block));
      return pictureInset(
        "diagram",
        boxAround([diagram]),
        diagram.labels.flatMap(blockWords),
        context,
        caption && blockText(caption),
      );
    });
  return { pictures, text: [...text].flatMap((block) => block.runs) };
}
