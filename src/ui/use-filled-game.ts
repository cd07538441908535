import { useSyncExternalStore } from "react";
import { type GameRef, gameKey } from "#core/model/addresses.ts";
import { fillGaps } from "#core/model/fill-gaps.ts";
import type { Pack } from "#core/model/pack.ts";
import { type DeviceValues, gameValues } from "#core/records/game-values.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { storedValues } from "#platform/stored-values.ts";
import { type OpenGame, openGame } from "./game-context.ts";

const lastFilled = new WeakMap<Pack, { values: string; game: OpenGame }>();

/** The game with its values in place. It stays the same object while they do, so other writes redraw nothing. */
export function filledGame(ref: GameRef, pack: Pack, device: DeviceValues): OpenGame {
  const inForce = gameValues(gameKey(ref), pack, device);
  const values = JSON.stringify(inForce);
  const last = lastFilled.get(pack);
  const game = last?.values === values ? last.game : { ...openGame(ref, fillGaps(pack, inForce)), unfilled: pack };
  lastFilled.set(pack, { values, game });
  return game;
}

function subscribe(listener: () => void): () => void {
  const stops = [storedValues.subscribe(listener), storedEvents.subscribe(listener)];
  return () => stops.map((stop) => stop());
}

/** Opens a game for reading: with the values of the player and of their events, and with gaps that take a tap. */
export function useFilledGame(ref: GameRef, pack: Pack | undefined): OpenGame | undefined {
  return useSyncExternalStore(
    subscribe,
    () => pack && filledGame(ref, pack, { values: storedValues.get(), events: storedEvents.get() }),
    () => pack && filledGame(ref, pack, {}),
  );
}
