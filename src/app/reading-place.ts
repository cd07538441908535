/** Where a page is being read. */
export interface ReadingPlace {
  /** The scroll position, in pixels. */
  top: number;
  /** The ids of the folds that are open. */
  unfolded?: string[];
  /** The first passage on the screen, which finds the place again in a translated or updated text. */
  passage?: {
    id: string;
    /** The id of the fold or list that it stands in, if any. */
    group?: string;
    /** Its number among the passages of its group or else of the page, for one without an id. */
    index: number;
    /** How far its top is from the top of the screen, in pixels. */
    offset: number;
  };
}

/** Search results and lazy sections arrive after their page, and may take this long on a slow phone. */
const HOLD_FOR_MS = 5000;
const PLAYERS_MOVES = ["wheel", "touchstart", "pointerdown", "keydown", "input"];

const PASSAGES = "main :is(h1, h2, h3, h4, p, li, tr, dt, figure, summary), .related :is(h2, li)";
const FOLDED = "details:not([open]) > :not(summary) *, details:not([open]) > :not(summary)";

/** What stands above these may grow between two visits, as the recent rules above a game's contents do. */
export const PASSAGE_GROUPS = ":is(details, nav)[id]";

function passages(group?: string): Element[] {
  const within = group ? document.getElementById(group) : document;
  return [...(within?.querySelectorAll(`:is(${PASSAGES}):not(${FOLDED})`) ?? [])];
}

/** The place less its passage, which is dear to find and not needed on a page that has not changed. */
export function scrolledPlace(): ReadingPlace {
  return { top: scrollY, unfolded: [...document.querySelectorAll("details[id][open]")].map(({ id }) => id) };
}

/** The place by the passage that holds `tapped`, or else by the first one on the screen. */
export function readingPlace(tapped?: Element): ReadingPlace {
  const place = scrolledPlace();
  if (scrollY === 0) return place;
  const covered = document.querySelector(".header")?.getBoundingClientRect().bottom ?? 0;
  const first =
    tapped?.closest(PASSAGES) ?? passages().find((passage) => passage.getBoundingClientRect().top >= covered);
  const offset = first?.getBoundingClientRect().top ?? innerHeight;
  if (!first || offset >= innerHeight) return place;
  const group = first.closest(PASSAGE_GROUPS)?.id;
  return { ...place, passage: { id: first.id, group, index: passages(group).indexOf(first), offset } };
}

function scrollToPlace({ top, unfolded = [], passage }: ReadingPlace): void {
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  const element =
    passage && ((passage.id && document.getElementById(passage.id)) || passages(passage.group)[passage.index]);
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
  // The body is never shorter than the screen, so a short page grows within it.
  for (const part of document.querySelectorAll("body, .columns")) growth.observe(part);
  for (const move of PLAYERS_MOVES) addEventListener(move, release, { passive: true, signal: holding.signal });
  setTimeout(release, HOLD_FOR_MS);
  return release;
}
