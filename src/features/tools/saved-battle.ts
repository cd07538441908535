import { useState } from "react";
import type { Battle } from "#core/model/tool.ts";
import { type BattleState, battleId, SAVED_BATTLE_FORMAT, type SavedBattle } from "#core/records/saved-battle.ts";
import { collection } from "#platform/collection.ts";
import { write } from "#platform/database.ts";
import { useGame } from "#ui/game-context.ts";
import { useStore } from "#ui/use-store.ts";

const battles = collection("battles");

export interface BattleInPlay {
  /** Undefined until the device has been read, and null before any entry. */
  state: BattleState | null | undefined;
  save(state: BattleState | null): void;
  /** Other battles with this tool, which a backup brought while one was in play. */
  others: SavedBattle[];
  /** Puts one of the others in play, and keeps the present battle in its place. */
  swapWith(other: SavedBattle): void;
}

/** The battle that is played with a tool, kept on the device and the same in every language. */
export function useSavedBattle(tool: Battle): BattleInPlay {
  const { key: game } = useGame();
  const id = battleId(game, tool.id);
  const all = useStore(battles);
  // A tap shows at once, and the next one builds on it, however long the database takes.
  const [unsaved, setUnsaved] = useState<{ state: BattleState | null }>();
  const own = all?.filter((battle) => battle.game === game && battle.tool === tool.id);
  const stored = own && (own.find((battle) => battle.id === id) ?? null);
  const state = unsaved ? unsaved.state : stored;

  const store = (next: BattleState | null, ...more: [string, BattleState | null][]): void => {
    const pending = { state: next };
    setUnsaved(pending);
    const writing = write(["battles"], async (transaction) => {
      const records = transaction.objectStore("battles");
      for (const [key, kept] of [[id, next] as const, ...more]) {
        const stamp = { id: key, format: SAVED_BATTLE_FORMAT, updatedAt: Date.now(), game, tool: tool.id };
        await (kept ? records.put({ ...kept, ...stamp }) : records.delete(key));
      }
    });
    // After a failure the battle goes on in this page, and the app's banner says that the device does not store it.
    writing.then(battles.refresh).then(
      () => setUnsaved((latest) => (latest === pending ? undefined : latest)),
      () => undefined,
    );
  };
  return {
    state,
    save: (next) => store(next),
    others: own?.filter((battle) => battle.id !== id) ?? [],
    swapWith: (other) => store(other, [other.id, state ?? null]),
  };
}
