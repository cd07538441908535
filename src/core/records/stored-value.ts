import type { GapValue } from "#core/model/settlement.ts";

export const STORED_VALUE_FORMAT = 1;
export const LONGEST_VALUE = 200;
export const LONGEST_GAP_NAME = 200;

/** A record of the store "values": what the player read in their book for a gap or a reconstruction. */
export interface StoredValue extends GapValue {
  /** Made by `valueId`, so a gap has one value. A rival, which a restore kept beside that one, has a `rivalValueId`. */
  id: string;
  format: typeof STORED_VALUE_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  /** The rule in which the gap was asked about. */
  rule: string;
  /** What the game and the rule were called and where the gap stood, for when any of them is gone. */
  gameTitle: string;
  ruleTitle: string;
  label: string;
}

export function valueId({ game, gap }: Pick<StoredValue, "game" | "gap">): string {
  return `${game}#${gap}`;
}

/** Equal values have one id, so a second restore finds what the first one added. */
export function rivalValueId(value: StoredValue): string {
  return `${valueId(value)} ${value.colour ?? ""} ${value.text}`;
}

/** A rival is in force nowhere until the player picks it. */
export function isRivalValue(value: StoredValue): boolean {
  return value.id !== valueId(value);
}

/** The player's own values for one game. */
export function ownValuesOf(game: string, stored: StoredValue[]): StoredValue[] {
  return stored.filter((value) => value.game === game && !isRivalValue(value));
}
