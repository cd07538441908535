import type { Page, Stroke, PageWord as Word } from "#core/importer/read/page.ts";
import { GREEN, RED, REMOVED, styled } from "#core/importer/styled.ts";

export type Drawing = Pick<Page, "words" | "across" | "down"> & { askew: Word[] };

export type Matrix = [number, number, number, number, number, number];

export function multiply([a, b, c, d, e, f]: Matrix, by: ArrayLike<number>): Matrix {
  const [g = 1, h = 0, i = 0, j = 1, k = 0, l = 0] = Array.from(by);
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function colourStyle(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  if (red > 130 && green < red * 0.42 && blue < red * 0.42) return RED;
  return green > 80 && green > red * 1.25 && green > blue * 1.25 ? GREEN : 0;
}

/** In points: anything thicker is a shape and not a line. */
const THICKEST_STROKE = 3;
const LARGEST_BULLET = 6;
/** More dots than this on a page belong to a picture. */
const MOST_BULLETS = 100;
/** In type sizes. */
const WIDEST_KERN = 0.15;
const MOST_POINTS = 40;
const PATH_POINTS = [1, 1, 3, 2, 0];
const [MOVE, LINE, CLOSE] = [0, 1, 4];

/** Gathers a page's glyphs into words and its paths into straight strokes. */
export class Pen {
  private readonly drawing: Drawing = { words: [], askew: [], across: [], down: [] };
  /** The middle of each UTF-16 unit of each word. */
  private readonly middles: number[][] = [];
  private readonly dots: { x: number; y: number }[] = [];
  private spaced = false;

  glyph(text: string, style: number, left: number, right: number, y: number, size: number, level: boolean): void {
    if (text.trim() === "") {
      this.spaced ||= text !== "";
      return;
    }
    const words = level ? this.drawing.words : this.drawing.askew;
    let word = words.at(-1);
    const adjoins =
      word &&
      (!level ||
        (Math.abs(y - word.y) < size * 0.1 &&
          left > word.right - size * 0.6 &&
          left < word.right + size * WIDEST_KERN));
    if (!word || !adjoins || this.spaced || (!level && Math.hypot(left - word.right, y - word.y) > size * 1.2)) {
      word = { text: "", styles: "", left, right, y, size, spaced: this.spaced };
      words.push(word);
      if (level) this.middles.push([]);
    }
    word.text += text;
    word.styles += String.fromCharCode(style).repeat(text.length);
    word.right = right;
    word.size = Math.max(word.size, size);
    if (level) for (let unit = 0; unit < text.length; unit++) this.middles.at(-1)?.push((left + right) / 2);
    else word.y = y;
    this.spaced = false;
  }

  /** `data` is pdf.js's encoding of a path: each step's code, then its points. */
  path(data: ArrayLike<number>, [a, b, c, d, e, f]: Matrix, stroked: boolean): void {
    let points: [number, number][] = [];
    const finish = (): void => {
      if (!stroked && points.length > 2 && points.length < MOST_POINTS) this.box(points);
      points = [];
    };
    for (let at = 0; at < data.length; ) {
      const step = data[at] ?? CLOSE;
      at += 1 + 2 * (PATH_POINTS[step] ?? 0);
      const [x, y] = [data[at - 2] ?? 0, data[at - 1] ?? 0];
      if (step === MOVE) finish();
      const point: [number, number] | undefined = step === CLOSE ? points[0] : [a * x + c * y + e, b * x + d * y + f];
      const last = points.at(-1);
      if (stroked && last && point && (step === LINE || step === CLOSE)) this.box([last, point]);
      if (point) points.push(point);
    }
    finish();
  }

  private box(points: [number, number][]): void {
    const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const [width, height] = [right - left, bottom - top];
    if (width > 2 && width < LARGEST_BULLET && Math.abs(width - height) < 0.3)
      this.dots.push({ x: right, y: (top + bottom) / 2 });
    else if (height <= THICKEST_STROKE && width > height * 1.5)
      this.drawing.across.push({ at: (top + bottom) / 2, from: left, to: right });
    else if (width <= THICKEST_STROKE && height > THICKEST_STROKE)
      this.drawing.down.push({ at: (left + right) / 2, from: top, to: bottom });
  }

  /** Browsers draw a list's bullets as shapes. */
  private bullets(): Word[] {
    const { words } = this.drawing;
    return (this.dots.length > MOST_BULLETS ? [] : this.dots).flatMap(({ x, y }) => {
      const beside = words.filter(
        (word) =>
          word.y > y &&
          word.y - y < word.size * 0.6 &&
          word.right > x - word.size * 1.5 &&
          word.left < x + word.size * 1.5,
      );
      const [first] = beside;
      return first && beside.every(({ left }) => left > x)
        ? [{ ...first, ...styled("•"), left: x - first.size * 0.3, right: x }]
        : [];
    });
  }

  /** A stroke through the small letters strikes them out; an underline passes below. */
  finish(): Drawing {
    const byHeight = new Map<number, Stroke[]>();
    for (const stroke of this.drawing.across) {
      const height = Math.round(stroke.at);
      if (!byHeight.get(height)?.push(stroke)) byHeight.set(height, [stroke]);
    }
    const strikes = new Set<Stroke>();
    const strike = (word: Word, middles: number[], stroke: Stroke): void => {
      if (stroke.to < word.left || stroke.from > word.right) return;
      const crossed = (unit: number): boolean =>
        (middles[unit] ?? 0) >= stroke.from && (middles[unit] ?? 0) <= stroke.to;
      word.styles = Array.from(word.styles, (style, unit) =>
        crossed(unit) ? String.fromCharCode(style.charCodeAt(0) | REMOVED) : style,
      ).join("");
      strikes.add(stroke);
    };
    this.drawing.words.forEach((word, index) => {
      const size = Math.min(word.size, 100);
      for (let height = Math.round(word.y - size * 0.5); height <= word.y - size * 0.15; height++) {
        for (const stroke of byHeight.get(height) ?? []) strike(word, this.middles[index] ?? [], stroke);
      }
    });
    return {
      ...this.drawing,
      words: [...this.drawing.words, ...this.bullets()],
      across: this.drawing.across.filter((stroke) => !strikes.has(stroke)),
    };
  }
}
