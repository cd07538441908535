import { startTransition, useEffect, useEffectEvent, useState } from "react";
import { FIELD_ID } from "./keyboard.ts";

/** Longer than a slow thumb takes between two keys. */
export const TYPING_PAUSE_MS = 700;

/**
 * The query as it was when the typing last stopped, or nothing before that. What is out of sight can wait for it, and
 * costs a key nothing.
 */
export function useSettled(query: string, pause = TYPING_PAUSE_MS): string {
  const [settled, setSettled] = useState(() => (document.activeElement?.id === FIELD_ID ? "" : query));
  const settle = useEffectEvent((): void => startTransition(() => setSettled(query)));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each query starts the wait again
  useEffect(() => {
    const timer = setTimeout(() => settle(), pause);
    return () => clearTimeout(timer);
  }, [query, pause]);
  useEffect(() => {
    const listening = new AbortController();
    // The player is about to look further. A scroll to the very top is the field's own.
    addEventListener("focusout", () => settle(), { signal: listening.signal });
    addEventListener("scroll", () => scrollY > 0 && settle(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return settled;
}
