import { startTransition, useEffect, useState } from "react";

/** Longer than a slow thumb takes between two keys. */
export const TYPING_PAUSE_MS = 700;

/** The player is about to look further. */
const SIGNS_OF_READING = ["scroll", "focusout"];

/** The query as it was when the typing last stopped. What is out of sight can wait for that, and costs a key nothing. */
export function useSettled(query: string, pause = TYPING_PAUSE_MS): string {
  const [settled, setSettled] = useState(query);
  useEffect(() => {
    const settle = (): void => startTransition(() => setSettled(query));
    const timer = setTimeout(settle, pause);
    for (const sign of SIGNS_OF_READING) addEventListener(sign, settle, { passive: true });
    return () => {
      clearTimeout(timer);
      for (const sign of SIGNS_OF_READING) removeEventListener(sign, settle);
    };
  }, [query, pause]);
  return settled;
}
