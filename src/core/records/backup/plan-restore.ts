import { gameKey } from "#core/model/addresses.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { Attachment } from "#core/records/attachment.ts";
import { addedDocumentOf, isExtension } from "#core/records/extension.ts";
import type { Note } from "#core/records/note.ts";
import { pinId } from "#core/records/pin.ts";
import type { RulePhoto } from "#core/records/rule-photo.ts";
import { battleId, type SavedBattle } from "#core/records/saved-battle.ts";
import { ROSTER_LIMITS, type SavedRoster } from "#core/records/saved-roster.ts";
import { type SavedSheet, SHEET_LIMITS } from "#core/records/saved-sheet.ts";
import type { StoredEvent } from "#core/records/stored-event.ts";
import { isRivalValue } from "#core/records/stored-value.ts";
import { canonical } from "#core/text/canonical.ts";
import { groupBy } from "#core/text/group.ts";
import type { BackedUpGame, PlayerData } from "./format.ts";
import { mergeChoices, mergeValues } from "./merge-answers.ts";

/**
 * A restore only adds: no record in `additions` has an id that the device uses, except an extension that has grown
 * and a newer version of an event pack.
 */
export interface RestorePlan {
  additions: PlayerData;
  /** The additions that stand, under a new id, beside another version of themselves. */
  rivals: Set<object>;
  /** Left in the file, since a game holds one document and the device has attached another. */
  leftOut: Attachment[];
  /** The documents of bundled games of which the device keeps its own, other version. `game` is a stored id. */
  keptDocuments: { game: string; document: string }[];
}

export const RIVAL_SUFFIX = " (2)";

/** The title that a sheet or roster and its rival share, short enough to take the suffix. */
function baseTitle(title: string, longest: number): string {
  const bare = title.endsWith(RIVAL_SUFFIX) ? title.slice(0, -RIVAL_SUFFIX.length) : title;
  return bare.slice(0, longest - RIVAL_SUFFIX.length);
}

const gameContent = ({ files, pictures }: BackedUpGame): string => canonical([files, pictures]);
const noteContent = ({ game, rule, kind, text, author }: Note): string => canonical([game, rule, kind, text, author]);
const photoContent = ({ game, rule, picture, caption }: RulePhoto): string => canonical([game, rule, picture, caption]);
const sheetContent = (sheet: SavedSheet): string =>
  canonical([baseTitle(sheet.title, SHEET_LIMITS.title), sheet.game, sheet.setup, sheet.items]);
const rosterContent = ({ name, game, tool, army, limit, settings, units }: SavedRoster): string =>
  canonical([baseTitle(name, ROSTER_LIMITS.name), game, tool, army, limit, settings, units]);
const battleContent = ({ game, tool, values }: SavedBattle): string => canonical([game, tool, values]);
const attachmentContent = ({ excerpts }: Attachment): string => canonical(excerpts);

interface Merge<Stored> {
  added: Stored[];
  rivals: Stored[];
  /** The id on the device of each record of the backup. */
  homes: Map<string, string>;
}

/** Records are known by their content, so a second restore finds what the first one added, under whatever id. */
function merge<Stored extends { id: string }>(
  incoming: Stored[],
  held: Stored[],
  contentOf: (record: Stored) => string,
  asRival: (record: Stored) => Stored = (record) => record,
): Merge<Stored> {
  const contents = new Map(held.map((record) => [record.id, contentOf(record)]));
  const holders = new Map([...contents].map(([id, content]) => [content, id]));
  const occupied = new Set(contents.keys());
  const incomingIds = new Set(incoming.map(({ id }) => id));
  // Of several records with one content, the one that an earlier restore renamed is the right one.
  const renamed = new Map(
    [...contents]
      .filter(([id]) => !incomingIds.has(id))
      .map(([id, content]) => [id.replace(/-\d+$/, "") + content, id]),
  );
  const counts = new Map<string, number>();
  const freeId = (wanted: string): string => {
    let count = counts.get(wanted) ?? 2;
    while ([occupied, incomingIds].some((ids) => ids.has(`${wanted}-${count}`))) count++;
    counts.set(wanted, count + 1);
    return `${wanted}-${count}`;
  };

  const result: Merge<Stored> = { added: [], rivals: [], homes: new Map() };
  for (const record of incoming) {
    const content = contentOf(record);
    let home =
      contents.get(record.id) === content ? record.id : (renamed.get(record.id + content) ?? holders.get(content));
    if (home === undefined) {
      const addition = occupied.has(record.id) ? { ...asRival(record), id: freeId(record.id) } : record;
      if (addition !== record) result.rivals.push(addition);
      result.added.push(addition);
      home = addition.id;
      occupied.add(home);
    }
    result.homes.set(record.id, home);
  }
  return result;
}

/** A bundled game has one extension, so the device's gains the documents that only the backup's has. */
function extended(incoming: BackedUpGame, held: BackedUpGame | undefined): BackedUpGame[] {
  if (!held) return [incoming];
  const known = new Set(held.files.map(addedDocumentOf));
  const isNew = (file: { path: string }): boolean => !known.has(addedDocumentOf(file));
  if (!incoming.files.some(isNew)) return [];
  const files = [...held.files, ...incoming.files.filter(isNew)];
  const pictures = [...held.pictures, ...incoming.pictures.filter(isNew)];
  return [{ ...incoming, updatedAt: Math.max(held.updatedAt + 1, incoming.updatedAt), files, pictures }];
}

