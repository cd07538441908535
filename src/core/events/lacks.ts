import { gapsOf } from "#core/model/gaps.ts";
import type { Pack } from "#core/model/pack.ts";
import { Rulebook } from "#core/model/rulebook.ts";
import { entryOf } from "#core/sheets/entries.ts";
import type { EventEntry } from "./compare-events.ts";

/** The names in an entry that the game `key` does not have. A sheet's items from other games are not looked at. */
export function lackedNames(pack: Pack, key: string, entry: EventEntry): string[] {
  const book = Rulebook.of(pack);
  if (entry.kind === "ruling") {
    if (!book.rules.has(entry.rule)) return [entry.rule];
    return entry.conflict && !book.conflicts.has(entry.conflict) ? [entry.conflict] : [];
  }
  if (entry.kind === "value") return gapsOf(pack).has(entry.gap) ? [] : [entry.gap];
  if (entry.kind === "reading") {
    const readings = book.conflicts.get(entry.conflict)?.readings;
    if (!readings) return [entry.conflict];
    return readings.some(({ id }) => id === entry.reading) ? [] : [entry.reading];
  }
  return entry.items
    .filter((item) => item.game === key && !entryOf(item, pack))
    .map((item) => (item.kind === "section" ? item.section : item.rule));
}
