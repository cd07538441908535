import {
  areaOf,
  boxAround,
  distance,
  heightOf,
  overlapX,
  overlapY,
  sharedArea,
  widthOf,
} from "#core/importer/boxes.ts";
import type { Box, Graphic } from "#core/importer/read/page.ts";
import type { WordRow } from "./model.ts";

export function reachesInto(text: Box, box: Box, size: number): boolean {
  return overlapX(text, box) > size * 1.2 && overlapY(text, box) > Math.min(size, heightOf(text)) * 0.5;
}

/** A box cut down until no text runs into it, each time on the side where it loses least. */
export function clearOf(source: Box, texts: Box[], size: number): Box {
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

/** Whether a graphic is there for the text's sake: the ground of a line or a heading, a divider, or a flourish beside a heading. */
function dressesText(graphic: Graphic, runs: WordRow[], textSize: number): boolean {
  const [width, height] = [widthOf(graphic), heightOf(graphic)];
  const near = runs.filter((run) => overlapY(run, graphic) > 0);
  const held = near.filter((run) => sharedArea(run, graphic) > areaOf(run) * 0.5);
  const tallest = held.reduce((most, { size }) => Math.max(most, size), textSize);
  const isStrip = held.length > 0 && height < tallest * (tallest > textSize * 1.5 ? 5 : 3.2) && width > height * 2.5;
  const isShading =
    graphic.kind === "rectangle" && held.reduce((sum, run) => sum + areaOf(run), 0) > areaOf(graphic) * 0.2;
  const isDivider =
    graphic.kind === "image" &&
    Math.min(width, height) < textSize * 3.5 &&
    Math.max(width / height, height / width) > 9;
  const isFlanked = (run: WordRow): boolean =>
    run.size > textSize * 1.15 &&
    height < run.size * 3 &&
    overlapY(run, graphic) > run.size * 0.6 &&
    distance(run, graphic) < run.size * 5;
  return isStrip || isShading || isDivider || (width > height * 1.7 && near.some(isFlanked));
}

/**
 * The graphics that may be parts of pictures, less any blank edge that lies under the text. One that much of the text
 * lies on is a background.
 */
export function drawingsAmong(graphics: Graphic[], runs: WordRow[], body: Box[], textSize: number): Graphic[] {
  return graphics.flatMap((graphic) => {
    if (graphic.fill === "#ffffff" || dressesText(graphic, runs, textSize)) return [];
    const clear = clearOf(graphic, body, textSize);
    return sharedArea(clear, graphic) >= areaOf(graphic) * (graphic.kind === "image" ? 0.7 : 0.9)
      ? [{ ...graphic, ...clear }]
      : [];
  });
}
