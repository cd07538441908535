import { type ReactNode, type RefObject, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { searchAddress } from "#core/model/addresses.ts";
import { forgetFailedLoads } from "#platform/packs.ts";
import { hrefOf } from "#platform/site.ts";
import { createStore, type Store } from "#platform/store.ts";
import { KEEP_FOCUS, useKeepsFocus } from "#ui/keep-focus.ts";
import { rememberSearch } from "./recent.ts";

/** Safari throws after 100 changes of the address in 10 seconds, so the address waits this long after a key. */
const ADDRESS_AFTER_MS = 700;

/** What a search looks through: one game, or all of them. A new object asks the current query again. */
export interface SearchScope {
  /** Names its list of recent searches. */
  key: string;
  /** The page that the results cover, at `<page>?q=<query>`. */
  page: string;
  label: string;
  placeholder: string;
  /** Offered in the empty field until there are recent searches. */
  examples: string[];
  /** Loads what the first search will need. */
  warmUp(): Promise<unknown>;
  find(query: string): Promise<Findings>;
}

export interface Findings {
  /** What the overlay shows. */
  view?: ReactNode;
  /** The address that Enter opens. */
  best?: string;
  /** Some or all of the scope could not be searched, so the overlay offers another try. */
  isIncomplete?: boolean;
}

export interface SearchAnswer extends Findings {
  scope: SearchScope;
  query: string;
}

export interface Search {
  scope: SearchScope;
  /** The input holds the query. React never writes to it, which would break a phone keyboard's unfinished word. */
  field: RefObject<HTMLInputElement | null>;
  /** The query in the address. There is none on other pages than the scope's. */
  addressed: string | undefined;
  /** Whether the overlay covers the page. */
  isOpen: boolean;
  /** The newest answer. It is a store, so that a key renders the overlay and not the frame around it. */
  answer: Store<SearchAnswer | undefined>;
  /** Follows an edit of the field. */
  type(): void;
  /** Puts a whole query in the field. */
  fill(query: string): void;
  /** Brings the address up to date without waiting for a pause. */
  settle(): void;
  openBest(): Promise<void>;
  retry(): void;
}

function queryIn(search: string): string {
  return new URLSearchParams(search).get("q") ?? "";
}

/**
 * The whole flow of a search:
 *
 * 1. The first letter goes to `<page>?q=…`. That address opens the overlay, and Back returns to what was being read.
 * 2. Every edit asks the scope. One search runs at a time, and text that is typed over meanwhile is skipped.
 * 3. Later edits reach the address after a pause, or before a click that may leave the page.
 * 4. Any address that the field did not write, such as Back or a link, puts its query in the field.
 */
export function useSearch(scope: SearchScope): Search {
  const navigate = useNavigate();
  const visit = useLocation();
  const wasTyped = useKeepsFocus();
  const field = useRef<HTMLInputElement>(null);
  const [answer] = useState(() => createStore<SearchAnswer | undefined>(undefined));
  const searches = useRef(Promise.resolve());
  const waitingAddress = useRef<{ replaces: string; timer: ReturnType<typeof setTimeout> }>(undefined);
  const hasStarted = useRef(false);
  const addressed = visit.pathname.replace(/\/?$/, "/") === scope.page ? queryIn(visit.search) : undefined;

  const text = (): string => field.current?.value ?? "";

  function ask(): Promise<void> {
    searches.current = searches.current.then(async () => {
      const query = text();
      const last = answer.get();
      const isAnswered = last?.query === query && last.scope === scope;
      if (isAnswered || !browserQuery()?.trim()) return;
      const findings = query.trim() ? await scope.find(query).catch(() => ({ isIncomplete: true })) : {};
      answer.set({ scope, query, ...findings });
    });
    return searches.current;
  }

  /** The router's location lags behind fast typing, so this reads the browser's. */
  function browserQuery(): string | null {
    const isAtPage = location.pathname.replace(/\/?$/, "/") === hrefOf(scope.page);
    return isAtPage ? new URLSearchParams(location.search).get("q") : null;
  }

  function writeAddress(): void {
    navigate(searchAddress(scope.page, text()), { replace: browserQuery() !== null, state: KEEP_FOCUS });
  }

  function cancelAddress(): void {
    clearTimeout(waitingAddress.current?.timer);
    waitingAddress.current = undefined;
  }

  function settle(): void {
    const isDue = waitingAddress.current?.replaces === location.href;
    cancelAddress();
    if (isDue) writeAddress();
  }

  function type(): void {
    cancelAddress();
    if (browserQuery()?.trim()) {
      waitingAddress.current = { replaces: location.href, timer: setTimeout(settle, ADDRESS_AFTER_MS) };
    } else if (text().trim()) {
      answer.set(undefined);
      writeAddress();
    } else {
      return;
    }
    scrollTo(0, 0);
    ask();
  }

  function fill(query: string): void {
    if (field.current) field.current.value = query;
    field.current?.focus();
    type();
    settle();
  }

  async function openBest(): Promise<void> {
    const query = text();
    await ask();
    const latest = answer.get();
    if (text() !== query || latest?.query !== query || !latest.best) return;
    settle();
    rememberSearch(scope.key, query);
    navigate(latest.best);
  }

  function retry(): void {
    forgetFailedLoads();
    answer.set(undefined);
    ask();
  }

  const followAddress = useEffectEvent((): void => {
    const wasTypedBeforeStart = !hasStarted.current && text() !== "" && !addressed;
    hasStarted.current = true;
    if (wasTypedBeforeStart) {
      type();
    } else if (!wasTyped && field.current) {
      cancelAddress();
      field.current.value = addressed ?? "";
      // The last answer is kept behind other pages, so that Back shows it at once.
      if (addressed && answer.get()?.query !== addressed) answer.set(undefined);
    }
    ask();
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: it runs for every visit
  useLayoutEffect(() => followAddress(), [visit]);

  const followScope = useEffectEvent(ask);
  // biome-ignore lint/correctness/useExhaustiveDependencies: another scope may answer the same text differently
  useEffect(() => void followScope(), [scope]);

  const beforeClick = useEffectEvent(settle);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("click", () => beforeClick(), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  return { scope, field, addressed, isOpen: Boolean(addressed?.trim()), answer, type, fill, settle, openBest, retry };
}
