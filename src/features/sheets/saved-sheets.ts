import { useMemo, useState } from "react";
import { SAVED_SHEET_FORMAT, type SavedSheet, type SheetDesign } from "#core/records/saved-sheet.ts";
import { collection } from "#platform/collection.ts";
import { StorageError, type StorageFault } from "#platform/database.ts";
import type { OpenGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";

export const savedSheets = collection("sheets");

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
  // randomUUID is missing on a club's plain-HTTP network.
  const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
  return { ...design, id, format: SAVED_SHEET_FORMAT, updatedAt: Date.now(), game };
}

export function editorPath({ path }: OpenGame, { id }: SavedSheet): string {
  return `${path("sheets")}?id=${encodeURIComponent(id)}`;
}

export interface Saving {
  /** Why the last write failed. */
  fault?: StorageFault;
  /** Resolves to whether the write was committed. */
  attempt(write: Promise<void>): Promise<boolean>;
}

export function useSaving(): Saving {
  const [fault, setFault] = useState<StorageFault>();
  async function attempt(write: Promise<void>): Promise<boolean> {
    const failure = await write.catch((error: unknown) =>
      error instanceof StorageError ? error.fault : "unavailable",
    );
    setFault(failure || undefined);
    return !failure;
  }
  return { fault, attempt };
}
