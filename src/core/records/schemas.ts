/**
 * Checks for records that come from outside, in a backup or a link. Each record's own file says what its fields mean.
 * This file brings zod, so only lazily loaded code may import it.
 */

import * as z from "zod/mini";
import { ID_PATTERN } from "#core/model/addresses.ts";
import { EVENT_LIMITS, type EventPack } from "#core/model/event.ts";
import { LANGUAGES } from "#core/model/language.ts";
import type { Picture } from "#core/model/picture.ts";
import type { GapValue, ReadingChoice, RulingText } from "#core/model/settlement.ts";
import type { SourceFile } from "#core/model/source.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { COLOURS } from "#core/model/tree.ts";
import { ATTACHMENT_FORMAT, type Attachment, type Excerpt } from "./attachment.ts";
import type { BackedUpGame, BackupPart, PlayerData } from "./backup/format.ts";
import { storedGameRef } from "./extension.ts";
import { type GameIdentity, IMPORTED_GAME_FORMAT, type ListedPicture } from "./imported-game.ts";
import { LONGEST_AUTHOR, LONGEST_NOTE, NOTE_FORMAT, NOTE_KINDS, type Note } from "./note.ts";
import { PIN_FORMAT, type Pin } from "./pin.ts";
import { PHOTO_LIMITS, RULE_PHOTO_FORMAT, type RulePhoto } from "./rule-photo.ts";
import { SAVED_BATTLE_FORMAT, type SavedBattle } from "./saved-battle.ts";
import {
  ROSTER_LIMITS,
  type RosterDesign,
  type RosterUnit,
  SAVED_ROSTER_FORMAT,
  type SavedRoster,
} from "./saved-roster.ts";
import {
  ORIENTATIONS,
  PAPERS,
  type PageSetup,
  SAVED_SHEET_FORMAT,
  type SavedSheet,
  SHEET_LIMITS,
  type SheetDesign,
  type SheetItem,
} from "./saved-sheet.ts";
import { STORED_CHOICE_FORMAT, type StoredChoice } from "./stored-choice.ts";
import { STORED_EVENT_FORMAT, type StoredEvent } from "./stored-event.ts";
import { LONGEST_GAP_NAME, LONGEST_VALUE, STORED_VALUE_FORMAT, type StoredValue } from "./stored-value.ts";

/** A schema drops the fields that it does not name, so leaving one out, even an optional one, is a type error. */
function schemaOf<Value>(fields: { [Key in keyof Required<Value>]: z.ZodMiniType<Value[Key]> }): z.ZodMiniType<Value> {
  return z.object(fields as z.core.$ZodShape) as z.ZodMiniType as z.ZodMiniType<Value>;
}

const id = z.string().check(z.regex(ID_PATTERN));

