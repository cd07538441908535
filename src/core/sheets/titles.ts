import { freeTitle } from "#core/records/game-titles.ts";
import { SHEET_LIMITS } from "#core/records/saved-sheet.ts";

/** Room for a count such as " (123)". */
const COUNT_LENGTH = 6;

/** A title for a new sheet that no other has. An empty title is shown as `untitled`, in the reader's language. */
export function freeSheetTitle(wanted: string, others: { title: string }[], untitled: string): string {
  const shown = (title: string): string => title.trim() || untitled;
  const taken = new Set(others.map(({ title }) => shown(title)));
  if (!taken.has(shown(wanted))) return wanted;
  const stem = shown(wanted).slice(0, SHEET_LIMITS.title - COUNT_LENGTH);
  return freeTitle(stem, taken.add(stem));
}
