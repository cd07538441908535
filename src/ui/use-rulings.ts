import { useEffect, useMemo } from "react";
import { type RulingSources, Rulings } from "#core/records/rulings.ts";
import { holdsRulings, notes, storedChoices } from "#platform/rulings.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { useGame } from "./game-context.ts";
import { useEvents } from "./use-events.ts";
import { useStore } from "./use-store.ts";

export interface OwnRulings extends Omit<RulingSources, "events"> {
  /** The device's records and events have all been read. */
  isRead: boolean;
}

/** The player's notes and choices, of every game. */
export function useOwnRulings(): OwnRulings {
  const written = useStore(notes);
  const choices = useStore(storedChoices);
  const events = useStore(storedEvents);
  useEffect(() => {
    if (!written || !choices || !events) return;
    const holdsAny = choices.length + events.length > 0 || written.some(({ kind }) => kind === "ruling");
    if (holdsAny !== holdsRulings.get()) holdsRulings.set(holdsAny);
  }, [written, choices, events]);
  return useMemo(
    () => ({ notes: written ?? [], choices: choices ?? [], isRead: Boolean(written && choices && events) }),
    [written, choices, events],
  );
}

/** The rulings in force in the open game: those of its events, and the player's own. */
export function useRulings(): Rulings {
  const game = useGame();
  const own = useOwnRulings();
  const events = useEvents(game);
  return useMemo(() => new Rulings(game.key, game.pack.conflicts, { ...own, events }), [game, own, events]);
}
