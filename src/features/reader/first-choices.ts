import { type Highlight, MAX_HIGHLIGHTS } from "#core/model/highlight.ts";
import type { PackText } from "#core/model/pack.ts";
import { allBlocks } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";

export interface FirstChoices {
  highlights: Highlight[];
  /** The rules with tables, where they are too many to be highlights and the game has not chosen among them. */
  tables: Rule[];
}

export function holdsTable({ body }: Rule): boolean {
  return allBlocks(body).some(({ type }) => type === "table");
}

/**
 * What a game's first screen leads with. A game that names nothing offers what it has: its tools, its first sheet, its
 * glossary and its tables. Which table matters most would be a guess, so it is all of them or a list of them.
 */
export function firstChoices({ highlights, rules, tools, sheets, glossary }: PackText): FirstChoices {
  if (highlights) {
    // A player's own errata may have removed a rule that the game names.
    const removed = new Set(rules.filter(({ erratum }) => erratum === "removed").map(({ id }) => id));
    return { highlights: highlights.filter(({ kind, id = "" }) => kind !== "rule" || !removed.has(id)), tables: [] };
  }
  const pages: Highlight[] = [
    ...sheets.slice(0, 1).map(({ id, title }): Highlight => ({ kind: "sheet", id, title })),
    ...(glossary.length > 0 ? [{ kind: "glossary" } as const] : []),
  ];
  const aids = [
    ...tools
      .slice(0, MAX_HIGHLIGHTS - pages.length)
      .map(({ id, title, level }): Highlight => ({ kind: "tool", id, title, level })),
    ...pages,
  ];
  const tables = rules.filter(holdsTable);
  if (aids.length + tables.length > MAX_HIGHLIGHTS) return { highlights: aids, tables };
  return {
    highlights: [...tables.map(({ id, title, level }): Highlight => ({ kind: "rule", id, title, level })), ...aids],
    tables: [],
  };
}
