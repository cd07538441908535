import { useCallback, useLayoutEffect, useRef, useState } from "react";
import type { SavedSheet, SheetDesign } from "#core/records/saved-sheet.ts";
import type { StorageFault } from "#platform/database.ts";
import { useSaving } from "#ui/use-saving.ts";
import { openSheetId, savedSheets } from "./saved-sheets.ts";

export interface EditedSheet {
  sheet: SavedSheet;
  /** Shows at once, and is saved behind the scenes. It keeps its identity between renders. */
  change(changes: Partial<SheetDesign>): void;
  /** The store does not yet have what is on show. */
  pending: boolean;
  fault?: StorageFault;
}

/** Keeps the player's latest change on show until the store has it, also when saving fails. */
export function useEditedSheet(stored: SavedSheet): EditedSheet {
  const [draft, setDraft] = useState<SavedSheet>();
  const { fault, attempt } = useSaving();
  const pending = draft !== undefined && draft.updatedAt > stored.updatedAt;
  const sheet = draft && draft.updatedAt >= stored.updatedAt ? draft : stored;
  const latest = useRef({ sheet, attempt });
  useLayoutEffect(() => {
    latest.current = { sheet, attempt };
  });
  const change = useCallback((changes: Partial<SheetDesign>): void => {
    const { sheet, attempt } = latest.current;
    const changed = { ...sheet, ...changes, updatedAt: Math.max(Date.now(), sheet.updatedAt + 1) };
    setDraft(changed);
    attempt(savedSheets.put(changed));
    openSheetId.set(sheet.id);
  }, []);
  return { sheet, change, pending, fault };
}
