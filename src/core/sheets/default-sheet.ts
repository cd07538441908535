import type { Pack } from "#core/model/pack.ts";
import { plainText } from "#core/model/passages.ts";
import { Rulebook } from "#core/model/rulebook.ts";
import type { Sheet } from "#core/model/sheet.ts";
import type { PageSetup, SheetDesign } from "#core/records/saved-sheet.ts";
import { citationOf, entryOf, type SheetEntry } from "./entries.ts";

export const DEFAULT_SETUP: PageSetup = { paper: "a4", orientation: "portrait", columns: 2 };

/** About ten pages, either way. */
const MOST_CHARACTERS = 50_000;
const MOST_TITLES = 1000;

export function designOf({ id, title, pages, columns, sections }: Sheet, game: string): SheetDesign {
  return {
    title,
    setup: { ...DEFAULT_SETUP, pages, columns },
    items: sections.map((section) => ({ kind: "section", game, sheet: id, section: section.id })),
  };
}

export interface StandIn {
  kind: "rules" | "contents";
  entries: SheetEntry[];
  /** Rules that the contents have no room for. */
  leftOut: number;
}

/** What a game without a ready sheet prints: its rules if they are short, and otherwise its contents. */
export function standInFor(pack: Pack): StandIn {
  const { rules, game } = pack;
  const length = rules.reduce((sum, rule) => sum + rule.title.length + plainText(rule.body).length, 0);
  if (length <= MOST_CHARACTERS && rules.length <= MOST_TITLES) {
    const entries = rules.flatMap(({ id }) => entryOf({ kind: "rule", game: game.id, rule: id }, pack) ?? []);
    return { kind: "rules", entries, leftOut: 0 };
  }
  const listed = new Set(rules.slice(0, MOST_TITLES));
  const entries = game.chapters.map(
    ({ id, title }): SheetEntry => ({
      title,
      citation: { sections: [] },
      rules: [],
      parts: Rulebook.of(pack)
        .inChapter(id)
        .filter((rule) => listed.has(rule))
        .map((rule) => ({ kind: "line", text: [rule.title], citation: citationOf([rule]) })),
    }),
  );
  return {
    kind: "contents",
    entries: entries.filter(({ parts }) => parts.length > 0),
    leftOut: rules.length - listed.size,
  };
}
