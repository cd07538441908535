import { isTextList, preference } from "#platform/preference.ts";
import type { WritableStore } from "#platform/store.ts";

const MOST_KEPT = 6;
const LONGEST_KEPT = 80;
const NONE: string[] = [];

/** The search across games keeps its own list, under a name that no game can have. */
export const ALL_GAMES = "*";

/** Newest first. `scope` is a game's key, or `ALL_GAMES`. */
export function recentSearches(scope: string): WritableStore<string[]> {
  return preference(`searches:${scope}`, NONE, isTextList);
}

/** A search counts once it has led to a rule, so that half-typed words are not kept. */
export function rememberSearch(scope: string, typed: string): void {
  const query = typed.trim();
  if (query.length > LONGEST_KEPT) return;
  const recent = recentSearches(scope);
  const others = recent.get().filter((earlier) => earlier.toLowerCase() !== query.toLowerCase());
  recent.set([query, ...others].slice(0, MOST_KEPT));
}
