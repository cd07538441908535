import type { Conflict } from "#core/model/game.ts";
import { gapsOf } from "#core/model/gaps.ts";
import { allBlocks } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Note } from "./note.ts";
import type { Pin } from "./pin.ts";
import type { RulePhoto } from "./rule-photo.ts";
import type { SavedSheet, SheetItem } from "./saved-sheet.ts";
import { isApplicable, type StoredChoice } from "./stored-choice.ts";
import type { StoredEvent } from "./stored-event.ts";
import type { StoredValue } from "./stored-value.ts";

export interface PlayerRecords {
  notes: Note[];
  readings: StoredChoice[];
  values: StoredValue[];
  photos: RulePhoto[];
  pins: Pin[];
  sheets: SavedSheet[];
  events: StoredEvent[];
}

/** Something of the player's that would lose its rule. */
export interface Loss {
  kind: "note" | "value" | "photo" | "choice" | "pin" | "sheet" | "event";
  /** The rule's title, or the conflict's. A section of a ready sheet has none. */
  rule?: string;
  /** The note's or the choice's text, the gap's label, the photo's caption, the sheet's title, or the event's name. */
  text?: string;
}

const countTables = ({ body }: Rule): number => allBlocks(body).filter(({ type }) => type === "table").length;

function gapFinder(rules: Rule[]): (value: StoredValue) => boolean {
  const text = { rules, sheets: [] };
  return ({ gap }) => gapsOf(text).has(gap);
}

/** What would lose its rule if a game's rules went from `before` to `after`. A game that is deleted has none after. */
export function lossesOf(
  { notes, values, photos, pins, sheets, events }: PlayerRecords,
  game: string,
  before: Rule[],
  after: Rule[],
): Loss[] {
  const [earlier, later] = [before, after].map((rules) => new Map(rules.map((rule) => [rule.id, rule])));
  const lost = (record: Pick<Note, "game" | "rule"> | SheetItem, loss: Loss): Loss[] => {
    if (record.game !== game) return [];
    if (!("rule" in record)) return after.length === 0 ? [loss] : [];
    const [was, is] = [earlier?.get(record.rule), later?.get(record.rule)];
    // A sheet names a table by its count, which may mean another table once one has gone.
    const isLost = was && (!is || ("table" in record && countTables(is) < countTables(was)));
    return isLost ? [{ ...loss, rule: was.title }] : [];
  };
  const [hadGap, hasGap] = [gapFinder(before), gapFinder(after)];
  const lostValues = values.filter((value) => value.game === game && hadGap(value) && !hasGap(value));
  return [
    ...lostValues.map(({ ruleTitle, label }): Loss => ({ kind: "value", rule: ruleTitle, text: label })),
    ...notes.flatMap((note) => lost(note, { kind: "note", text: note.text })),
    ...photos.flatMap((photo) => lost(photo, { kind: "photo", text: photo.caption })),
    ...pins.flatMap((pin) => lost(pin, { kind: "pin" })),
    ...sheets.flatMap(({ title, items }) => items.flatMap((item) => lost(item, { kind: "sheet", text: title }))),
    ...events.flatMap(({ game, name, rulings, own }) =>
      own ? [] : rulings.flatMap(({ rule }) => lost({ game, rule }, { kind: "event", text: name })),
    ),
  ];
}

/** The choices that would no longer apply if a game's conflicts went from `before` to `after`. */
export function lostChoices({ readings }: PlayerRecords, game: string, before: Conflict[], after: Conflict[]): Loss[] {
  return readings
    .filter((choice) => choice.game === game && isApplicable(choice, before) && !isApplicable(choice, after))
    .map(({ conflictTitle, text }) => ({ kind: "choice", rule: conflictTitle, text }));
}

/**
 * Whether a new game may have the key `game`, on which a deleted one may have left records. It may if it is that game
 * again, which shows in most of the notes, photos and choices finding the very text that they were made under, and
 * values their gap.
 */
export function mayTakeKey(
  { notes, values, photos, readings, pins, sheets, events }: PlayerRecords,
  game: string,
  rules: Rule[],
): boolean {
  const isLeft = (record: { game: string }): boolean => record.game === game;
  const revisions = new Map(rules.map(({ id, revision }) => [id, revision]));
  // An event pack knows no revisions, so it asks only that the game has most of the rules that it rules on.
  const ruled = events.filter(isLeft).flatMap(({ rulings }) => rulings);
  if (ruled.filter(({ rule }) => revisions.has(rule)).length < ruled.length / 2) return false;
  if (![...notes, ...values, ...photos, ...readings, ...pins, ...sheets.flatMap(({ items }) => items)].some(isLeft))
    return true;
  const left = [...notes, ...photos, ...readings].filter(isLeft);
  const leftValues = values.filter(isLeft);
  const fitting = left.filter(({ rule, revision }) => revisions.get(rule) === revision);
  return fitting.length + leftValues.filter(gapFinder(rules)).length > (left.length + leftValues.length) / 2;
}
