import type { EventPack } from "#core/model/event.ts";
import type { Pack } from "#core/model/pack.ts";
import type { Settlement } from "#core/model/settlement.ts";
import { ownSettlement } from "#core/records/own-settlement.ts";
import { ownValuesOf } from "#core/records/stored-value.ts";
import type { StoredRecords } from "#core/records/stores.ts";
import type { EventEntry } from "./compare-events.ts";
import { lackedNames } from "./lacks.ts";

/** One of the organiser's records, as it would stand in an event pack. `key` names it from one version to the next. */
export interface OwnEntry {
  key: string;
  entry: EventEntry;
}

type OwnRecords = { [Store in "notes" | "readings" | "values" | "sheets"]: StoredRecords[Store][] };

/** What an organiser can put in. Of his notes only the rulings are offered, and nothing whose subject the game has lost. */
export function ownEntries({ notes, readings, values, sheets }: OwnRecords, game: string, pack: Pack): OwnEntry[] {
  const own = (name: string, entry: EventEntry): OwnEntry => ({ key: `${entry.kind}:${name}`, entry });
  const places = new Map(pack.rules.map(({ id }, place) => [id, place]));
  const ruled = ownSettlement(game, pack.conflicts, { notes, choices: readings });
  const settled = [
    ...ruled.rulings
      .filter(({ text }) => text.trim())
      .sort((one, other) => (places.get(one.rule) ?? 0) - (places.get(other.rule) ?? 0))
      .map(({ id, text, ...ruling }) => own(id, { kind: "ruling", ...ruling, text: text.trim() })),
    ...ruled.readings.map(({ id, ...reading }) => own(id, { kind: "reading", ...reading })),
    ...ownValuesOf(game, values).map(({ gap, text, colour }) => own(gap, { kind: "value", gap, text, colour })),
  ];
  return [
    ...settled.filter(({ entry }) => lackedNames(pack, game, entry).length === 0),
    ...sheets
      .filter(({ items }) => items.some((item) => item.game === game))
      .map(({ id, title, setup, items }) => own(id, { kind: "sheet", title, setup, items })),
  ];
}

/** The event pack that holds all of `entries` but those left out. */
export function withEntries(
  about: Omit<EventPack, keyof Settlement | "sheets">,
  entries: OwnEntry[],
  leftOut: ReadonlySet<string>,
): EventPack {
  const event: EventPack = { ...about, rulings: [], readings: [], values: [], sheets: [] };
  for (const { entry } of entries.filter(({ key }) => !leftOut.has(key))) {
    if (entry.kind === "ruling") event.rulings.push(entry);
    else if (entry.kind === "reading") event.readings.push(entry);
    else if (entry.kind === "value") event.values.push(entry);
    else event.sheets.push(entry);
  }
  return event;
}
