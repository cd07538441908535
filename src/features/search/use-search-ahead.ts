import { type RefObject, useEffect, useEffectEvent } from "react";
import { expectedText } from "./expected-text.ts";

/** Starts on what the field is likely to hold in a moment, while the browser handles the key: one guess at a time. */
export function useSearchAhead(
  input: RefObject<HTMLInputElement | null>,
  searchAhead: (query: string) => Promise<unknown>,
): void {
  const search = useEffectEvent(searchAhead);
  useEffect(() => {
    const field = input.current as HTMLInputElement;
    let isBusy = false;
    async function guess(event: InputEvent): Promise<void> {
      const text = expectedText(event, field);
      if (isBusy || text.trim() === "") return;
      isBusy = true;
      await search(text);
      isBusy = false;
    }
    // React's `onBeforeInput` is another event, which deleting and a phone's keyboard do not send.
    field.addEventListener("beforeinput", guess);
    return () => field.removeEventListener("beforeinput", guess);
  }, [input]);
}
