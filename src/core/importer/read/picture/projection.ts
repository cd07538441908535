import { blankGrey, type Grey } from "./grey.ts";

export interface Point {
  x: number;
  y: number;
}

/** A 3 by 3 matrix, row after row, that takes the points of one picture of a page to those of another. */
export type Projection = [number, number, number, number, number, number, number, number, number];

/** Clockwise from the top left. */
export type Corners = [Point, Point, Point, Point];

export const shift = (x: number, y: number): Projection => [1, 0, x, 0, 1, y, 0, 0, 1];
export const stretch = (x: number, y = x): Projection => [x, 0, 0, 0, y, 0, 0, 0, 1];

/** Clockwise about the top left corner. */
export function turn(radians: number): Projection {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  return [cos, -sin, 0, sin, cos, 0, 0, 0, 1];
}

/** One projection that does these in their order. */
export function chain(...steps: Projection[]): Projection {
  return steps.reduce(
    (done, step) =>
      done.map((_, at) =>
        [0, 1, 2].reduce(
          (sum, each) => sum + (step[at - (at % 3) + each] as number) * (done[each * 3 + (at % 3)] as number),
          0,
        ),
      ) as Projection,
  );
}

/** Takes the corners of a square with sides of 1 to these corners. */
export function ontoCorners([a, b, c, d]: Corners): Projection {
  const excess = { x: a.x - b.x + c.x - d.x, y: a.y - b.y + c.y - d.y };
  const divisor = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
  const g = (excess.x * (d.y - c.y) - (d.x - c.x) * excess.y) / divisor;
  const h = ((b.x - c.x) * excess.y - excess.x * (b.y - c.y)) / divisor;
  return [b.x - a.x + g * b.x, d.x - a.x + h * d.x, a.x, b.y - a.y + g * b.y, d.y - a.y + h * d.y, a.y, g, h, 1];
}

export function project([a, b, c, d, e, f, g, h, i]: Projection, { x, y }: Point): Point {
  const depth = g * x + h * y + i;
  return { x: (a * x + b * y + c) / depth, y: (d * x + e * y + f) / depth };
}

/** A picture of this size, each of whose pixels is taken from where `toSource` sends it. */
export function warped(source: Grey, toSource: Projection, width: number, height: number): Grey {
  const [a, b, c, d, e, f, g, h, i] = chain(shift(0.5, 0.5), toSource, shift(-0.5, -0.5));
  const result = blankGrey(width, height);
  const [from, to, stride] = [source.pixels, result.pixels, source.width];
  const [lastX, lastY] = [source.width - 1.001, source.height - 1.001];
  for (let row = 0, at = 0; row < height; row++) {
    for (let column = 0; column < width; column++, at++) {
      const nearness = 1 / (g * column + h * row + i);
      const x = Math.max(0, Math.min(lastX, (a * column + b * row + c) * nearness));
      const y = Math.max(0, Math.min(lastY, (d * column + e * row + f) * nearness));
      const corner = (y | 0) * stride + (x | 0);
      const across = x - (x | 0);
      const upper = (from[corner] as number) * (1 - across) + (from[corner + 1] as number) * across;
      const lower = (from[corner + stride] as number) * (1 - across) + (from[corner + stride + 1] as number) * across;
      to[at] = upper + (lower - upper) * (y - (y | 0)) + 0.5;
    }
  }
  return result;
}
