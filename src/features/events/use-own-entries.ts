import { useMemo } from "react";
import { type OwnEntry, ownEntries } from "#core/events/compose-event.ts";
import { collection } from "#platform/collection.ts";
import { storedChoices, notes as storedNotes } from "#platform/rulings.ts";
import { storedValues } from "#platform/stored-values.ts";
import type { OpenGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";

const storedSheets = collection("sheets");

/** All that the player could put into an event pack for this game; undefined until it has been read. */
export function useOwnEntries({ key, pack }: OpenGame): OwnEntry[] | undefined {
  const notes = useStore(storedNotes);
  const readings = useStore(storedChoices);
  const values = useStore(storedValues);
  const sheets = useStore(storedSheets);
  return useMemo(
    () => notes && readings && values && sheets && ownEntries({ notes, readings, values, sheets }, key, pack),
    [notes, readings, values, sheets, key, pack],
  );
}
