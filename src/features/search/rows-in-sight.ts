import type { Hit, Run } from "#core/search/results.ts";

/** In pixels, at the smallest text size and rather too low: a row that is wrongly left out would leave a hole. */
const FRAME_HEIGHT = 114;
const TITLE_HEIGHT = 50;
const LINE_HEIGHT = 23;
const LETTER_WIDTH = 7.5;
const WIDEST_ROW = 700;

// Measured on a change only, since asking forces a layout. The visual viewport leaves out what the keyboard covers.
let screenHeight = globalThis.innerHeight;
let screenWidth = globalThis.innerWidth;
globalThis.visualViewport?.addEventListener("resize", ({ target }) => {
  screenHeight = (target as VisualViewport).height;
  screenWidth = innerWidth;
});

const lengthOf = (runs: Run[]): number => runs.reduce((length, { text }) => length + text.length, 0);

function heightOf({ sections, snippet }: Hit): number {
  const lettersInLine = Math.min(screenWidth, WIDEST_ROW) / LETTER_WIDTH;
  const lengths = snippet?.lines.map((cells) => lengthOf(cells.flatMap(({ runs }) => runs))) ?? [];
  const lines = lengths.reduce((sum, length) => sum + Math.ceil(length / lettersInLine), 0);
  return TITLE_HEIGHT + LINE_HEIGHT * (sections.length > 0 ? lines + 1 : lines);
}

/** How many of the results can be on the screen, found without laying them out. */
export function rowsInSight(hits: Hit[]): number {
  let bottom = FRAME_HEIGHT;
  const last = hits.findIndex((hit) => {
    bottom += heightOf(hit);
    return bottom >= screenHeight;
  });
  return last < 0 ? hits.length : last + 1;
}
