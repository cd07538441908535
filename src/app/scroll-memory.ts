import { useEffect, useEffectEvent, useLayoutEffect, useRef } from "react";
import { NavigationType, useLocation, useNavigationType } from "react-router";
import { isTyping } from "#ui/reading-on.ts";
import { useQuery } from "#ui/use-query.ts";

/** Search results come from a worker, so a page may reach its old height a moment after it renders. */
const RESTORE_WITHIN_MS = 1500;

const positions = new Map<string, number>();

function restore(top: number): () => void {
  const deadline = performance.now() + RESTORE_WITHIN_MS;
  let frame = 0;
  const attempt = (): void => {
    scrollTo(0, top);
    if (Math.abs(scrollY - top) > 1 && performance.now() < deadline) frame = requestAnimationFrame(attempt);
  };
  scrollTo(0, top);
  // The browser's own restoring comes after ours, and may bring a place that a search had scrolled to.
  frame = requestAnimationFrame(attempt);
  return () => cancelAnimationFrame(frame);
}

/** `:target` does not follow the History API, so the passage is marked by hand. */
function reveal(target: HTMLElement): () => void {
  target.dataset.target = "";
  const { top, bottom } = target.getBoundingClientRect();
  const inSight = top > 0.1 * innerHeight && bottom < 0.8 * innerHeight;
  if (!inSight) target.scrollIntoView({ block: bottom - top < 0.6 * innerHeight ? "center" : "start" });
  return () => delete target.dataset.target;
}

/** A new page starts at its top or its anchor, with the focus on it; Back returns to the place that was left. */
export function useScrollMemory(): void {
  const { key, pathname, hash } = useLocation();
  const navigation = useNavigationType();
  const query = useQuery();
  const shown = useRef<{ entry: string; pathname: string }>(undefined);
  const lastTop = useRef(0);

  const remember = useEffectEvent((): void => {
    lastTop.current = scrollY;
    // New text scrolls to its results before their address comes, and that is no place on the page being left.
    const isLeaving = isTyping() && (document.activeElement as HTMLInputElement).value !== query;
    if (shown.current && !isLeaving) positions.set(shown.current.entry, scrollY);
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("scroll", () => remember(), { passive: true, signal: listening.signal });
    // The page may have been scrolled before the app ran.
    addEventListener("beforeinput", () => remember(), { once: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  useLayoutEffect(() => {
    // Entries that the router did not make all have the same key.
    const entry = `${key} ${pathname}${hash}`;
    const previous = shown.current;
    shown.current = { entry, pathname };
    const isNewPage = previous !== undefined && previous.pathname !== pathname;
    const isTyped = isTyping() && location.search !== "";
    if (isNewPage && !isTyped) document.getElementById("main")?.focus({ preventScroll: true });

    const remembered = navigation === NavigationType.Pop ? positions.get(entry) : undefined;
    if (remembered !== undefined) return restore(remembered);
    // The search field scrolls for itself, and a key cannot spare a forced layout.
    if (isTyped && navigation !== NavigationType.Pop) {
      positions.set(entry, lastTop.current);
      return undefined;
    }
    if (isNewPage) scrollTo(0, 0);
    // Reading the position forces a layout, which the first page can do without.
    if (previous) positions.set(entry, scrollY);
    const target = hash && document.getElementById(hash.slice(1));
    return target ? reveal(target) : undefined;
  }, [key, pathname, hash, navigation]);
}
