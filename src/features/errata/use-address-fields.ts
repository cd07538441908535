import { startTransition, useEffect, useEffectEvent, useState } from "react";
import { useSearchParams } from "react-router";

/** Safari throws after 100 changes of the address in 10 seconds, so typed text reaches it after this pause. */
const TYPING_PAUSE_MS = 700;

type Changes<Name extends string> = Partial<Record<Name, string>>;

export interface AddressFields<Name extends string> {
  fields: Record<Name, string>;
  set(changes: Changes<Name>): void;
  /** Like `set`, but the address waits for a pause, or for a move that may leave the page. */
  type(changes: Changes<Name>): void;
}

/** Fields kept in the address's query, so that a link shares them. Changing one adds no step to Back. */
export function useAddressFields<Name extends string>(...names: Name[]): AddressFields<Name> {
  const [query, setQuery] = useSearchParams();
  const [typed, setTyped] = useState<Changes<Name>>();

  function set(changes: Changes<Name>): void {
    // The router's copy lags behind the address until the page has been redrawn.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries<string | undefined>({ ...typed, ...changes })) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    // The router redraws in a transition, and the typed text must stay on show until it has.
    startTransition(() => {
      setQuery(next, { replace: true });
      setTyped(undefined);
    });
  }

  const writeTyped = useEffectEvent(() => set({}));
  useEffect(() => {
    if (!typed) return;
    const waiting = new AbortController();
    const { signal } = waiting;
    const settle = (): void => {
      if (!signal.aborted) writeTyped();
      waiting.abort();
    };
    setTimeout(settle, TYPING_PAUSE_MS);
    for (const move of ["pointerdown", "focusout"]) addEventListener(move, settle, { signal, capture: true });
    const drop = (): void => {
      waiting.abort();
      setTyped(undefined);
    };
    addEventListener("popstate", drop, { signal });
    return () => waiting.abort();
  }, [typed]);

  const fields = Object.fromEntries(names.map((name) => [name, typed?.[name] ?? query.get(name) ?? ""]));
  return { fields: fields as Record<Name, string>, set, type: (changes) => setTyped({ ...typed, ...changes }) };
}
