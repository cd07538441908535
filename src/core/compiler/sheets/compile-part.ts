import type { AidSources } from "#core/compiler/aid-sources.ts";
import { compact } from "#core/compiler/collections.ts";
import { checkRuleId } from "#core/compiler/link-targets.ts";
import { markdownToInlines } from "#core/compiler/markdown/convert-markdown.ts";
import { nameGapsInLine } from "#core/compiler/name-gaps.ts";
import type { Report } from "#core/compiler/problem-log.ts";
import { LANGUAGES, type Language, perLanguage } from "#core/model/language.ts";
import { diagramsOf } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { SheetPart } from "#core/model/sheet.ts";
import { tablesOf } from "#core/sheets/tables.ts";
import { type Complain, checkAgreement, checkFigures, citedPassages, type LineToCheck } from "./check-line.ts";
import type { PartFields } from "./sheet-file.ts";

export interface PartScope {
  targets: AidSources["targets"];
  /** The game's own language. */
  language: Language;
  rules: Record<Language, Map<string, Rule>>;
  report: Report;
  lineOf(field: string): number;
}

function complainAt(field: string, { report, lineOf }: PartScope): Complain {
  return (...problem) => report(lineOf(field), ...problem);
}

/** The part's words in each language that gives them, the game's own first. */
function checkedLines(fields: PartFields, ids: string[], scope: PartScope): LineToCheck[] {
  const { targets, language: own, lineOf } = scope;
  // The reason for a reconstruction stands in the rule, and paper has no room for it.
  const report: Report = (line, code, ...rest) => code !== "missing-reason" && scope.report(line, code, ...rest);
  const lines = [...new Set([own, ...LANGUAGES])].flatMap((language) => {
    const words = fields[language];
    return words ? [{ language, text: markdownToInlines(words, { targets, report, line: lineOf(language) }) }] : [];
  });
  const [original, ...translations] = lines;
  if (!original) return [];
  const rules = ids.flatMap((id) => scope.rules[own].get(id) ?? []);
  const passages = citedPassages(rules, [fields.at ?? []].flat(), complainAt("at", scope));
  if (passages.length > 0 || !fields.at)
    checkFigures(original, rules, passages, own, complainAt(original.language, scope));
  for (const line of translations) checkAgreement(original, line, complainAt(line.language, scope));
  const source = `sheet ${ids.join()}`;
  const named = nameGapsInLine(original.text, source);
  return lines.map((line) => ({ ...line, text: line === original ? named : nameGapsInLine(line.text, source, named) }));
}

function hasTable(id: string, number: number, scope: PartScope): boolean {
  const tablesIn = (language: Language): number => tablesOf(scope.rules[language].get(id)?.body ?? []).length;
  const own = tablesIn(scope.language);
  const differing = LANGUAGES.find((language) => tablesIn(language) !== own);
  const complain = complainAt("table", scope);
  if (number > own)
    complain("sheet-table", `The rule "${id}" has no table ${number}.`, `It has ${own}, counted from 1.`);
  else if (differing) complain("sheet-table", `${differing}/${id}.md does not have the same tables as its original.`);
  return number <= own && !differing;
}

function diagramPart(fields: PartFields, diagram: number, scope: PartScope): Record<Language, SheetPart> | undefined {
  const complain = complainAt("diagram", scope);
  const { rule: id, diagram: _, ...others } = fields;
  if (typeof id !== "string" || Object.keys(others).length > 0) {
    complain("sheet-diagram", "A diagram's part names one rule and nothing else.", "Give the rest a part of its own.");
    return undefined;
  }
  const { body = [], beside, entry, changes } = scope.rules[scope.language].get(id) ?? {};
  const { length } = diagramsOf(body);
  if (diagram <= length) return perLanguage(() => ({ rule: id, diagram }));
  // Errata that are joined to a rule take its diagrams away, which is no fault of the sheet.
  const isJoined = beside || entry || changes?.some(({ at }) => at !== undefined);
  if (!isJoined)
    complain("sheet-diagram", `The rule "${id}" has no diagram ${diagram}.`, `It has ${length}, counted from 1.`);
  return undefined;
}

/** Undefined when the part cannot be shown. */
export function compilePart(fields: PartFields, scope: PartScope): Record<Language, SheetPart> | undefined {
  const ids = [fields.rule].flat();
  const known = ids.filter((id) => checkRuleId(id, scope.targets.rules, scope.lineOf("rule"), scope.report));
  if (known.length < ids.length) return undefined;
  if (fields.diagram !== undefined) return diagramPart(fields, fields.diagram, scope);
  const lines = checkedLines(fields, ids, scope);
  const texts = perLanguage((language) => (lines.find((line) => line.language === language) ?? lines[0])?.text);
  const { table } = fields;
  const [rule = ""] = ids;
  if (table !== undefined) {
    return hasTable(rule, table, scope)
      ? perLanguage((language) => compact({ rule, table, caption: texts[language] }))
      : undefined;
  }
  if (lines.length > 0) return perLanguage((language) => ({ rules: ids, text: texts[language] ?? [] }));
  complainAt("rule", scope)(
    "sheet-part",
    "This part has neither words nor a table.",
    `Add "${scope.language}" or "table".`,
  );
  return undefined;
}