/** The fields that a pin and a note share. */
const onRule = {
  id: z.string().check(z.minLength(1)),
  updatedAt: z.number(),
  game: z.string().check(z.refine((key) => ID_PATTERN.test(key.replace(/^library\//, "")))),
  rule: id,
};

const pinSchema = schemaOf<Pin>({ ...onRule, format: z.literal(PIN_FORMAT) });

const noteSchema = schemaOf<Note>({
  ...onRule,
  format: z.literal(NOTE_FORMAT),
  revision: z.string(),
  gameTitle: z.string(),
  ruleTitle: z.string(),
  kind: z.enum(NOTE_KINDS),
  text: z.string().check(z.maxLength(LONGEST_NOTE)),
  author: z.optional(z.string().check(z.maxLength(LONGEST_AUTHOR))),
  rival: z.optional(z.enum(["tab", "backup"])),
});

const storedChoiceSchema = schemaOf<StoredChoice>({
  ...onRule,
  format: z.literal(STORED_CHOICE_FORMAT),
  conflict: id,
  reading: z.optional(id),
  text: z.string(),
  author: z.optional(z.string().check(z.maxLength(LONGEST_AUTHOR))),
  revision: z.string(),
  gameTitle: z.string(),
  conflictTitle: z.string(),
  rival: z.optional(z.literal(true)),
});

const valueSchema = schemaOf<StoredValue>({
  ...onRule,
  format: z.literal(STORED_VALUE_FORMAT),
  gap: id.check(z.maxLength(LONGEST_GAP_NAME)),
  text: z.string().check(z.maxLength(LONGEST_VALUE)),
  colour: z.optional(z.enum(COLOURS)),
  gameTitle: z.string(),
  ruleTitle: z.string(),
  label: z.string(),
});

/** A sheet can arrive in a link, so the names in it are bounded. */
const LONGEST_NAME = 200;
const shortName = z.string().check(z.minLength(1), z.maxLength(LONGEST_NAME));
const shortId = shortName.check(z.regex(ID_PATTERN));
const upTo = (most: number): z.ZodMiniInt => z.int().check(z.minimum(1), z.maximum(most));

export const pageSetupSchema = schemaOf<PageSetup>({
  paper: z.enum(PAPERS),
  orientation: z.enum(ORIENTATIONS),
  columns: upTo(SHEET_LIMITS.columns),
  pages: z.optional(upTo(SHEET_LIMITS.pages)),
});

export const sheetItemSchema: z.ZodMiniType<SheetItem> = z.union([
  z.object({ kind: z.enum(["rule", "diff"]), game: shortName, rule: shortId }),
  z.object({ kind: z.literal("table"), game: shortName, rule: shortId, table: z.int().check(z.minimum(1)) }),
  z.object({ kind: z.literal("section"), game: shortName, sheet: shortId, section: shortId }),
]);

const sheetDesign = {
  title: z.string().check(z.maxLength(SHEET_LIMITS.title)),
  setup: pageSetupSchema,
  items: z.array(sheetItemSchema).check(z.maxLength(SHEET_LIMITS.items)),
};

export const savedSheetSchema = schemaOf<SavedSheet>({
  id: shortName,
  format: z.literal(SAVED_SHEET_FORMAT),
  updatedAt: z.number(),
  game: shortName,
  ...sheetDesign,
});

/** Accents are composed, so that an event pack has one checksum however they were written. */
const textUpTo = (most: number): z.ZodMiniString<string> => z.string().check(z.normalize(), z.maxLength(most));
const wordsUpTo = (most: number): z.ZodMiniString<string> => textUpTo(most).check(z.regex(/\S/));

/** The length is checked before the entries, so that a list past its limit is refused quickly. */
function listUpTo<Entry>(most: number, entry: z.ZodMiniType<Entry>, once?: keyof Entry): z.ZodMiniType<Entry[]> {
  const isDistinct = (list: Entry[]): boolean => !once || new Set(list.map((each) => each[once])).size === list.length;
  return z.pipe(z.array(z.any()).check(z.maxLength(most)), z.array(entry).check(z.refine(isDistinct)));
}

const eventFields = {
  id: shortId,
  name: wordsUpTo(EVENT_LIMITS.name),
  author: wordsUpTo(EVENT_LIMITS.author),
  version: upTo(EVENT_LIMITS.version),
  game: onRule.game.check(z.maxLength(LONGEST_NAME)),
  gameTitle: textUpTo(EVENT_LIMITS.gameTitle),
  gameToken: z.optional(shortId),
  rulings: listUpTo(
    EVENT_LIMITS.rulings,
    schemaOf<RulingText>({ rule: shortId, text: wordsUpTo(LONGEST_NOTE), conflict: z.optional(shortName) }),
  ),
  readings: listUpTo(
    EVENT_LIMITS.readings,
    schemaOf<ReadingChoice>({ conflict: shortName, reading: shortName }),
    "conflict",
  ),
  values: listUpTo(
    EVENT_LIMITS.values,
    schemaOf<GapValue>({
      gap: shortName,
      text: textUpTo(EVENT_LIMITS.value),
      colour: z.optional(z.enum(COLOURS)),
    }),
    "gap",
  ),
  sheets: listUpTo(EVENT_LIMITS.sheets, schemaOf<SheetDesign>({ ...sheetDesign, title: textUpTo(SHEET_LIMITS.title) })),
};

export const eventPackSchema = schemaOf<EventPack>(eventFields);

const storedEventSchema = schemaOf<StoredEvent>({
  ...eventFields,
  format: z.literal(STORED_EVENT_FORMAT),
  updatedAt: z.number(),
  on: z.boolean(),
  own: z.optional(z.object({ leftOut: z.array(z.string()) })),
});

const rulePhotoSchema = schemaOf<RulePhoto>({
  ...onRule,
  format: z.literal(RULE_PHOTO_FORMAT),
  revision: z.string(),
  gameTitle: z.string(),
  ruleTitle: z.string(),
  picture: schemaOf<Picture>({
    file: z.string().check(z.regex(/^[\da-f]+\.jpg$/)),
    width: upTo(PHOTO_LIMITS.side),
    height: upTo(PHOTO_LIMITS.side),
  }),
  caption: z.string().check(z.maxLength(PHOTO_LIMITS.caption)),
});

export const gameIdentitySchema = schemaOf<GameIdentity>({ id: shortId, token: shortId });

const backedUpGameSchema = schemaOf<BackedUpGame>({
  id: z.string().check(z.refine((stored) => ID_PATTERN.test(storedGameRef(stored).id))),
  format: z.literal(IMPORTED_GAME_FORMAT),
  updatedAt: z.number(),
  files: z.array(schemaOf<SourceFile>({ path: z.string(), text: z.string() })),
  pictures: z.array(schemaOf<ListedPicture>({ path: z.string(), hash: z.string() })),
  identity: z.optional(gameIdentitySchema),
});

/** An attached document's text has only these nodes of the rule tree: no links, terms or marks. */
const bareInlines: z.ZodMiniType<Inline[]> = z.lazy(() =>
  z.array(z.union([z.string(), z.object({ type: z.enum(["strong", "emphasis"]), children: bareInlines })])),
);

const bareBlocks: z.ZodMiniType<Block[]> = z.lazy(() =>
  z.array(
    z.discriminatedUnion("type", [
      z.object({ type: z.literal("paragraph"), children: bareInlines }),
      z.object({ type: z.literal("heading"), depth: z.literal([2, 3]), children: bareInlines }),
      z.object({
        type: z.literal("list"),
        start: z.optional(z.number()),
        numbers: z.optional(z.array(z.number())),
        items: z.array(bareBlocks),
      }),
      z.object({ type: z.literal("table"), head: z.array(bareInlines), rows: z.array(z.array(bareInlines)) }),
    ]),
  ),
);

export const attachmentSchema = schemaOf<Attachment>({
  id,
  format: z.literal(ATTACHMENT_FORMAT),
  updatedAt: z.number(),
  title: z.string(),
  language: z.enum(LANGUAGES),
  marksChanges: z.boolean(),
  excerpts: z.array(
    schemaOf<Excerpt>({ rule: id, sections: z.array(z.string()), text: bareBlocks, doubtful: z.boolean() }),
  ),
});

const rosterName = z.string().check(z.maxLength(ROSTER_LIMITS.name));
const rosterPoints = z.optional(z.int().check(z.minimum(0), z.maximum(ROSTER_LIMITS.points)));

const rosterUnitSchema = schemaOf<RosterUnit>({
  key: shortName,
  type: shortId,
  name: rosterName,
  upgrades: z.array(shortId).check(z.maxLength(ROSTER_LIMITS.upgrades)),
  count: upTo(ROSTER_LIMITS.count),
  price: rosterPoints,
});

const rosterDesign = {
  army: shortId,
  name: rosterName,
  limit: rosterPoints,
  settings: z.array(z.tuple([shortId, z.int()])).check(z.maxLength(ROSTER_LIMITS.settings)),
  units: z.array(rosterUnitSchema).check(
    z.maxLength(ROSTER_LIMITS.units),
    z.refine((units) => new Set(units.map(({ key }) => key)).size === units.length),
  ),
};

export const rosterDesignSchema = schemaOf<RosterDesign>(rosterDesign);

const savedRosterSchema = schemaOf<SavedRoster>({
  ...rosterDesign,
  id: shortName,
  format: z.literal(SAVED_ROSTER_FORMAT),
  updatedAt: z.number(),
  game: onRule.game,
  tool: shortId,
});

const savedBattleSchema = schemaOf<SavedBattle>({
  id: onRule.id,
  format: z.literal(SAVED_BATTLE_FORMAT),
  updatedAt: z.number(),
  game: onRule.game,
  tool: id,
  step: id,
  round: z.int().check(z.minimum(0)),
  reached: z.int().check(z.minimum(0)),
  values: z.array(z.tuple([z.string(), z.union([z.boolean(), z.number(), z.string()])])),
});

/** The schema of each store that a backup holds. */
export const BACKUP_SCHEMAS: { [Part in BackupPart]: z.ZodMiniType<PlayerData[Part][number]> } = {
  pins: pinSchema,
  notes: noteSchema,
  readings: storedChoiceSchema,
  values: valueSchema,
  sheets: savedSheetSchema,
  rosters: savedRosterSchema,
  events: storedEventSchema,
  games: backedUpGameSchema,
  attachments: attachmentSchema,
  battles: savedBattleSchema,
  photos: rulePhotoSchema,
};
