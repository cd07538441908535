import type { SheetDesign } from "#core/records/saved-sheet.ts";
import type { EventSettlement } from "./settlement.ts";

/** One version of what an organiser sends to the players of an event. */
export interface EventPack extends EventSettlement {
  /** The game's key. */
  game: string;
  /** What the game was called, for a device that lacks it. */
  gameTitle: string;
  sheets: SheetDesign[];
}

/** In characters and entries. `bytes` bounds a file, a link and what a link unpacks to. */
export const EVENT_LIMITS = {
  name: 80,
  author: 80,
  version: 1_000_000,
  rulings: 500,
  readings: 500,
  values: 2000,
  value: 2000,
  sheets: 20,
  bytes: 1_000_000,
} as const;
