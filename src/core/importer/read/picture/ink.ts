import { blankGrey, type Grey, histogram, partingValue, shrunk, valueAtShare, WHITE } from "./grey.ts";
import { stretch, warped } from "./projection.ts";

/** A page as if it were evenly lit and printed on white paper. */
export interface Ink extends Grey {
  /** Pixels darker than this are ink. */
  threshold: number;
}

/** In squares of the shrunken picture: whatever is dark and narrower than twice this is ink and not shade. */
const REACH = 7;
/** No shadow is darker than this share of the brightest paper, so what is darker is a picture, a panel or the table. */
const DEEPEST_SHADE = 0.55;
const THRESHOLDS = { darkest: 160, lightest: 215 };

/** Each pixel becomes the lightest or the darkest within `REACH` of it. */
function spread(grey: Grey, pick: (a: number, b: number) => number): Grey {
  const { width, height } = grey;
  const along = (from: Uint8Array, step: number, length: number): Uint8Array =>
    from.map((own, at) => {
      const place = step === 1 ? at % width : Math.floor(at / width);
      let value = own;
      for (let by = -Math.min(REACH, place); by <= REACH && place + by < length; by++)
        value = pick(value, from[at + by * step] as number);
      return value;
    });
  return { width, height, pixels: along(along(grey.pixels, 1, width), width, height) };
}

/** `side` is about half a small letter's height in pixels. */
export function inkOf(grey: Grey, side: number): Ink {
  const { width, height } = grey;
  // Letters are closed over with the paper round them, which leaves the edges of shadows where they are.
  const paper = spread(spread(shrunk(grey, side), Math.max), Math.min);
  const darkest = Math.max(1, valueAtShare(histogram(paper), 0.95) * DEEPEST_SHADE);
  const lit = warped(paper, stretch(1 / side), width, height).pixels;
  const ink = blankGrey(width, height);
  for (let at = 0; at < lit.length; at++)
    ink.pixels[at] = Math.min(WHITE, ((grey.pixels[at] as number) * WHITE) / Math.max(darkest, lit[at] as number));
  // The threshold leans towards the paper, or blurred letters would fall apart at their hairlines.
  const parting = partingValue(histogram(ink));
  const threshold = Math.max(THRESHOLDS.darkest, Math.min(THRESHOLDS.lightest, parting + (WHITE - parting) * 0.25));
  return { ...ink, threshold };
}
