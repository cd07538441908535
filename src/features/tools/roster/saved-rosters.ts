import { useMemo, useRef, useState } from "react";
import type { Roster } from "#core/model/roster.ts";
import { randomId } from "#core/records/random-id.ts";
import { type RosterDesign, SAVED_ROSTER_FORMAT, type SavedRoster } from "#core/records/saved-roster.ts";
import { applyEdit, type RosterEdit, undoingEdit } from "#core/tools/roster/edits.ts";
import { collection } from "#platform/collection.ts";
import { readRecord, write } from "#platform/database.ts";
import { useGame } from "#ui/game-context.ts";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";

export const savedRosters = collection("rosters");

/** The tool's rosters that this release can read, last changed first; undefined until they have been read. */
export function useSavedRosters({ id }: Roster): SavedRoster[] | undefined {
  const { key } = useGame();
  const records = useStore(savedRosters);
  return useMemo(
    () =>
      records
        ?.filter(({ format, game, tool }) => format === SAVED_ROSTER_FORMAT && game === key && tool === id)
        .sort((first, second) => second.updatedAt - first.updatedAt),
    [records, key, id],
  );
}

export function newRoster(game: string, tool: Roster, design: RosterDesign): SavedRoster {
  return { ...design, id: randomId(), format: SAVED_ROSTER_FORMAT, updatedAt: Date.now(), game, tool: tool.id };
}

/** Makes the edits to what is stored now, which another tab may have changed since `shown` was read. */
async function storeEdits(shown: SavedRoster, edits: RosterEdit[]): Promise<void> {
  await write(["rosters"], async (transaction) => {
    const stored = (await readRecord("rosters", shown.id, transaction)) ?? shown;
    await transaction.objectStore("rosters").put({ ...edits.reduce(applyEdit, stored), updatedAt: Date.now() });
  });
  await savedRosters.refresh();
}

export interface EditedRoster {
  roster: SavedRoster;
  /** Shows at once, and is saved behind the scenes. */
  edit(edit: RosterEdit): void;
  /** Like `edit`, for a field that is typed in. The field has its own undo, so a letter takes no step of ours. */
  type(edit: RosterEdit): void;
  /** The edit that would take back the last one. */
  undoing?: RosterEdit;
  undo(): void;
  isSaved: boolean;
  failure?: string;
}

/** An edit stays on show until the store has it. One that could not be saved is tried again with the next. */
export function useEditedRoster(stored: SavedRoster): EditedRoster {
  const { failure, attempt } = useSaving();
  const unsaved = useRef<RosterEdit[]>([]);
  const [pending, setPending] = useState<RosterEdit[]>([]);
  const [history, setHistory] = useState<RosterEdit[]>([]);
  const roster = useMemo(() => pending.reduce(applyEdit, stored), [pending, stored]);

  async function save(change: RosterEdit): Promise<void> {
    const edits = [...unsaved.current, change];
    unsaved.current = edits;
    setPending(edits);
    if (!(await attempt(storeEdits(stored, edits)))) return;
    unsaved.current = unsaved.current.filter((other) => !edits.includes(other));
    setPending(unsaved.current);
  }

  function edit(change: RosterEdit): void {
    const undoing = undoingEdit(roster, change);
    if (undoing) setHistory((earlier) => [...earlier, undoing]);
    save(change);
  }

  const undoing = history.at(-1);
  function undo(): void {
    setHistory(history.slice(0, -1));
    if (undoing) save(undoing);
  }

  return { roster, edit, type: save, undoing, undo, isSaved: pending.length === 0, failure };
}