/** Decisions on the site's own errata lie outside the added documents, and count as that errata's. */
function differingDocuments(incoming: BackedUpGame, held: BackedUpGame | undefined): RestorePlan["keptDocuments"] {
  const contents = (game: BackedUpGame | undefined): Map<string, string> => {
    const files = [...(game?.files ?? []), ...(game?.pictures ?? [])];
    const byDocument = groupBy(files, (file) => addedDocumentOf(file) ?? FIRST_DOCUMENT);
    return new Map([...byDocument].map(([document, own]) => [document, own.map(canonical).sort().join()]));
  };
  const onDevice = contents(held);
  return [...contents(incoming)]
    .filter(([document, content]) => onDevice.has(document) && onDevice.get(document) !== content)
    .map(([document]) => ({ game: incoming.id, document }));
}

/** The backup's event packs that are later than the device's, each in its latest version. */
function laterEvents(incoming: StoredEvent[], held: StoredEvent[]): StoredEvent[] {
  // Of two copies of one version the organiser's counts as the later, since only it can publish the next.
  const rankOf = ({ version, own }: StoredEvent): number => 2 * version + (own ? 1 : 0);
  const ranks = new Map(held.map((event) => [event.id, rankOf(event)]));
  const inTurn = incoming.toSorted((one, other) => rankOf(one) - rankOf(other));
  const latest = new Map(inTurn.map((event) => [event.id, event]));
  return [...latest.values()].filter((event) => rankOf(event) > (ranks.get(event.id) ?? 0));
}

export function planRestore(backup: PlayerData, device: PlayerData): RestorePlan {
  const isImported = (game: BackedUpGame): boolean => !isExtension(game);
  const games = merge(backup.games.filter(isImported), device.games.filter(isImported), gameContent);
  const held = new Map(device.games.map((game) => [game.id, game]));
  const extensions = backup.games.filter(isExtension).flatMap((game) => extended(game, held.get(game.id)));
  // What hangs on an imported game follows it to the id that it has here.
  const keyOf = (id: string): string => gameKey({ id, imported: true });
  const keys = new Map([...games.homes].map(([from, to]) => [keyOf(from), keyOf(to)]));
  const moved = <Item extends { game: string }>(item: Item): Item => ({
    ...item,
    game: keys.get(item.game) ?? item.game,
  });

  const notes = merge(backup.notes.map(moved), device.notes, noteContent, (note) => ({
    ...note,
    rival: "backup" as const,
  }));
  const readings = mergeChoices(backup.readings, device.readings, moved);
  const photos = merge(backup.photos.map(moved), device.photos, photoContent);
  const sheets = merge(
    backup.sheets.map((sheet) => ({ ...moved(sheet), items: sheet.items.map(moved) })),
    device.sheets,
    sheetContent,
    (sheet) => ({ ...sheet, title: baseTitle(sheet.title, SHEET_LIMITS.title) + RIVAL_SUFFIX }),
  );
  const rosters = merge(backup.rosters.map(moved), device.rosters, rosterContent, (roster) => ({
    ...roster,
    name: baseTitle(roster.name, ROSTER_LIMITS.name) + RIVAL_SUFFIX,
  }));

  const events = laterEvents(backup.events, device.events).map((event) => ({
    ...moved(event),
    sheets: event.sheets.map((sheet) => ({ ...sheet, items: sheet.items.map(moved) })),
  }));

  const values = mergeValues(backup.values, device.values, moved);

  const pins = new Map(backup.pins.map(moved).map((pin) => [pinId(pin.game, pin.rule), pin]));
  for (const { id } of device.pins) pins.delete(id);

  const battles = merge(
    backup.battles.map((battle) => {
      const { game, tool } = moved(battle);
      return { ...battle, game, id: battle.id.replace(battleId(battle.game, tool), battleId(game, tool)) };
    }),
    device.battles,
    battleContent,
  );

  const attached = new Map(device.attachments.map((attachment) => [attachment.id, attachmentContent(attachment)]));
  const attachments: Attachment[] = [];
  const leftOut: Attachment[] = [];
  for (const attachment of backup.attachments) {
    const content = attachmentContent(attachment);
    if (!attached.has(attachment.id)) {
      attached.set(attachment.id, content);
      attachments.push(attachment);
    } else if (attached.get(attachment.id) !== content) leftOut.push(attachment);
  }

  return {
    additions: {
      pins: [...pins].map(([id, pin]) => ({ ...pin, id })),
      notes: notes.added,
      readings,
      values,
      sheets: sheets.added,
      rosters: rosters.added,
      events,
      games: [...games.added, ...extensions],
      attachments,
      battles: battles.added,
      photos: photos.added,
    },
    rivals: new Set([
      ...notes.rivals,
      ...values.filter(isRivalValue),
      ...photos.rivals,
      ...sheets.rivals,
      ...rosters.rivals,
      ...games.rivals,
      ...battles.rivals,
    ]),
    leftOut,
    keptDocuments: backup.games.filter(isExtension).flatMap((game) => differingDocuments(game, held.get(game.id))),
  };
}
