import { copyOf, heightOnScreen } from "./dom.ts";

/** Where a text is best cut near its middle: after a sentence, else after a word, else anywhere. */
function cutIn(text: string): number {
  const middle = Math.floor(text.length / 2);
  for (const ending of [/[.;!?]\s/g, /\s/g]) {
    ending.lastIndex = Math.floor(middle * 0.8);
    if (ending.test(text) && ending.lastIndex < middle * 1.5) return ending.lastIndex;
  }
  return middle;
}

/** Moves the second half of an element's text, markup and all, into a copy of the element. */
function secondHalf(element: HTMLElement): HTMLElement {
  const half = copyOf(element, false);
  delete half.dataset.step;
  let skipped = cutIn(element.textContent);
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode() as Text | null; text; text = texts.nextNode() as Text | null) {
    if (skipped < text.length) {
      const range = new Range();
      range.selectNodeContents(element);
      range.setStart(text, skipped);
      half.append(range.extractContents());
      break;
    }
    skipped -= text.length;
  }
  return half;
}

/** A row goes on in a new one. Its short cells stay whole. */
function secondRow(row: HTMLTableRowElement): HTMLElement {
  const cells = [...row.cells];
  const longest = Math.max(...cells.map((cell) => cell.textContent.length));
  const next = copyOf(row, false);
  next.append(...cells.map((cell) => (cell.textContent.length > longest / 4 ? secondHalf(cell) : copyOf(cell, false))));
  return next;
}

/** Text this short is not cut, so halving always ends. */
const SHORTEST_CUT = 40;

/** Halves the pieces that are taller than their limit until none is. */
export function splitTall(pieces: HTMLElement[], limitOf: (piece: HTMLElement) => number): void {
  const tall = pieces.filter(
    (piece) => heightOnScreen(piece) > limitOf(piece) && piece.textContent.length > SHORTEST_CUT,
  );
  const halves = tall.flatMap((piece) => {
    const half = piece instanceof HTMLTableRowElement ? secondRow(piece) : secondHalf(piece);
    piece.after(half);
    return [piece, half].filter((part) => part.textContent && half.textContent && piece.textContent);
  });
  if (halves.length > 0) splitTall(halves, limitOf);
}
