/** Where a page is being read. */
export interface ReadingPlace {
  /** The scroll position, in pixels. */
  top: number;
  /** The first passage on the screen, which finds the place again in a translated or updated text. */
  passage?: {
    id: string;
    /** Its number among the page's passages, for one without an id. */
    index: number;
    /** How far its top is from the top of the screen, in pixels. */
    offset: number;
  };
}

/** Search results and lazy sections arrive after their page, and may take this long on a slow phone. */
const HOLD_FOR_MS = 5000;
const PLAYERS_MOVES = ["wheel", "touchstart", "pointerdown", "keydown", "input"];

function passages(): Element[] {
  return [...document.querySelectorAll("main :is(h1, h2, h3, h4, p, li, tr, dt, figure), .related :is(h2, li)")];
}

export function readingPlace(): ReadingPlace {
  if (scrollY === 0) return { top: 0 };
  const covered = document.querySelector(".header")?.getBoundingClientRect().bottom ?? 0;
  const all = passages();
  const index = all.findIndex((passage) => passage.getBoundingClientRect().top >= covered);
  const first = all[index];
  const offset = first?.getBoundingClientRect().top ?? innerHeight;
  return first && offset < innerHeight ? { top: scrollY, passage: { id: first.id, index, offset } } : { top: scrollY };
}

function scrollToPlace({ top, passage }: ReadingPlace): void {
  const element = passage && ((passage.id && document.getElementById(passage.id)) || passages()[passage.index]);
  scrollTo(0, element ? scrollY + element.getBoundingClientRect().top - passage.offset : top);
}

/** Scrolls to the place, and again whenever the page grows, until the player moves. Returns a way to let go earlier. */
export function holdPlace(place: ReadingPlace): () => void {
  const holding = new AbortController();
  const growth = new ResizeObserver(() => scrollToPlace(place));
  const release = (): void => {
    growth.disconnect();
    holding.abort();
  };
  scrollToPlace(place);
  growth.observe(document.body);
  for (const move of PLAYERS_MOVES) addEventListener(move, release, { passive: true, signal: holding.signal });
  setTimeout(release, HOLD_FOR_MS);
  return release;
}
