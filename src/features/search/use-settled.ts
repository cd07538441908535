import { startTransition, useEffect, useEffectEvent, useState } from "react";

/** Longer than a slow thumb takes between two keys. */
export const TYPING_PAUSE_MS = 700;

/** The player is about to look further. */
const SIGNS_OF_READING = ["scroll", "focusout"];

/** The query as it was when the typing last stopped. What is out of sight can wait for that, and costs a key nothing. */
export function useSettled(query: string, pause = TYPING_PAUSE_MS): string {
  const [settled, setSettled] = useState(query);
  const settle = useEffectEvent((): void => startTransition(() => setSettled(query)));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each query starts the wait again
  useEffect(() => {
    const timer = setTimeout(() => settle(), pause);
    return () => clearTimeout(timer);
  }, [query, pause]);
  useEffect(() => {
    const listening = new AbortController();
    for (const sign of SIGNS_OF_READING) addEventListener(sign, () => settle(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return settled;
}
