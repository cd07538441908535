import { useMemo } from "react";
import type { EventSettlement } from "#core/model/settlement.ts";
import { eventsOf, type HeldEvent, isInForce } from "#core/records/stored-event.ts";
import { storedEvents } from "#platform/stored-events.ts";
import type { OpenGame } from "./game-context.ts";
import { useStore } from "./use-store.ts";

type EventGame = Pick<OpenGame, "key" | "pack">;

/** All of a game's events. Until the device's have been read, it gives those built into the site. */
export function useHeldEvents({ key, pack }: EventGame): HeldEvent[] {
  const stored = useStore(storedEvents);
  return useMemo(() => eventsOf(key, stored ?? [], pack.events), [key, stored, pack]);
}

/** The events in force, the one that prevails first. An organiser's own is left out, as his records already show. */
export function useEvents(game: EventGame): EventSettlement[] {
  const held = useHeldEvents(game);
  return useMemo(() => held.filter(isInForce), [held]);
}
