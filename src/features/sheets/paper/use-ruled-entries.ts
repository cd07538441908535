import { useMemo } from "react";
import { type Ruling, Rulings } from "#core/records/rulings.ts";
import { eventsInForce } from "#core/records/stored-event.ts";
import type { SheetEntry } from "#core/sheets/entries.ts";
import { rulingsOfEntries } from "#core/sheets/sheet-rulings.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { useOwnRulings } from "#ui/use-rulings.ts";
import { useStore } from "#ui/use-store.ts";
import type { GameEntry } from "./source.tsx";

/** The entries, of whatever games, each with the rulings that head it. Undefined until those have been read. */
export function useRuledEntries(entries: GameEntry[]): GameEntry[] | undefined {
  const own = useOwnRulings();
  const stored = useStore(storedEvents);
  return useMemo(() => {
    if (!own.isRead) return undefined;
    const heads = new Map<SheetEntry, Ruling[]>();
    for (const [key, pack] of new Map(entries.map(({ game }) => [game.key, game.pack]))) {
      const events = eventsInForce(key, stored ?? [], pack.events);
      const ofGame = entries.filter(({ game }) => game.key === key).map(({ entry }) => entry);
      for (const head of rulingsOfEntries(ofGame, new Rulings(key, pack.conflicts, { ...own, events })))
        heads.set(...head);
    }
    return entries.map((listed) => ({ ...listed, rulings: heads.get(listed.entry) }));
  }, [entries, own, stored]);
}
