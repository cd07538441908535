import { all } from "./dom.ts";

/** The pixels of one em in a rule on the screen. A picture keeps that proportion to the sheet's smaller type. */
const SCREEN_EM = 17;
/** A drawing in the page's ink shrinks no further, so that a label of 14 units is as large as the small print. */
const SMALLEST_DRAWING = 0.72;
/** A picture is never cut, so it takes at most this share of a column's height, and leaves room for its headings. */
const TALLEST = 0.4;

/** Makes each picture as large as its words ask for, within its column. `height` is a column's, in pixels. */
export function sizePictures(flow: HTMLElement, height: number): void {
  for (const picture of all(flow, "figure .picture")) {
    const [ownWidth = 1, ownHeight = 1] = ["width", "height"].map((side) => Number(picture.getAttribute(side)));
    const least = picture.matches("svg") ? ownWidth * SMALLEST_DRAWING : 0;
    const asked = `max(${ownWidth / SCREEN_EM}em, ${least}px)`;
    picture.style.width = `min(${asked}, ${(TALLEST * height * ownWidth) / ownHeight}px)`;
  }
}

function hasLoadingPictures(root: HTMLElement): boolean {
  return (
    root.querySelector("[data-loading]") !== null || all<HTMLImageElement>(root, "img").some((image) => !image.complete)
  );
}

/** Calls back once every picture under `root` has loaded or failed. Call the result to stop waiting. */
export function afterPictures(root: HTMLElement, done: () => void): () => void {
  const listening = new AbortController();
  const observer = new MutationObserver(check);
  function stop(): void {
    listening.abort();
    observer.disconnect();
  }
  function check(): void {
    if (listening.signal.aborted || hasLoadingPictures(root)) return;
    stop();
    done();
  }
  observer.observe(root, { childList: true, subtree: true });
  // After a failure React needs a moment to put the picture's description in its place.
  for (const event of ["load", "error"]) {
    root.addEventListener(event, () => setTimeout(check), { capture: true, signal: listening.signal });
  }
  check();
  return stop;
}
