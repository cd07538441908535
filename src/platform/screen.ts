import { createStore, type Store } from "./store.ts";

/** Whether the screen is at least this many pixels wide. `initial` is what prerendered pages assume. */
export function screenAtLeast(pixels: number, initial: boolean): Store<boolean> {
  let query: MediaQueryList | undefined;
  const media = (): MediaQueryList => {
    query ??= matchMedia(`(width >= ${pixels}px)`);
    return query;
  };
  return {
    initial,
    get: () => media().matches,
    subscribe(listener: () => void): () => void {
      media().addEventListener("change", listener);
      return () => media().removeEventListener("change", listener);
    },
  };
}

/** True from just before the page is laid out for paper until the printing is over. */
export const printing = createStore(false);
globalThis.addEventListener?.("beforeprint", () => printing.set(true));
globalThis.addEventListener?.("afterprint", () => printing.set(false));
