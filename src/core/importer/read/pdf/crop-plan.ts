import { areaOf, intersection } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { boxOfBoth } from "./geometry.ts";

/** In pixels to a point: 162 dpi for a diagram, and 360 for an icon. */
const [DIAGRAM_SCALE, ICON_SCALE] = [2.25, 5];
/** In points. */
const LARGEST_ICON = 48;
/** What it costs to go through a page once more, and what each operation adds, in pixels that could be filled instead. */
const [PASS_COST, OPERATION_COST] = [100_000, 500];

/** Boxes that are cut from one drawing of a part of the page. */
export interface CropGroup {
  part: Box;
  scale: number;
  boxes: Box[];
}

/** Boxes share a drawing, unless the paper between them would cost more than drawing the page again. */
export function planCrops(boxes: Box[], page: Box, operations: number): CropGroup[] {
  const groups: CropGroup[] = [];
  const cost = (part: Box, scale: number): number =>
    areaOf(part) * scale ** 2 + PASS_COST + operations * OPERATION_COST;
  for (const box of boxes) {
    const part = intersection(box, page);
    if (!(part.right > part.left && part.bottom > part.top)) continue;
    const scale = Math.max(part.right - part.left, part.bottom - part.top) > LARGEST_ICON ? DIAGRAM_SCALE : ICON_SCALE;
    const group = groups.find(
      (other) =>
        other.scale === scale && cost(boxOfBoth(other.part, part), scale) < cost(other.part, scale) + cost(part, scale),
    );
    if (group) Object.assign(group, { part: boxOfBoth(group.part, part), boxes: [...group.boxes, box] });
    else groups.push({ part, scale, boxes: [box] });
  }
  return groups;
}
