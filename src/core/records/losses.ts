import type { Conflict } from "#core/model/game.ts";
import { type Gap, gapLabel, gapsOf } from "#core/model/gaps.ts";
import type { PackText } from "#core/model/pack.ts";
import { allBlocks } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { GapValue } from "#core/model/settlement.ts";
import type { Tool } from "#core/model/tool.ts";
import type { Note } from "./note.ts";
import type { Pin } from "./pin.ts";
import type { RulePhoto } from "./rule-photo.ts";
import type { SavedBattle } from "./saved-battle.ts";
import type { SavedRoster } from "./saved-roster.ts";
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
  rosters: SavedRoster[];
  battles: SavedBattle[];
}

type EventLossKind = "eventRuling" | "eventChoice" | "eventValue" | "eventSheet";

/** Something of the player's, or of an event that he holds, that would lose its rule. */
export interface Loss {
  kind: "note" | "value" | "photo" | "choice" | "pin" | "sheet" | "roster" | "battle" | EventLossKind;
  /** The title of the rule, the conflict or the tool. A section of a ready sheet has none. */
  rule?: string;
  /** The note's or the choice's text, the gap's label, the photo's caption, or the name of the sheet, event or army. */
  text?: string;
}

const countTables = ({ body }: Rule): number => allBlocks(body).filter(({ type }) => type === "table").length;

function gapFinder(rules: Rule[]): (value: GapValue) => Gap | undefined {
  const text = { rules, sheets: [] };
  return ({ gap }) => gapsOf(text).get(gap);
}

/** An organiser's own event only repeats his records, which are named themselves. */
const received = (events: StoredEvent[]): StoredEvent[] => events.filter(({ own }) => !own);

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
  const lostOfEvent = (event: StoredEvent): Loss[] => [
    ...event.rulings.flatMap(({ rule, conflict }) =>
      conflict ? [] : lost({ game: event.game, rule }, { kind: "eventRuling", text: event.name }),
    ),
    ...event.values.flatMap((value): Loss[] => {
      const gap = event.game === game && !hasGap(value) && hadGap(value);
      return gap
        ? [{ kind: "eventValue", rule: `${earlier?.get(gap.rule)?.title}: ${gapLabel(gap)}`, text: event.name }]
        : [];
    }),
    ...event.sheets.flatMap(({ items }) =>
      items.flatMap((item) => lost(item, { kind: "eventSheet", text: event.name })),
    ),
  ];
  return [
    ...lostValues.map(({ ruleTitle, label }): Loss => ({ kind: "value", rule: ruleTitle, text: label })),
    ...notes.flatMap((note) => lost(note, { kind: "note", text: note.text })),
    ...photos.flatMap((photo) => lost(photo, { kind: "photo", text: photo.caption })),
    ...pins.flatMap((pin) => lost(pin, { kind: "pin" })),
    ...sheets.flatMap(({ title, items }) => items.flatMap((item) => lost(item, { kind: "sheet", text: title }))),
    ...received(events).flatMap(lostOfEvent),
  ];
}

/** The choices that would no longer apply if a game's conflicts went from `before` to `after`. */
export function lostChoices(
  { readings, events }: PlayerRecords,
  game: string,
  before: Conflict[],
  after: Conflict[],
): Loss[] {
  const isLost = (choice: Pick<StoredChoice, "conflict" | "reading">): boolean =>
    isApplicable(choice, before) && !isApplicable(choice, after);
  const lostOfEvent = ({ name, readings: chosen, rulings }: StoredEvent): Loss[] =>
    [...chosen, ...rulings.flatMap(({ conflict }) => (conflict ? { conflict } : []))]
      .filter(isLost)
      .map(({ conflict }) => ({
        kind: "eventChoice",
        rule: before.find(({ id }) => id === conflict)?.title,
        text: name,
      }));
  return [
    ...readings
      .filter((choice) => choice.game === game && isLost(choice))
      .map(({ conflictTitle, text }): Loss => ({ kind: "choice", rule: conflictTitle, text })),
    ...received(events)
      .filter((event) => event.game === game)
      .flatMap(lostOfEvent),
  ];
}

/** The armies and battles that no page would show if a game's tools went from `before` to `after`. */
function lostWithTools({ rosters, battles }: PlayerRecords, game: string, before: Tool[], after: Tool[]): Loss[] {
  const gone = before.filter(({ id, kind }) => !after.some((tool) => tool.id === id && tool.kind === kind));
  return gone.flatMap(({ id, title }) => {
    const isOfTool = (record: SavedRoster | SavedBattle): boolean => record.game === game && record.tool === id;
    return [
      ...rosters.filter(isOfTool).map(({ name }): Loss => ({ kind: "roster", rule: title, text: name })),
      ...battles.filter(isOfTool).map((): Loss => ({ kind: "battle", rule: title })),
    ];
  });
}

type GameParts = Pick<PackText, "rules" | "conflicts" | "tools">;

const NO_GAME: GameParts = { rules: [], conflicts: [], tools: [] };

/** All that the player would lose sight of if a game went from `before` to `after`. Without `after`, it is deleted. */
export function gameLosses(
  records: PlayerRecords,
  game: string,
  before: GameParts = NO_GAME,
  after: GameParts = NO_GAME,
): Loss[] {
  return [
    ...lossesOf(records, game, before.rules, after.rules),
    ...lostChoices(records, game, before.conflicts, after.conflicts),
    ...lostWithTools(records, game, before.tools, after.tools),
  ];
}

/**
 * Whether a new game may have the key `game`, on which a deleted one may have left records. It may if it is that game
 * again, which shows in most of the notes, photos and choices finding the very text that they were made under, and
 * values their gap.
 */
export function mayTakeKey(
  { notes, values, photos, readings, pins, sheets, events, rosters, battles }: PlayerRecords,
  game: string,
  { rules, tools }: Pick<GameParts, "rules" | "tools">,
): boolean {
  const isLeft = (record: { game: string }): boolean => record.game === game;
  const revisions = new Map(rules.map(({ id, revision }) => [id, revision]));
  // Event packs, armies and battles know no revisions, so they ask only for half of the rules and tools that they name.
  const ruled = events.filter(isLeft).flatMap(({ rulings }) => rulings);
  const named = [
    ...ruled.map(({ rule }) => revisions.has(rule)),
    ...[...rosters, ...battles].filter(isLeft).map(({ tool }) => tools.some(({ id }) => id === tool)),
  ];
  if (named.filter(Boolean).length < named.length / 2) return false;
  const fits = [
    ...[...notes, ...photos, ...readings].filter(isLeft).map(({ rule, revision }) => revisions.get(rule) === revision),
    ...values.filter(isLeft).map(gapFinder(rules)),
  ];
  if (fits.length === 0) return ![...pins, ...sheets.flatMap(({ items }) => items)].some(isLeft);
  return fits.filter(Boolean).length > fits.length / 2;
}
