import { useRef } from "react";
import { useNavigate } from "react-router";
import { TYPING_PAUSE_MS } from "./use-settled.ts";

export function searchAddress(page: string, query: string): string {
  return `${page}?${new URLSearchParams({ q: query })}`;
}

/**
 * Keeps the address up with the typing. Changing it is dear, and Safari refuses to do it too often, so it changes at
 * once only when results appear or vanish. Otherwise it waits for a pause, or for a click that may leave the page.
 */
export function useSearchAddress(page: string): (query: string) => void {
  const navigate = useNavigate();
  const waiting = useRef<AbortController>(undefined);
  return (query) => {
    waiting.current?.abort();
    // The router's location lags behind fast typing, and the browser's does not.
    const addressed = location.pathname.endsWith(page) ? new URLSearchParams(location.search).get("q") : null;
    const wait = new AbortController();
    const write = (): void => {
      if (wait.signal.aborted) return;
      wait.abort();
      navigate(searchAddress(page, query), { replace: addressed !== null, state: { typed: true } });
    };
    if (!addressed?.trim() || !query.trim()) return write();
    waiting.current = wait;
    setTimeout(write, TYPING_PAUSE_MS);
    addEventListener("click", write, { capture: true, signal: wait.signal });
    addEventListener("popstate", () => wait.abort(), { signal: wait.signal });
  };
}
