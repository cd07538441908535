import { choiceId, type StoredChoice } from "#core/records/stored-choice.ts";
import { readRecord, write } from "./database.ts";

/** Puts a name to choices, as they are stored by then. */
export function signChoices(choices: StoredChoice[], author: string): Promise<void> {
  return write(["readings"], async (transaction) => {
    for (const { id } of choices) {
      const stored = await readRecord("readings", id, transaction);
      if (stored) await transaction.objectStore("readings").put({ ...stored, author: author.trim() || undefined });
    }
  });
}

/** Puts a backup's choice in force. The one that it replaces becomes the rival, so that nothing is lost unasked. */
export function takeRival(rival: StoredChoice): Promise<void> {
  const id = choiceId(rival.game, rival.conflict);
  return write(["readings"], async (transaction) => {
    const store = transaction.objectStore("readings");
    const replaced = await readRecord("readings", id, transaction);
    await store.put({ ...rival, id, rival: undefined, updatedAt: Date.now() });
    await (replaced ? store.put({ ...replaced, id: rival.id, rival: true }) : store.delete(rival.id));
  });
}
