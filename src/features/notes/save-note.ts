import type { Note, NoteDraft } from "#core/records/note.ts";
import { readRecord, write } from "#platform/database.ts";
import { notes } from "#platform/rulings.ts";

/** Reads and writes in one transaction, so that no other tab's change can come between. */
function rewrite(id: string, change: (stored: Note | undefined) => Note | undefined): Promise<void> {
  return write(["notes"], async (transaction) => {
    const changed = change(await readRecord("notes", id, transaction));
    if (changed) await transaction.objectStore("notes").put(changed);
  });
}

/** Gives the saved note's id once it is committed and on show. A text that another tab saved meanwhile is kept too. */
export async function saveDraft({ id, note, baseText }: NoteDraft): Promise<string> {
  const author = (note.kind === "ruling" && note.author?.trim()) || undefined;
  const edited: Note = { ...note, text: note.text.trim(), author, updatedAt: Date.now(), rival: undefined };
  let saved = edited;
  await rewrite(note.id, (stored) => {
    const collides = stored && stored.text !== baseText && stored.text !== edited.text;
    saved = collides ? { ...edited, id, rival: "tab" } : { ...edited, revision: (stored ?? note).revision };
    return saved;
  });
  await notes.refresh();
  return saved.id;
}

export function markChecked({ id }: Note, revision: string): Promise<void> {
  return rewrite(id, (stored) => stored && { ...stored, revision });
}

/** Puts a backup's wording of a ruling in force, beside any other. */
export function takeRivalRuling({ id }: Note): Promise<void> {
  return rewrite(id, (stored) => stored && { ...stored, rival: undefined });
}

/** Each note keeps the revision that it was written under, so it asks to be checked where its new rule says otherwise. */
export function moveNotes(
  moved: Note[],
  place: Pick<Note, "game" | "gameTitle" | "rule" | "ruleTitle">,
): Promise<void> {
  return write(["notes"], async (transaction) => {
    for (const { id } of moved) {
      const stored = await readRecord("notes", id, transaction);
      if (stored) await transaction.objectStore("notes").put({ ...stored, ...place });
    }
  });
}
