export const PIN_FORMAT = 1;

/** A record of the store "pins". */
export interface Pin {
  id: string;
  format: typeof PIN_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  rule: string;
}

export function pinId(game: string, rule: string): string {
  return `${game}/${rule}`;
}
