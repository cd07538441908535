import { type RefObject, useEffectEvent, useLayoutEffect } from "react";
import { expectedText } from "./expected-text.ts";

interface Typing {
  /** Told what the field is likely to hold in a moment, while the browser handles the key: one guess at a time. */
  onExpected(text: string): Promise<unknown>;
  onTyped(text: string): void;
}

/**
 * Follows a field without React's events. Its `onBeforeInput` misses deleting and a phone's keyboard, and after every
 * `input` that reaches it React rewrites the field's attributes.
 */
export function useTyping(input: RefObject<HTMLInputElement | null>, { onExpected, onTyped }: Typing): void {
  const expect = useEffectEvent(onExpected);
  const type = useEffectEvent(onTyped);
  useLayoutEffect(() => {
    const field = input.current as HTMLInputElement;
    let isBusy = false;
    async function guess(event: InputEvent): Promise<void> {
      const text = expectedText(event, field);
      if (isBusy || text.trim() === "") return;
      isBusy = true;
      await expect(text);
      isBusy = false;
    }
    function follow(event: Event): void {
      event.stopPropagation();
      type(field.value);
    }
    const listening = new AbortController();
    field.addEventListener("beforeinput", guess, { signal: listening.signal });
    field.addEventListener("input", follow, { signal: listening.signal });
    return () => listening.abort();
  }, [input]);
}
