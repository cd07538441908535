import { useLocation, useSearchParams } from "react-router";
import { createStore } from "#platform/store.ts";
import { useStore } from "./use-store.ts";

/** While results are on the page and the address does not say so yet: the key of the visit that they cover. */
export const resultsAhead = createStore<string | undefined>(undefined);

/** A link that is followed ends this at once, but an address that the typing wrote earlier does not. */
export function useResultsAhead(): boolean {
  const covered = useStore(resultsAhead);
  const { key, state } = useLocation();
  return covered !== undefined && (covered === key || state?.typed === true);
}

/** The search in the address, or nothing. */
export function useQuery(): string {
  return useSearchParams()[0].get("q") ?? "";
}

/** Whether the page is to show results in place of its own content. */
export function useIsSearching(): boolean {
  const isAhead = useResultsAhead();
  return useQuery().trim() !== "" || isAhead;
}
