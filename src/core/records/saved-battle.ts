import type { InputValues } from "#core/model/tool.ts";

export const SAVED_BATTLE_FORMAT = 1;

/** How far a battle has come, and all that was entered in it. */
export interface BattleState {
  /** The id of the step on show. */
  step: string;
  /** The round on show, or 0 outside the rounds. */
  round: number;
  /** The highest round that has been on show, to which the players return after looking back. */
  reached: number;
  values: InputValues;
}

/** A record of the store "battles". */
export interface SavedBattle extends BattleState {
  /** Made by `battleId` for the battle in play. One that a backup brought beside it has a count after that. */
  id: string;
  format: typeof SAVED_BATTLE_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The game's key. */
  game: string;
  /** The id of the battle's tool in that game. */
  tool: string;
}

export function battleId(game: string, tool: string): string {
  return `${game}/${tool}/battle`;
}
