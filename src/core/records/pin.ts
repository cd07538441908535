export const PIN_FORMAT = 1;

/** A record of the store "pins": a rule that the player keeps at hand. */
export interface Pin {
  /** Made by `pinId`, so a rule cannot be pinned twice. */
  id: string;
  format: typeof PIN_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  /** The rule's id in that game. */
  rule: string;
}

export function pinId(game: string, rule: string): string {
  return `${game}/${rule}`;
}
