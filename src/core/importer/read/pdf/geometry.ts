import type { Box } from "#core/importer/read/page.ts";

export type Matrix = [number, number, number, number, number, number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
export const UNIT_SQUARE = [0, 0, 1, 1];

export function multiply(matrix: Matrix, by: ArrayLike<number>): Matrix {
  const [a, b, c, d, e, f] = matrix;
  const { 0: g = 1, 1: h = 0, 2: i = 0, 3: j = 1, 4: k = 0, 5: l = 0 } = by;
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function isUpright([a, b, c, d]: Matrix): boolean {
  return Math.min(Math.abs(b) + Math.abs(c), Math.abs(a) + Math.abs(d)) < Math.hypot(a, b, c, d) * 0.001;
}

/** The box round a rectangle, given as a PDF gives it, once the matrix has placed it. */
export function placed(rectangle: ArrayLike<number>, [a, b, c, d, e, f]: Matrix): Box {
  const { 0: x0 = 0, 1: y0 = 0, 2: x1 = 0, 3: y1 = 0 } = rectangle;
  return {
    left: e + Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1),
    top: f + Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1),
    right: e + Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1),
    bottom: f + Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1),
  };
}

export function boxOfBoth(one: Box, other: Box): Box {
  return {
    left: Math.min(one.left, other.left),
    top: Math.min(one.top, other.top),
    right: Math.max(one.right, other.right),
    bottom: Math.max(one.bottom, other.bottom),
  };
}

/** Finds the boxes at a point without looking through all of a page's. */
export class BoxGrid<Item extends Box> {
  private static readonly CELLS = 16;
  private readonly cells: Item[][] = Array.from({ length: BoxGrid.CELLS ** 2 }, () => []);
  private readonly page: Box;

  constructor(page: Box, items: Item[]) {
    this.page = page;
    for (const item of items)
      for (let row = this.row(item.top); row <= this.row(item.bottom); row++)
        for (let column = this.column(item.left); column <= this.column(item.right); column++)
          this.cells[row * BoxGrid.CELLS + column]?.push(item);
  }

  /** The items that may hold the point, in the order in which they were given. */
  near(x: number, y: number): Item[] {
    return this.cells[this.row(y) * BoxGrid.CELLS + this.column(x)] ?? [];
  }

  private row(y: number): number {
    return Math.max(0, Math.min(BoxGrid.CELLS - 1, Math.floor((y / this.page.bottom) * BoxGrid.CELLS)));
  }

  private column(x: number): number {
    return Math.max(0, Math.min(BoxGrid.CELLS - 1, Math.floor((x / this.page.right) * BoxGrid.CELLS)));
  }
}
