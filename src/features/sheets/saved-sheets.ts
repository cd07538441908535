import { useMemo } from "react";
import { randomId } from "#core/records/random-id.ts";
import { SAVED_SHEET_FORMAT, type SavedSheet, type SheetDesign } from "#core/records/saved-sheet.ts";
import { collection } from "#platform/collection.ts";
import { isText, preference } from "#platform/preference.ts";
import type { OpenGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";

export const savedSheets = collection("sheets");

/** The sheet that was last opened or added to. Rules of any game go to it, unless the player picks another. */
export const openSheetId = preference<string | undefined>("sheet", undefined, isText);

/** The sheets that this release can read, last changed first; undefined until they have been read. */
export function useSavedSheets(): SavedSheet[] | undefined {
  const records = useStore(savedSheets);
  return useMemo(
    () =>
      records
        ?.filter(({ format }) => format === SAVED_SHEET_FORMAT)
        .sort((first, second) => second.updatedAt - first.updatedAt),
    [records],
  );
}

export function belongsTo(sheet: SavedSheet, game: string): boolean {
  return sheet.game === game || sheet.items.some((item) => item.game === game);
}

export function newSheet(game: string, design: SheetDesign): SavedSheet {
  return { ...design, id: randomId(), format: SAVED_SHEET_FORMAT, updatedAt: Date.now(), game };
}

export function editorPath({ path }: OpenGame, { id }: SavedSheet): string {
  return `${path("sheets")}?id=${encodeURIComponent(id)}`;
}
