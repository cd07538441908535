import { useEffect, useLayoutEffect, useRef } from "react";
import { NavigationType, useLocation, useNavigationType } from "react-router";
import { siteStorageName } from "#platform/site.ts";
import { useKeepsFocus } from "#ui/keep-focus.ts";
import { holdPlace, PASSAGE_GROUPS, type ReadingPlace, readingPlace, scrolledPlace } from "./reading-place.ts";

const PLACES_FORMAT = 1;
const MOST_PLACES_STORED = 100;

/** The place on each entry of this tab's history. */
let places: Map<string, ReadingPlace> | undefined;
let carried: ReadingPlace | undefined;

/** Makes the next page open at the passage that is being read on this one, as its translation should. */
export function carryReadingPlace(): void {
  carried = readingPlace();
}

/** An address that is opened afresh starts at its top, even if this tab has shown it before. */
function storedPlaces(): Map<string, ReadingPlace> {
  const [load] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (load?.type === "navigate") return new Map();
  try {
    const stored = JSON.parse(sessionStorage.getItem(siteStorageName("places")) ?? "null");
    return new Map(stored?.format === PLACES_FORMAT ? stored.places : []);
  } catch {
    return new Map();
  }
}

function storePlaces(): void {
  const stored = { format: PLACES_FORMAT, places: [...(places ?? [])].slice(-MOST_PLACES_STORED) };
  try {
    sessionStorage.setItem(siteStorageName("places"), JSON.stringify(stored));
  } catch {
    // With storage full or forbidden, a reloaded page starts at its top.
  }
}

function remember(entry: string, place: ReadingPlace): void {
  // The newest entries stand last, and so are among those that are stored.
  places?.delete(entry);
  places?.set(entry, place);
}

function reveal(target: HTMLElement): void {
  const { top, bottom } = target.getBoundingClientRect();
  const inSight = top > 0.1 * innerHeight && bottom < 0.8 * innerHeight;
  if (!inSight) target.scrollIntoView({ block: bottom - top < 0.6 * innerHeight ? "center" : "start" });
}

/**
 * A new page starts at its top or its anchor, with the focus on it. Back, a reload and a change of language return to
 * the place that was being read.
 */
export function useScrollMemory(): void {
  const { key, pathname, search, hash } = useLocation();
  const navigation = useNavigationType();
  const keepsFocus = useKeepsFocus();
  const shown = useRef<{ entry: string; pathname: string; href: string }>(undefined);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // The address changes before the page does, and a scroll between the two belongs to neither.
    const note = (place: () => ReadingPlace): void => {
      if (shown.current?.href === location.href) remember(shown.current.entry, place());
    };
    const noteTop = (): void => note(scrolledPlace);
    const noteTap = ({ target }: Event): void => {
      const link = (target as Element).closest(`${PASSAGE_GROUPS} a`);
      if (link) note(() => readingPlace(link));
    };
    const leave = (): void => {
      note(readingPlace);
      storePlaces();
    };
    // The browser would restore its own place after ours, and before the results of a search have arrived.
    history.scrollRestoration = "manual";
    addEventListener("scroll", noteTop, { passive: true, signal });
    addEventListener("toggle", noteTop, { capture: true, signal });
    addEventListener("click", noteTap, { capture: true, signal });
    addEventListener("pagehide", leave, { signal });
    // A phone may discard a tab in the background without another event.
    document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
    // A prerendered page may have been scrolled before the app ran.
    if (!places?.has(shown.current?.entry ?? "")) noteTop();
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    // Entries that the router did not make all have the same key.
    const entry = `${key} ${pathname}${search}${hash}`;
    const isNewPage = shown.current !== undefined && shown.current.pathname !== pathname;
    shown.current = { entry, pathname, href: location.href };
    if (isNewPage && !keepsFocus) document.getElementById("main")?.focus({ preventScroll: true });

    places ??= storedPlaces();
    const place = navigation === NavigationType.Pop ? places.get(entry) : carried;
    carried = undefined;
    const target = hash ? document.getElementById(hash.slice(1)) : null;
    // `:target` does not follow the History API, so the passage is marked by hand.
    if (target) target.dataset.target = "";
    const release = place && holdPlace(place);
    if (!place && isNewPage) scrollTo(0, 0);
    if (!place && target) reveal(target);
    if (navigation !== NavigationType.Pop) remember(entry, place ?? scrolledPlace());
    return () => {
      release?.();
      delete target?.dataset.target;
    };
  }, [key, pathname, search, hash, navigation, keepsFocus]);
}
