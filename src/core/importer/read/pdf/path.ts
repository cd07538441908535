import { encloses, grown, intersection, isVoid } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { boxOfBoth, type Matrix } from "./geometry.ts";
import type { Painting } from "./painting.ts";

/** In points: anything thicker is a shape and not a line. */
const THICKEST_STROKE = 3;
/** In points: how far from level or upright a straight side may end. */
const SLACK = 0.6;
/** A figure with more sides than this is a drawing, and none of them is a table's rule. */
const MOST_SIDES = 12;

/** One unbroken part of a path, in the page's coordinates. */
class Figure implements Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Its level and upright sides. */
  readonly sides: Box[] = [];
  slants = 0;
  curves = 0;
  readonly startX: number;
  readonly startY: number;
  x: number;
  y: number;

  constructor(x: number, y: number) {
    this.left = this.right = this.startX = this.x = x;
    this.top = this.bottom = this.startY = this.y = y;
  }

  include(x: number, y: number): void {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
    this.x = x;
    this.y = y;
  }

  lineTo(x: number, y: number): void {
    const width = Math.abs(x - this.x);
    const height = Math.abs(y - this.y);
    if (width + height < 0.01) return;
    if (Math.min(width, height) > Math.min(SLACK, (width + height) * 0.1) || this.sides.length > MOST_SIDES)
      this.slants++;
    else {
      const [left, top] = [Math.min(x, this.x), Math.min(y, this.y)];
      this.sides.push({ left, top, right: left + width, bottom: top + height });
    }
    this.include(x, y);
  }

  /** Its sides run along its box, all the way or up to rounded corners. */
  get isRectangle(): boolean {
    if (this.slants > 0 || this.curves > 8 || this.sides.length < (this.curves > 0 ? 2 : 4)) return false;
    const inside = grown(this, -SLACK);
    let length = 0;
    for (const side of this.sides) {
      if (!isVoid(intersection(side, inside))) return false;
      length += side.right - side.left + side.bottom - side.top;
    }
    return length >= (this.right - this.left + this.bottom - this.top) * (this.curves > 0 ? 0.9 : 1.9);
  }
}

/** How a path is painted. A pattern or a gradient has no colour. */
export interface Paint {
  fill?: { colour: string | undefined; isOpaque: boolean };
  line?: { colour: string | undefined; width: number; isDashed: boolean };
  clip: Box;
  order: number;
}

/** The path that a page is building, and what it amounts to once painted: strokes, rectangles or shapes. */
export class Path {
  private figures: Figure[] = [];

  moveTo([a, b, c, d, e, f]: Matrix, x: number, y: number): void {
    this.figures.push(new Figure(a * x + c * y + e, b * x + d * y + f));
  }

  lineTo([a, b, c, d, e, f]: Matrix, x: number, y: number): void {
    this.figures.at(-1)?.lineTo(a * x + c * y + e, b * x + d * y + f);
  }

  /** The curve is taken by its middle and its end, since its control points can lie far outside it. */
  curveTo([a, b, c, d, e, f]: Matrix, points: number[]): void {
    const figure = this.figures.at(-1);
    if (!figure) return;
    const { 0: x1 = 0, 1: y1 = 0, 2: x2 = 0, 3: y2 = 0, 4: x3 = x2, 5: y3 = y2 } = points;
    const x = (3 * (x1 + x2) + x3) / 7;
    const y = (3 * (y1 + y2) + y3) / 7;
    figure.include((figure.x + 7 * (a * x + c * y + e)) / 8, (figure.y + 7 * (b * x + d * y + f)) / 8);
    figure.include(a * x3 + c * y3 + e, b * x3 + d * y3 + f);
    figure.curves++;
  }

  close(): void {
    const figure = this.figures.at(-1);
    figure?.lineTo(figure.startX, figure.startY);
  }

  rectangle(matrix: Matrix, [x = 0, y = 0, width = 0, height = 0]: number[]): void {
    this.moveTo(matrix, x, y);
    this.lineTo(matrix, x + width, y);
    this.lineTo(matrix, x + width, y + height);
    this.lineTo(matrix, x, y + height);
    this.close();
  }

