import { boxAround, boxesMeet, grown, heightOf, widthOf } from "#core/importer/boxes.ts";
import type { Box, Graphic } from "#core/importer/read/page.ts";
import { type Blot, blotsOf, forEachRun } from "./blots.ts";
import { blankGrey, type Grey, histogram, WHITE } from "./grey.ts";
import type { Levelling } from "./level.ts";
import type { ScanLine, Segments } from "./segment.ts";

/** Where some of a page's ink lies, on a grid of squares. A square with ink in it is black. */
export interface InkMap extends Grey {
  side: number;
}

export function inkMap(blots: Blot[], page: { width: number; height: number }, side: number): InkMap {
  const map = blankGrey(Math.ceil(page.width / side), Math.ceil(page.height / side));
  map.pixels.fill(WHITE);
  for (const blot of blots)
    forEachRun(blot, (y, from, to) => {
      const row = Math.floor(y / side) * map.width;
      map.pixels.fill(0, row + Math.floor(from / side), row + Math.ceil(to / side));
    });
  return { ...map, side };
}

function scaled({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left * by, top: top * by, right: right * by, bottom: bottom * by };
}

export function hasInk(map: InkMap, box: Box): boolean {
  return (histogram(map, scaled(box, 1 / map.side))[0] ?? 0) > 0;
}

/** In heights of a small letter. */
const SMALLEST_DRAWING = 4;
const PANEL_FILL = "#333333";

/** Too large to be a letter's part or a speck. */
export function isLarge(blot: Blot, letter: number): boolean {
  const [width, height] = [widthOf(blot), heightOf(blot)];
  return (Math.min(width, height) > letter * 3 && blot.area > letter ** 2 * 8) || height > letter * 9;
}

/**
 * The boxes of the pictures that ink outside the lines makes up. What runs along the picture's edge is the table, a
 * gutter's shadow or a border, and a hollow box is a frame round text.
 */
function drawingBoxes(blots: Blot[], lines: Box[], page: Levelling): Box[] {
  const map = inkMap(blots, page, page.letter);
  return blotsOf(map, 1)
    .filter((patch) => {
      const [width, height] = [widthOf(patch), heightOf(patch)];
      const isAtEdge = Math.min(patch.left, patch.top, map.width - patch.right, map.height - patch.bottom) <= 1;
      const share = patch.area / (width * height);
      const isBorder = isAtEdge && (share < 0.5 || Math.max(width / height, height / width) > 3);
      const isFrame =
        share < 0.5 &&
        lines.some((line) => boxesMeet(line, scaled(grown(patch, -1), map.side)) && widthOf(line) > page.letter * 10);
      return Math.min(width, height) >= SMALLEST_DRAWING && !isBorder && !isFrame;
    })
    .map((patch) => scaled(patch, map.side));
}

/** The dark grounds of light text, and the pictures that all other ink makes up. */
export function graphicsOf(segments: Segments, text: ScanLine[], page: Levelling): Graphic[] {
  const { letter } = page;
  const grounds = [...new Set(text.flatMap(({ panel }) => panel ?? []))].map((panel) => ({
    panel,
    box: grown(boxAround(text.filter((line) => line.panel === panel)), letter / 2),
  }));
  const inText = new Set([...text.flatMap(({ letters }) => letters), ...grounds.map(({ panel }) => panel)]);
  const loose = [...segments.rest, ...segments.lines.flatMap(({ letters, panel }) => (panel ? [] : letters))].filter(
    (blot) => !inText.has(blot) && blot.area > (letter / 4) ** 2 && !grounds.some(({ box }) => boxesMeet(box, blot)),
  );
  // A panel with little text on it is a picture with a title or labels.
  const illustrated = grounds
    .filter(({ panel, box }) => widthOf(box) * heightOf(box) < panel.area * 0.25)
    .map(({ panel }) => panel);
  const panels = inkMap(
    grounds.map(({ panel }) => panel),
    page,
    letter,
  );
  const isFringe = (box: Box): boolean =>
    widthOf(box) * heightOf(box) < (letter * 12) ** 2 && hasInk(panels, grown(box, letter * 2));
  return [
    ...grounds.map(({ box }): Graphic => ({ ...box, kind: "rectangle", fill: PANEL_FILL })),
    ...drawingBoxes([...loose, ...illustrated], text, page)
      .filter((box) => !isFringe(box))
      .map((box): Graphic => ({ ...box, kind: "image" })),
  ];
}
