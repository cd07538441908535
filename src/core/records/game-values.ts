import { type ValueInForce, valuesInForce } from "#core/model/fill-gaps.ts";
import type { PackText } from "#core/model/pack.ts";
import { eventsInForce, type StoredEvent } from "./stored-event.ts";
import { ownValuesOf, type StoredValue } from "./stored-value.ts";

/** What a device holds that may fill a gap, for all of its games. */
export interface DeviceValues {
  values?: StoredValue[];
  events?: StoredEvent[];
}

/** The values in force in the game with the key `game`. An organiser's own event adds nothing to his records. */
export function gameValues(game: string, text: PackText, { values = [], events = [] }: DeviceValues): ValueInForce[] {
  return valuesInForce(ownValuesOf(game, values), eventsInForce(game, events, text.events));
}
