import type { DraftChunk } from "#core/model/draft.ts";
import { nodesOfChunk } from "#core/model/draft-tree.ts";
import type { Gap } from "#core/model/gaps.ts";
import type { Note } from "./note.ts";
import type { Pin } from "./pin.ts";
import type { RulePhoto } from "./rule-photo.ts";
import type { SavedSheet } from "./saved-sheet.ts";
import type { StoredEvent } from "./stored-event.ts";
import type { StoredValue } from "./stored-value.ts";

/** What a player and his events have hung on rules. */
export interface RuleRecords {
  notes: Pick<Note, "game" | "rule">[];
  photos: Pick<RulePhoto, "game" | "rule">[];
  values: Pick<StoredValue, "game" | "rule">[];
  pins: Pick<Pin, "game" | "rule">[];
  sheets: Pick<SavedSheet, "title" | "items">[];
  events: Pick<StoredEvent, "game" | "name" | "own" | "rulings" | "values" | "sheets">[];
  /** The game's gaps by name, since an event's value does not say which rule it is in. */
  gaps: ReadonlyMap<string, Pick<Gap, "rule">>;
}

export interface Orphans {
  notes: number;
  photos: number;
  /** These may lose their gap, whose derived name changes with the words around it. */
  values: number;
  pins: number;
  /** The titles of the sheets that would lose an item. */
  sheets: string[];
  /** The names of the events of which a ruling, a value or a sheet's item would be orphaned in these ways. */
  events: string[];
}

const countTables = (chunk: DraftChunk): number => nodesOfChunk(chunk).filter(({ type }) => type === "table").length;

const wordsOf = (chunk: DraftChunk): string => JSON.stringify(nodesOfChunk(chunk));

/** What would lose its rule, or a sheet its table, if a game's chunks went from `before` to `after`. */
export function orphansOf(
  records: RuleRecords,
  game: string,
  before: DraftChunk[],
  after: DraftChunk[],
): Orphans | undefined {
  const earlier = new Map(before.map((chunk) => [chunk.id, chunk]));
  const later = new Map(after.map((chunk) => [chunk.id, chunk]));
  const isLost = (record: { game: string; rule: string; table?: number }): boolean => {
    const [was, is] = [earlier.get(record.rule), later.get(record.rule)];
    if (record.game !== game || !was || was === is) return false;
    // A sheet names a table by its count, which may mean another table once one has gone.
    return !is || (record.table !== undefined && countTables(is) < countTables(was));
  };
  const notes = records.notes.filter(isLost).length;
  const photos = records.photos.filter(isLost).length;
  const isReworded = ({ game: key, rule }: { game: string; rule: string }): boolean => {
    const [was, is] = [earlier.get(rule), later.get(rule)];
    return key === game && was !== undefined && was !== is && (!is || wordsOf(was) !== wordsOf(is));
  };
  const values = records.values.filter(isReworded).length;
  const pins = records.pins.filter(isLost).length;
  const losesItem = ({ items }: Pick<SavedSheet, "items">): boolean =>
    items.some((item) => "rule" in item && isLost(item));
  const sheets = records.sheets.filter(losesItem).map(({ title }) => title);
  const losesPart = (event: RuleRecords["events"][number]): boolean =>
    event.rulings.some(({ rule, conflict }) => !conflict && isLost({ game: event.game, rule })) ||
    event.values.some(({ gap }) => isReworded({ game: event.game, rule: records.gaps.get(gap)?.rule ?? "" })) ||
    event.sheets.some(losesItem);
  const events = records.events.filter((event) => !event.own && losesPart(event)).map(({ name }) => name);
  return notes + photos + values + pins + sheets.length + events.length > 0
    ? { notes, photos, values, pins, sheets, events }
    : undefined;
}
