import type { Conflict } from "#core/model/game.ts";

export const STORED_CHOICE_FORMAT = 1;

/** A record of the store "readings": how a conflict was settled on this device. */
export interface StoredChoice {
  /** Made by `choiceId`, so a conflict cannot be settled twice. A rival has a number after that. */
  id: string;
  format: typeof STORED_CHOICE_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  conflict: string;
  /** The chosen reading's id. Without one, the conflict is settled by `text`. */
  reading?: string;
  /** The judge's own words, or what the reading said when it was chosen. Plain text. */
  text: string;
  author?: string;
  /** The conflict's first rule and its revision, by which the game is recognised if it is deleted and imported again. */
  rule: string;
  revision: string;
  /** What the game and the conflict were called, for when either is gone. */
  gameTitle: string;
  conflictTitle: string;
  /** It came from a backup to a device that had settled the conflict otherwise, and is not in force. */
  rival?: true;
}

export function choiceId(game: string, conflict: string): string {
  return `${game}/${conflict}`;
}

/** Whether the game still has the choice's conflict and, if it names one, its reading. */
export function isApplicable(
  { conflict, reading }: Pick<StoredChoice, "conflict" | "reading">,
  conflicts: Conflict[],
): boolean {
  const readings = conflicts.find(({ id }) => id === conflict)?.readings;
  return readings !== undefined && (!reading || readings.some(({ id }) => id === reading));
}
