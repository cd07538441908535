import type { SheetDesign } from "#core/records/saved-sheet.ts";
import { address } from "./addresses.ts";
import type { Language } from "./language.ts";
import type { EventSettlement } from "./settlement.ts";

/** One version of what an organiser sends to the players of an event. */
export interface EventPack extends EventSettlement {
  /** The game's key. */
  game: string;
  /** What the game was called, for a device that lacks it. */
  gameTitle: string;
  /** Of an imported game: the token by which a device finds it under another id. */
  gameToken?: string;
  sheets: SheetDesign[];
}

/** In characters and entries. `bytes` bounds a file, a link and what a link unpacks to. */
export const EVENT_LIMITS = {
  name: 80,
  author: 80,
  gameTitle: 200,
  version: 1_000_000,
  rulings: 500,
  readings: 500,
  values: 2000,
  value: 200,
  sheets: 20,
  bytes: 1_000_000,
} as const;

/** The same event pack for its game under another key, as when a club's site bundles a game that its organiser imported. */
export function eventForGame<Event extends EventPack>(event: Event, game: string): Event {
  const sheets = event.sheets.map((sheet) => ({
    ...sheet,
    items: sheet.items.map((item) => (item.game === event.game ? { ...item, game } : item)),
  }));
  return { ...event, game, sheets };
}

/** The page of a game's event packs, or without a `game` of all; with an `id`, the page of that one. */
export function eventsAddress(language: Language, game?: string, id?: string): string {
  return address(language, ...(game ? [game] : []), "notes", "events") + (id ? `?id=${id}` : "");
}

export function eventSheetAddress(language: Language, { game, id }: EventPack, place: number): string {
  return `${address(language, game, "sheets")}?event=${id}&sheet=${place + 1}`;
}