  /** The box that it leaves as a clip, and whether it leaves all of that box. */
  asClip(): { box: Box; isWhole: boolean } | undefined {
    const [first] = this.figures;
    if (!first) return undefined;
    this.close();
    const box = this.figures.reduce<Box>(boxOfBoth, first);
    return { box, isWhole: this.figures.length === 1 && first.curves === 0 && first.isRectangle };
  }

  /** Its box with a margin, which also allows for curves that bulge past their middles. */
  boxWithin(margin: number): Box | undefined {
    const box = this.figures.length > 0 ? this.figures.reduce<Box>(boxOfBoth, this.figures[0] as Box) : undefined;
    const hasCurves = this.figures.some(({ curves }) => curves > 0);
    return box && grown(box, margin + (hasCurves ? (box.right - box.left + box.bottom - box.top) / 4 : 0));
  }

  clear(): void {
    this.figures = [];
  }

  paint(painting: Painting, paint: Paint): void {
    const figures = this.figures.filter(({ sides, slants, curves }) => sides.length + slants + curves > 0);
    if (paint.fill) for (const figure of figures) figure.lineTo(figure.startX, figure.startY);
    const [outer, inner] = figures;
    if (paint.fill && figures.length === 2 && outer?.isRectangle && inner?.isRectangle) {
      // A frame is often filled as the space between two rectangles.
      const [large, small] = encloses(inner, outer) ? [inner, outer] : [outer, inner];
      if (encloses(large, small)) {
        const width = Math.min(small.left - large.left, THICKEST_STROKE);
        paintFigure(
          painting,
          large,
          { ...paint, fill: undefined, line: { ...paint.fill, width, isDashed: false } },
          true,
        );
        return;
      }
    }
    let last: Figure | undefined;
    for (const figure of figures) {
      // A figure inside the one before it is a hole in that one, as in the letter O.
      if (paint.fill && last && !last.isRectangle && encloses(last, figure)) continue;
      last = figure;
      paintFigure(painting, figure, paint, figures.length === 1);
    }
  }
}

function paintStroke(painting: Painting, side: Box, thickness: number, paint: Paint, isPlain: boolean): void {
  const isAcross = side.right - side.left > side.bottom - side.top;
  const { left, top, right, bottom } = intersection(side, grown(paint.clip, thickness / 2));
  if (isVoid({ left, top, right, bottom })) return;
  const { colour } = paint.line ?? paint.fill ?? {};
  const { order } = paint;
  if (isAcross)
    painting.across.push({ at: (top + bottom) / 2, from: left, to: right, thickness, colour, order, isPlain });
  else painting.down.push({ at: (left + right) / 2, from: top, to: bottom, thickness, colour, order, isPlain });
}

function paintFigure(painting: Painting, figure: Figure, paint: Paint, isAlone: boolean): void {
  const { fill, line, clip, order } = paint;
  const lineWidth = line?.width ?? 0;
  const isStraight = figure.slants + figure.curves === 0;
  const shown = intersection(figure, clip);
  // A large rectangle that a thin clip cuts down is a line too.
  const { left, top, right, bottom } = fill && isStraight && !isVoid(shown) ? shown : figure;
  const [short, long] = [Math.min(right - left, bottom - top), Math.max(right - left, bottom - top)];
  const isBar = isStraight || (figure.sides.length >= 2 && figure.slants + figure.curves <= 4) || short < SLACK;
  if (isBar && short + lineWidth <= THICKEST_STROKE && long > Math.max(short * 1.5, 1)) {
    paintStroke(painting, figure, short + lineWidth, paint, !line?.isDashed);
    return;
  }
  const { isRectangle } = figure;
  const isThickLine = isStraight && figure.sides.length === 1;
  if (line && !isThickLine && (isRectangle || isStraight)) {
    for (const side of figure.sides) paintStroke(painting, side, lineWidth, paint, false);
    if (!isRectangle && !fill && figure.sides.length <= 3) return;
  }
  const box = intersection(isRectangle || !line ? figure : grown(figure, lineWidth / 2), clip);
  if (isVoid(box)) return;
  painting.graphics.push({
    left: box.left,
    top: box.top,
    right: box.right,
    bottom: box.bottom,
    kind: isRectangle || isThickLine ? "rectangle" : "shape",
    fill: isThickLine ? line?.colour : fill?.colour,
    order,
    isOpaque: isAlone && isRectangle && figure.curves === 0 && fill?.isOpaque === true,
  });
}
