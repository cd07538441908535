import type { Surface } from "#core/importer/read/canvas.ts";
import type { Box } from "#core/importer/read/page.ts";

/** A picture with one byte for each pixel, row after row. 0 is black. */
export interface Grey {
  width: number;
  height: number;
  pixels: Uint8Array;
}

export const WHITE = 255;
/** A canvas is read in bands, so that its colours are never all copied at once. */
const ROWS_AT_ONCE = 256;

export function blankGrey(width: number, height: number): Grey {
  return { width, height, pixels: new Uint8Array(width * height) };
}

/** What is transparent counts as white paper. */
export function greyOf(surface: Surface): Grey {
  const grey = blankGrey(surface.width, surface.height);
  const { width, height, pixels } = grey;
  for (let top = 0; top < height; top += ROWS_AT_ONCE) {
    const { data } = surface.getContext("2d").getImageData(0, top, width, Math.min(ROWS_AT_ONCE, height - top));
    for (let from = 0, to = top * width; from < data.length; from += 4, to++) {
      const light =
        ((data[from] as number) * 77 + (data[from + 1] as number) * 150 + (data[from + 2] as number) * 29) >> 8;
      pixels[to] = WHITE - ((WHITE - light) * (data[from + 3] as number)) / WHITE;
    }
  }
  return grey;
}

export function inverted(grey: Grey): Grey {
  const pixels = new Uint8Array(grey.pixels.length);
  for (let at = 0; at < pixels.length; at++) pixels[at] = WHITE - (grey.pixels[at] as number);
  return { ...grey, pixels };
}

/** Each pixel of the result is the mean of a square with this side. */
export function shrunk(grey: Grey, side: number): Grey {
  if (side === 1) return grey;
  const small = blankGrey(Math.ceil(grey.width / side), Math.ceil(grey.height / side));
  for (let row = 0; row < small.height; row++) {
    const [top, bottom] = [row * side, Math.min(grey.height, (row + 1) * side)];
    for (let column = 0; column < small.width; column++) {
      const [left, right] = [column * side, Math.min(grey.width, (column + 1) * side)];
      let sum = 0;
      for (let y = top; y < bottom; y++)
        for (let x = left; x < right; x++) sum += grey.pixels[y * grey.width + x] as number;
      small.pixels[row * small.width + column] = sum / ((bottom - top) * (right - left));
    }
  }
  return small;
}

/** Beyond its edges a picture goes on as it is at the edge. */
export function pixelAt({ width, height, pixels }: Grey, x: number, y: number): number {
  const within = (value: number, size: number): number => Math.max(0, Math.min(size - 1, Math.round(value)));
  return pixels[within(y, height) * width + within(x, width)] as number;
}

/** How many pixels of a part of the picture have each value. */
export function histogram(
  grey: Grey,
  box: Box = { left: 0, top: 0, right: grey.width, bottom: grey.height },
): Uint32Array {
  const counts = new Uint32Array(WHITE + 1);
  const [left, right] = [Math.max(0, Math.round(box.left)), Math.min(grey.width, box.right)];
  for (let y = Math.max(0, Math.round(box.top)); y < Math.min(grey.height, box.bottom); y++)
    for (let at = y * grey.width + left; at < y * grey.width + right; at++)
      (counts[grey.pixels[at] as number] as number)++;
  return counts;
}

/** The value that this share of the pixels does not exceed. */
export function valueAtShare(counts: Uint32Array, share: number): number {
  let left = counts.reduce((sum, count) => sum + count, 0) * share;
  return counts.findIndex((count) => {
    left -= count;
    return left <= 0;
  });
}

/** The value that best parts the pixels into dark and light ones, by Otsu's method. */
export function partingValue(counts: Uint32Array): number {
  const all = counts.reduce((sum, count) => sum + count, 0);
  const total = counts.reduce((sum, count, value) => sum + count * value, 0);
  let [dark, darkTotal, best, bestSpread] = [0, 0, 0, 0];
  counts.forEach((count, value) => {
    dark += count;
    darkTotal += count * value;
    const spread = dark * (all - dark) * (darkTotal / dark - (total - darkTotal) / (all - dark)) ** 2;
    if (spread > bestSpread) [best, bestSpread] = [value + 1, spread];
  });
  return best;
}

/** The value in the middle, where each counts by its weight. It is 0 for no values. */
export function middle<Each>(
  all: Each[],
  value: (each: Each) => number,
  weight: (each: Each) => number = () => 1,
): number {
  const sorted = all.map((each) => ({ value: value(each), weight: weight(each) })).sort((a, b) => a.value - b.value);
  let left = sorted.reduce((sum, each) => sum + each.weight, 0) / 2;
  const found = sorted.find((each) => {
    left -= each.weight;
    return left <= 0;
  });
  return found?.value ?? 0;
}
