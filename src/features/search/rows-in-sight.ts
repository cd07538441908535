import type { Run } from "#core/search/results.ts";
import type { Row } from "./result-row.tsx";

/** In pixels, at the smallest text size and rather too low: a row that is wrongly left out would leave a hole. */
const FRAME_HEIGHT = 114;
const ROW_PADDING = 25;
const LINE_HEIGHT = 23;
const TITLE_LETTER_WIDTH = 9.3;
const LETTER_WIDTH = 7.6;
const WIDEST_ROW = 700;
const MARGINS = 32;
const ACTIONS_WIDTH = 44;

// Measured on a change only, since asking forces a layout. The visual viewport leaves out what the keyboard covers.
let screenHeight = globalThis.innerHeight;
let screenWidth = globalThis.innerWidth;
globalThis.visualViewport?.addEventListener("resize", ({ target }) => {
  screenHeight = (target as VisualViewport).height;
  screenWidth = innerWidth;
});

function heightOf({ hit: { title, sections, erratum, snippet }, labels, actions }: Row): number {
  const width = Math.min(screenWidth - MARGINS, WIDEST_ROW) - (actions ? ACTIONS_WIDTH : 0);
  const linesOf = (runs: Run[], letterWidth = LETTER_WIDTH): number =>
    Math.ceil((runs.reduce((length, { text }) => length + text.length, 0) * letterWidth) / width);
  let lines = linesOf(title, TITLE_LETTER_WIDTH);
  if (sections.length > 0 || labels || erratum) lines++;
  if (snippet?.heading) lines++;
  for (const cells of snippet?.lines ?? [])
    lines += linesOf(cells.flatMap(({ head = [], runs }) => [...head, ...runs]));
  return ROW_PADDING + LINE_HEIGHT * lines;
}

/** How many of the results can be on the screen, found without laying them out. */
export function rowsInSight(rows: Row[]): number {
  let bottom = FRAME_HEIGHT;
  const last = rows.findIndex((row) => {
    bottom += heightOf(row);
    return bottom >= screenHeight;
  });
  return last < 0 ? rows.length : last + 1;
}
