// An event pack that is built into a game changes with the site, and nobody is asked. So the device remembers what it replaced.

import { useEffect } from "react";
import { followEvent } from "#core/events/follow-event.ts";
import { type EventPack, eventForGame } from "#core/model/event.ts";
import { type SeenEvent, seenEventId } from "#core/records/seen-event.ts";
import { collection } from "#platform/collection.ts";
import { readRecord, write } from "#platform/database.ts";
import type { OpenGame } from "#ui/game-context.ts";
import { useHeldEvents } from "#ui/use-events.ts";
import { useStore } from "#ui/use-store.ts";

const seenEvents = collection("seenEvents");

async function rememberEvents(game: string, builtIn: EventPack[]): Promise<void> {
  for (const event of builtIn.map((listed) => eventForGame(listed, game))) {
    const seen = await readRecord("seenEvents", seenEventId(event));
    const stored = await readRecord("events", event.id);
    const found = followEvent(event, seen, stored?.game === game ? stored : undefined);
    if (found) await seenEvents.put(found);
  }
}

/** The game's events whose version on this device came with the site and replaced another. */
export function useSiteUpdates(game: OpenGame): (SeenEvent & { on: boolean })[] {
  const { key, pack } = game;
  const seen = useStore(seenEvents) ?? [];
  useEffect(() => {
    // If storing fails, the next visit compares the versions again.
    if (pack.events) rememberEvents(key, pack.events).catch(() => undefined);
  }, [key, pack.events]);
  return useHeldEvents(game).flatMap((held) => {
    const update = seen.find(({ id }) => id === seenEventId(held));
    return update?.replaced && update.event.version === held.version ? { ...update, on: held.on } : [];
  });
}

/** If storing fails, the news is only offered again. */
export function markUpdateAsRead(id: string): void {
  write(["seenEvents"], async (transaction) => {
    const seen = await readRecord("seenEvents", id, transaction);
    if (seen) await transaction.objectStore("seenEvents").put({ ...seen, isNews: false });
  }).catch(() => undefined);
}
