import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { append } from "#core/text/group.ts";
import { MAX_SECTION_ENTRIES } from "./limits.ts";
import type { WrittenGaps } from "./markdown/gap-names.ts";
import { knownNames, type Names } from "./names.ts";
import type { GamePictures } from "./pictures/game-pictures.ts";
import { quoted, type Report } from "./problem-log.ts";

/** All that a game's text can point to. */
export interface LinkTargets {
  rules: Names;
  /** Undefined when conflicts.yaml cannot be read, so that no mark is blamed for that. */
  conflicts: Names | undefined;
  /** By conflict: the ids that its readings are given in conflicts.yaml. */
  readings: ReadonlyMap<string, string[]>;
  /** The ids of a section's entries in reading order, those at `level` first. Only `document`'s, if it has any. */
  entriesOf(section: string, level: string | undefined, document?: string): string[];
  /** The same among the rulebooks other than `document`. A game has such a rulebook once its owner adds one. */
  inRulebook(section: string, level: string | undefined, document?: string): string[];
  pictures: GamePictures;
  /** It grows as the rules are read. */
  gaps: WrittenGaps;
}

/** Reports a rule id in YAML that names no rule. */
export function checkRuleId(id: string, rules: Names, line: number, report: Report, code = "unknown-rule"): boolean {
  if (rules.has(id)) return true;
  report(
    line,
    code,
    `There is no rule ${quoted(id)}.`,
    rules.fixFor(id, "Give the name of a rule's file, without .md."),
  );
  return false;
}

/** Reports an id that conflicts.yaml gives to none of the conflict's readings. */
export function checkReadingId(
  id: string,
  conflict: string,
  { readings }: LinkTargets,
  report: (code: string, message: string, fix?: string) => void,
): void {
  const known = knownNames(readings.get(conflict) ?? []);
  if (known.has(id)) return;
  const fix = known.fixFor(id, 'Give each of its readings an "id" in conflicts.yaml.');
  report("unknown-reading", `The conflict ${quoted(conflict)} has no reading ${quoted(id)}.`, fix);
}

export function sectionFinder(
  rules: { id: string; sections: string[]; level?: string; document: { id: string } }[],
): LinkTargets["entriesOf"] {
  const bySection = new Map<string, typeof rules>();
  for (const rule of rules) for (const section of rule.sections) append(bySection, section.toLowerCase(), rule);
  const found = new Map<string, string[]>();
  return (section, level, document) => {
    const key = `${document ?? ""} ${level ?? ""} ${section}`;
    const isElsewhere = (rule: { level?: string }): number =>
      Number(level !== undefined && (rule.level ?? level) !== level);
    const known = found.get(key);
    if (known) return known;
    const all = bySection.get(section.toLowerCase()) ?? [];
    const own = all.filter((rule) => rule.document.id === document);
    const entries = (own.length > 0 ? own : all)
      .toSorted((first, second) => isElsewhere(first) - isElsewhere(second))
      .slice(0, MAX_SECTION_ENTRIES)
      .map((rule) => rule.id);
    found.set(key, entries);
    return entries;
  };
}

export function rulebookFinder(
  rules: { id: string; sections: string[]; level?: string; document: { id: string; kind: string } }[],
): LinkTargets["inRulebook"] {
  const finders = new Map<string, LinkTargets["entriesOf"]>();
  return (section, level, own = FIRST_DOCUMENT) => {
    const finder =
      finders.get(own) ??
      sectionFinder(rules.filter(({ document }) => document.kind === "rulebook" && document.id !== own));
    finders.set(own, finder);
    return finder(section, level);
  };
}
