import { type EventPack, eventForGame } from "#core/model/event.ts";

export const STORED_EVENT_FORMAT = 1;

/** A record of the store "events": the version of an event pack that the device holds. */
export interface StoredEvent extends EventPack {
  format: typeof STORED_EVENT_FORMAT;
  /** When it was accepted, published or switched, in milliseconds since the epoch. The latest prevails. */
  updatedAt: number;
  on: boolean;
  /** Set on its organiser's device. `leftOut` names those of his records that he did not tick. */
  own?: { leftOut: string[] };
}

export type HeldEvent = EventPack & Pick<StoredEvent, "on" | "own">;

/** A game's events, the one that prevails first: those stored on the device, then those built into the site. */
export function eventsOf(game: string, stored: StoredEvent[], builtIn: EventPack[] = []): HeldEvent[] {
  const held = new Map<string, HeldEvent>();
  for (const event of [...stored].sort((one, other) => other.updatedAt - one.updatedAt)) {
    if (event.game === game && event.format === STORED_EVENT_FORMAT) held.set(event.id, event);
  }
  for (const event of builtIn) {
    const known = held.get(event.id);
    if (!known || known.version < event.version)
      held.set(event.id, { ...eventForGame(event, game), on: known?.on ?? true });
  }
  return [...held.values()];
}

/** An organiser's own event adds nothing to the records that it was made of. */
export function isInForce({ on, own }: HeldEvent): boolean {
  return on && !own;
}

/** A game's events that are in force, the one that prevails first. */
export function eventsInForce(game: string, stored: StoredEvent[], builtIn?: EventPack[]): HeldEvent[] {
  return eventsOf(game, stored, builtIn).filter(isInForce);
}
