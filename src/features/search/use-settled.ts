import { startTransition, useEffect, useState } from "react";
import { isTyping, useReadingOn } from "#ui/reading-on.ts";

/** Longer than a slow thumb takes between two keys. */
export const TYPING_PAUSE_MS = 700;

/**
 * The query as it was when the typing last stopped, or nothing before that. What is out of sight can wait for it, and
 * costs a key nothing.
 */
export function useSettled(query: string, pause = TYPING_PAUSE_MS): string {
  const [settled, setSettled] = useState(() => (isTyping() ? "" : query));
  const settle = (): void => startTransition(() => setSettled(query));
  // biome-ignore lint/correctness/useExhaustiveDependencies: each query starts the wait again
  useEffect(() => {
    const timer = setTimeout(settle, pause);
    return () => clearTimeout(timer);
  }, [query, pause]);
  useReadingOn(settle);
  return settled;
}
