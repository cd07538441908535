import type { Note } from "#core/records/note.ts";
import type { Pin } from "#core/records/pin.ts";
import { collection } from "#platform/collection.ts";
import { isTextList, preference } from "#platform/preference.ts";
import type { WritableStore } from "#platform/store.ts";

export const notes = collection<Note>("notes");
export const pins = collection<Pin>("pins");

/** Rule ids, last opened first. */
export function recentRules(game: string): WritableStore<string[]> {
  return preference<string[]>(`rules:${game}`, [], isTextList);
}
