import { unlessEmpty } from "#core/compiler/collections.ts";
import { type DocumentInfo, ONLY_CHAPTER } from "#core/compiler/documents.ts";
import { checkRuleId } from "#core/compiler/link-targets.ts";
import { knownNames, type Names } from "#core/compiler/names.ts";
import { compareText, quoted } from "#core/compiler/problem-log.ts";
import { compareSections } from "#core/model/sections.ts";
import { append, groupBy } from "#core/text/group.ts";
import type { OriginalFile } from "./rule-file.ts";

/** A rule's place in its game. */
export interface PlacedRule {
  id: string;
  file: OriginalFile;
  document: DocumentInfo;
  sections: string[];
  chapter: string;
  level?: string;
  twins?: string[];
}

/** In reading order: document by document, and chapter by chapter. */
export function placeRules(
  files: OriginalFile[],
  documents: DocumentInfo[],
  levels: { id: string }[],
  ruleIds: Names,
): PlacedRule[] {
  const byDocument = groupBy(files, (file) => file.document);
  const levelIds = knownNames(levels.map(({ id }) => id));
  const placed = documents.flatMap((document) =>
    placeInDocument(byDocument.get(document.id) ?? [], document, levelIds),
  );
  return withTwins(placed, ruleIds);
}

function placeInDocument(files: OriginalFile[], document: DocumentInfo, levelIds: Names): PlacedRule[] {
  const chapters = document.hasChapters ? document.chapters : [];
  const chapterLevels = new Map(chapters.map(({ id, level }) => [id, level]));
  const names = { chapter: knownNames(chapterLevels.keys()), level: levelIds };
  const byChapter = new Map<string, PlacedRule[]>(chapters.map(({ id }) => [id, []]));

  for (const file of files) {
    const known = (field: "chapter" | "level"): string | undefined => {
      const id = file.fields[field];
      if (id === undefined || names[field].has(id)) return id;
      const fix = names[field].fixFor(
        id,
        `Add it under "${field}s" in ${field === "level" ? "game.yaml" : document.file.path}.`,
      );
      if (document.readable)
        file.report(file.lineOf(field), `unknown-${field}`, `There is no ${field} ${quoted(id)}.`, fix);
      return undefined;
    };
    if (file.readable && file.fields.chapter === undefined && chapters[0]) {
      const fix = `Add a line such as "chapter: ${chapters[0].id}".`;
      file.report(file.lineOf(), "missing-field", '"chapter" is missing, and the game has chapters.', fix);
    }
    const ownChapter = known("chapter");
    const chapterLevel = chapterLevels.get(ownChapter ?? "");
    const level = known("level") ?? chapterLevel;
    if (chapterLevel && level !== chapterLevel) {
      const message = `The rule is at level "${level}", and its chapter at "${chapterLevel}".`;
      file.report(file.lineOf("level"), "level-mismatch", message, "Change the rule's level or its chapter.");
    }
    const chapter = ownChapter ?? document.chapters[0]?.id ?? ONLY_CHAPTER;
    append(byChapter, chapter, {
      id: file.id,
      file,
      document,
      sections: [...new Set(file.fields.sections)],
      chapter,
      level,
    });
  }
  return [...byChapter.values()].flatMap(inReadingOrder);
}

/** Rules without a section come last. */
function bySection({ sections: [first] }: PlacedRule, { sections: [second] }: PlacedRule): number {
  return first && second ? compareSections(first, second) : Number(!first) - Number(!second);
}

/** A rule without an `order` goes before the first ordered rule of a later section. */
function inReadingOrder(rules: PlacedRule[]): PlacedRule[] {
  const sorted = rules.toSorted(
    (first, second) =>
      bySection(first, second) || compareSections(first.id, second.id) || compareText(first.id, second.id),
  );
  const ordered = sorted
    .filter((rule) => rule.file.fields.order !== undefined)
    .sort((first, second) => Number(first.file.fields.order) - Number(second.file.fields.order));
  const waiting = sorted.filter((rule) => rule.file.fields.order === undefined).reverse();
  const result: PlacedRule[] = [];
  for (const rule of ordered) {
    for (let next = waiting.at(-1); next && rule.sections[0] && bySection(next, rule) < 0; next = waiting.at(-1)) {
      result.push(next);
      waiting.pop();
    }
    result.push(rule);
  }
  return result.concat(waiting.reverse());
}

function withTwins(rules: PlacedRule[], ruleIds: Names): PlacedRule[] {
  const levels = new Map(rules.map(({ id, level }) => [id, level]));
  const twins = new Map<string, string[]>();
  for (const { id, level, file } of rules) {
    for (const twin of [file.fields.twin ?? []].flat()) {
      const line = file.lineOf("twin");
      if (!checkRuleId(twin, ruleIds, line, file.report, "unknown-twin")) continue;
      if (twin === id || (level !== undefined && levels.get(twin) === level)) {
        const fix = 'Name the same rule at another level, or correct "level".';
        file.report(line, "twin-level", `The twin "${twin}" is at this rule's own level.`, fix);
        continue;
      }
      append(twins, id, twin);
      append(twins, twin, id);
    }
  }
  const places = new Map(rules.map(({ id }, place) => [id, place]));
  const byPlace = (first: string, second: string): number => Number(places.get(first)) - Number(places.get(second));
  return rules.map((rule) => ({ ...rule, twins: unlessEmpty([...new Set(twins.get(rule.id))].sort(byPlace)) }));
}
