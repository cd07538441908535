import { diagramsOf } from "#core/model/passages.ts";
import { areQuotable } from "#core/records/overrides.ts";
import type { Ruling, Rulings } from "#core/records/rulings.ts";
import type { SheetEntry } from "./entries.ts";
import { conflictsOf } from "./marks.ts";

/**
 * The rulings to print at the head of each of a game's entries. A ruling heads every entry that cites its rule or marks
 * its conflict. If no entry does, it heads the first one whose rule shares the conflict, since paper is scarce.
 * A diagram repeats its rule's rulings, and where they are too long for that, they head its entry too.
 */
export function rulingsOfEntries(entries: SheetEntry[], rulings: Rulings): Map<SheetEntry, Ruling[]> {
  const found = entries.map((entry) => {
    const marked = conflictsOf(entry);
    const concerning = [
      ...new Set([...rulings.on(entry.rules), ...marked.flatMap((id) => rulings.settling(id) ?? [])]),
    ];
    const hasDiagram = entry.parts.some((part) => part.kind === "blocks" && diagramsOf(part.blocks).length > 0);
    const needsAll = hasDiagram && !areQuotable(concerning);
    const direct = concerning.filter(
      ({ rule = "", conflict }) => needsAll || (conflict ? marked.includes(conflict.id) : entry.rules.includes(rule)),
    );
    return { entry, concerning, direct };
  });
  const printed = new Set(found.flatMap(({ direct }) => direct));
  return new Map(
    found.map(({ entry, concerning, direct }) => {
      const own = concerning.filter((ruling) => direct.includes(ruling) || !printed.has(ruling));
      for (const ruling of own) printed.add(ruling);
      return [entry, own];
    }),
  );
}
