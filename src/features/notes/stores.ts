import { collection } from "#platform/collection.ts";
import { isTextList, preference } from "#platform/preference.ts";
import type { WritableStore } from "#platform/store.ts";

export const pins = collection("pins");

/** Rule ids, last opened first. */
export function recentRules(game: string): WritableStore<string[]> {
  return preference<string[]>(`rules:${game}`, [], isTextList);
}
