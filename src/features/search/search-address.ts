import { useLayoutEffect, useRef } from "react";
import { NavigationType, useLocation, useNavigate, useNavigationType } from "react-router";
import { resultsAhead, useQuery } from "#ui/use-query.ts";
import { askedQuery } from "./queries.ts";
import { TYPING_PAUSE_MS } from "./use-settled.ts";

/** A page stays this long for a first answer, before it gives way to a notice that the search is on. */
const FIRST_ANSWER_MS = 100;

export function searchAddress(page: string, query: string): string {
  return `${page}?${new URLSearchParams({ q: query })}`;
}

/**
 * Keeps the address up with the typing. Changing it is dear, and Safari refuses to do it too often, so typed letters wait
 * for a pause, or for a click that may leave the page, and their results are shown ahead of it. It changes at once when
 * the field is emptied, or is filled in one go.
 */
export function useSearchAddress(page: string, answer: (query: string) => Promise<unknown>): (query: string) => void {
  const navigate = useNavigate();
  const visit = useLocation();
  const navigation = useNavigationType();
  const isEmpty = useQuery().trim() === "";
  const waiting = useRef<AbortController>(undefined);

  useLayoutEffect(() => {
    // The address of an emptied field may arrive after the next letter.
    const isLate = isEmpty && visit.state?.typed && navigation !== NavigationType.Pop && askedQuery.get().trim() !== "";
    if (!isLate) resultsAhead.set(undefined);
  }, [visit, navigation, isEmpty]);

  return (query) => {
    const wasWaiting = waiting.current?.signal.aborted === false;
    waiting.current?.abort();
    // The router's location lags behind fast typing, and the browser's does not.
    const addressed = location.pathname.endsWith(page) ? new URLSearchParams(location.search).get("q") : null;
    const wait = new AbortController();
    const write = (): void => {
      if (wait.signal.aborted) return;
      wait.abort();
      navigate(searchAddress(page, query), { replace: addressed !== null, state: { typed: true } });
    };
    const showAhead = (): unknown => wait.signal.aborted || resultsAhead.set(visit.key);

    if (!query.trim()) return write();
    if (!addressed?.trim() && resultsAhead.get() === undefined) {
      if (!wasWaiting && query.length > 1) return write();
      answer(query).then(showAhead);
      setTimeout(showAhead, FIRST_ANSWER_MS);
    }
    waiting.current = wait;
    setTimeout(write, TYPING_PAUSE_MS);
    addEventListener("click", write, { capture: true, signal: wait.signal });
    addEventListener("popstate", () => wait.abort(), { signal: wait.signal });
  };
}
