/**
 * Everything that a device keeps in its database. To add a record, write its type in a file of this folder and name its
 * store in `StoredRecords`. The type checker then asks for the rest: its line in `STORES` and, if it is backed up, its
 * schema, its place in `planRestore` and its label in `backup.json`.
 *
 * Every page loads this file, so the schemas, which bring zod, stand apart in `schemas.ts`.
 */

import { ATTACHMENT_FORMAT, type Attachment } from "./attachment.ts";
import { IMPORTED_GAME_FORMAT, type ImportedGame, type StoredPackPart } from "./imported-game.ts";
import { type Migration, migrate } from "./migrate.ts";
import { NOTE_FORMAT, type Note } from "./note.ts";
import { PIN_FORMAT, type Pin } from "./pin.ts";
import { RULE_PHOTO_FORMAT, type RulePhoto } from "./rule-photo.ts";
import { SAVED_BATTLE_FORMAT, type SavedBattle } from "./saved-battle.ts";
import { SAVED_ROSTER_FORMAT, type SavedRoster } from "./saved-roster.ts";
import { SAVED_SHEET_FORMAT, type SavedSheet } from "./saved-sheet.ts";
import { SEEN_EVENT_FORMAT, type SeenEvent } from "./seen-event.ts";
import { SEEN_TEXT_FORMAT, type SeenText } from "./seen-text.ts";
import { STORED_BOOK_FORMAT, type StoredBook } from "./stored-book.ts";
import { STORED_CHOICE_FORMAT, type StoredChoice } from "./stored-choice.ts";
import { STORED_EVENT_FORMAT, type StoredEvent } from "./stored-event.ts";
import { STORED_PICTURE_FORMAT, type StoredPicture } from "./stored-picture.ts";
import { STORED_VALUE_FORMAT, type StoredValue } from "./stored-value.ts";

/** The record that each store holds. Every record has a string `id` as its key, and carries its own `format`. */
export interface StoredRecords {
  pins: Pin;
  notes: Note;
  readings: StoredChoice;
  values: StoredValue;
  sheets: SavedSheet;
  rosters: SavedRoster;
  events: StoredEvent;
  games: ImportedGame;
  attachments: Attachment;
  photos: RulePhoto;
  battles: SavedBattle;
  packs: StoredPackPart;
  pictures: StoredPicture;
  books: StoredBook;
  seen: SeenText;
  seenEvents: SeenEvent;
}

export type StoreName = keyof StoredRecords;

export interface StoreDefinition {
  /** The format in which this release writes. A store has none if a record in another format is simply made again. */
  format?: number;
  /** One step for each earlier format: the first turns format 1 into 2. Records take them whenever they are read. */
  migrations: Migration[];
  /** The first format of backup that holds this store, or why no backup does. */
  backup: { since: number } | { leftOutBecause: string };
}

export const STORES = {
  pins: { format: PIN_FORMAT, migrations: [], backup: { since: 1 } },
  notes: { format: NOTE_FORMAT, migrations: [], backup: { since: 1 } },
  readings: { format: STORED_CHOICE_FORMAT, migrations: [], backup: { since: 2 } },
  values: { format: STORED_VALUE_FORMAT, migrations: [], backup: { since: 2 } },
  sheets: { format: SAVED_SHEET_FORMAT, migrations: [], backup: { since: 1 } },
  rosters: { format: SAVED_ROSTER_FORMAT, migrations: [], backup: { since: 2 } },
  events: { format: STORED_EVENT_FORMAT, migrations: [], backup: { since: 2 } },
  games: { format: IMPORTED_GAME_FORMAT, migrations: [(game) => ({ ...game, pictures: [] })], backup: { since: 1 } },
  attachments: { format: ATTACHMENT_FORMAT, migrations: [], backup: { since: 1 } },
  photos: { format: RULE_PHOTO_FORMAT, migrations: [], backup: { since: 2 } },
  battles: { format: SAVED_BATTLE_FORMAT, migrations: [], backup: { since: 2 } },
  packs: { migrations: [], backup: { leftOutBecause: "Packs are compiled again from a game's files." } },
  pictures: {
    format: STORED_PICTURE_FORMAT,
    migrations: [],
    backup: { leftOutBecause: "A backup holds each picture once, in a list of its own." },
  },
  books: {
    format: STORED_BOOK_FORMAT,
    migrations: [],
    backup: { leftOutBecause: "The files are large, and the player has them and can pick them again." },
  },
  seen: {
    format: SEEN_TEXT_FORMAT,
    migrations: [],
    backup: { leftOutBecause: "It says what this device has shown, and the player wrote none of it." },
  },
  seenEvents: {
    format: SEEN_EVENT_FORMAT,
    migrations: [],
    backup: { leftOutBecause: "It says which versions of a site's event packs this device has had." },
  },
} satisfies Record<StoreName, StoreDefinition>;

export const STORE_NAMES = Object.keys(STORES) as StoreName[];

/** Brings a record of the store, as it was read from the database or a backup, to today's format. */
export function migrateRecord<Name extends StoreName>(store: Name, record: unknown): StoredRecords[Name] {
  return migrate(record, STORES[store].migrations) as StoredRecords[Name];
}
