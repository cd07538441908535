import { useEffect, useEffectEvent } from "react";

/** Whether the keys go to a search field, so that what is below the screen had better wait. */
export function isTyping(): boolean {
  return globalThis.document?.activeElement?.matches("input[type=search]") === true;
}

/** Tells when the player is about to look further: on leaving the field, or on a scroll that is not its own to the top. */
export function useReadingOn(onReadingOn: () => void): void {
  const tell = useEffectEvent(onReadingOn);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("focusout", () => tell(), { signal: listening.signal });
    addEventListener("scroll", () => scrollY > 0 && tell(), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
