import type { EventPack } from "#core/model/event.ts";
import type { GapValue, ReadingChoice, RulingText } from "#core/model/settlement.ts";
import type { SheetDesign } from "#core/records/saved-sheet.ts";
import { canonical } from "#core/text/canonical.ts";
import { append } from "#core/text/group.ts";

/** One thing that an event pack holds. */
export type EventEntry =
  | ({ kind: "ruling" } & RulingText)
  | ({ kind: "reading" } & ReadingChoice)
  | ({ kind: "value" } & GapValue)
  | ({ kind: "sheet" } & SheetDesign);

export const EVENT_ENTRY_KINDS = ["ruling", "reading", "value", "sheet"] as const;

export function entriesOfEvent({ rulings, readings, values, sheets }: EventPack): EventEntry[] {
  return [
    ...rulings.map((ruling) => ({ kind: "ruling" as const, ...ruling })),
    ...readings.map((reading) => ({ kind: "reading" as const, ...reading })),
    ...values.map((value) => ({ kind: "value" as const, ...value })),
    ...sheets.map((sheet) => ({ kind: "sheet" as const, ...sheet })),
  ];
}

/** What an entry is about. Two entries with one subject are two versions of each other. */
function subjectOf(entry: EventEntry): string {
  if (entry.kind === "ruling") return entry.conflict ? `conflict ${entry.conflict}` : `ruling ${entry.rule}`;
  if (entry.kind === "reading") return `conflict ${entry.conflict}`;
  return entry.kind === "value" ? `value ${entry.gap}` : `sheet ${entry.title}`;
}

/** An added entry has no `before`, and a removed one no `after`. */
export interface EventChange {
  before?: EventEntry;
  after?: EventEntry;
}

/** Pairs each of `later` with the first unpaired one of `earlier` that has its key. */
function paired(earlier: EventEntry[], later: EventEntry[], keyOf: (entry: EventEntry) => string): EventChange[] {
  const waiting = new Map<string, EventEntry[]>();
  for (const entry of earlier) append(waiting, keyOf(entry), entry);
  const pairs = later.map((after) => ({ before: waiting.get(keyOf(after))?.shift(), after }));
  return [...pairs, ...[...waiting.values()].flat().map((before) => ({ before }))];
}

/** The order of entries makes no difference. */
export function eventChanges(before: EventPack, after: EventPack): EventChange[] {
  const differing = paired(entriesOfEvent(before), entriesOfEvent(after), (entry) =>
    canonical(entry).normalize(),
  ).filter((pair) => !pair.before || !pair.after);
  return paired(
    differing.flatMap((pair) => pair.before ?? []),
    differing.flatMap((pair) => pair.after ?? []),
    subjectOf,
  );
}

/** Whether two event packs say the same, whatever their version numbers. */
export function isSameEvent(one: EventPack, other: EventPack): boolean {
  const hasSameHead = one.name === other.name && one.author === other.author && one.game === other.game;
  return hasSameHead && eventChanges(one, other).length === 0;
}

/** How an event pack that arrives stands to the one held. A rival has the same version number and other content. */
export type EventStanding = "new" | "newer" | "older" | "same" | "rival";

export function eventStanding(incoming: EventPack, held: EventPack | undefined): EventStanding {
  if (!held) return "new";
  if (incoming.version !== held.version) return incoming.version > held.version ? "newer" : "older";
  return isSameEvent(incoming, held) ? "same" : "rival";
}
