import { blotsOf, forEachRun } from "./blots.ts";
import { type Grey, histogram, inverted, partingValue, pixelAt, shrunk } from "./grey.ts";
import type { Corners, Point } from "./projection.ts";

/** The paper is looked for in a picture of about this many pixels a side. */
const SKETCH_SIDE = 600;
const SMALLEST_SHARE = 0.2;
const SAMPLES = 20;
/** In pixels of the sketch. */
const EDGE_WIDTH = 3;

/** The paper ends sharply all along a true edge, which it does not at a shadow, a bend or the photo's own border. */
function isEdge(sketch: Grey, from: Point, to: Point): boolean {
  const scale = EDGE_WIDTH / Math.hypot(to.x - from.x, to.y - from.y);
  const inward = { x: (from.y - to.y) * scale, y: (to.x - from.x) * scale };
  let sharp = 0;
  for (let sample = 0.5; sample < SAMPLES; sample++) {
    const [x, y] = [from.x + ((to.x - from.x) * sample) / SAMPLES, from.y + ((to.y - from.y) * sample) / SAMPLES];
    if (pixelAt(sketch, x - inward.x, y - inward.y) < pixelAt(sketch, x + inward.x, y + inward.y) * 0.8) sharp++;
  }
  return sharp >= SAMPLES * 0.85;
}

/** The corners of a sheet that lies whole on something darker. */
export function paperCorners(grey: Grey): Corners | undefined {
  const side = Math.ceil(Math.max(grey.width, grey.height) / SKETCH_SIDE);
  const sketch = shrunk(grey, side);
  const negative = inverted(sketch);
  const [paper] = blotsOf(negative, partingValue(histogram(negative))).sort((a, b) => b.area - a.area);
  if (!paper || paper.area < sketch.pixels.length * SMALLEST_SHARE) return undefined;
  const outline: Point[] = [];
  forEachRun(paper, (y, from, to) => outline.push({ x: from, y }, { x: to - 1, y }));
  const farthest = (x: number, y: number): Point =>
    outline.reduce((best, point) => (point.x * x + point.y * y > best.x * x + best.y * y ? point : best));
  const corners: Corners = [farthest(-1, -1), farthest(1, -1), farthest(1, 1), farthest(-1, 1)];
  if (!corners.every((corner, index) => isEdge(sketch, corner, corners[(index + 1) % 4] as Point))) return undefined;
  return corners.map(({ x, y }) => ({ x: (x + 0.5) * side, y: (y + 0.5) * side })) as Corners;
}
