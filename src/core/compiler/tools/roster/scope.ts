import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { type CalculatorScope, compileCondition, thresholdsOf } from "#core/compiler/tools/conditions.ts";
import { cite, figuresIn } from "#core/compiler/tools/figures.ts";
import { inside, reportProblem } from "#core/compiler/tools/place.ts";
import type { ConditionSource } from "#core/compiler/tools/schema.ts";
import { inlineText } from "#core/model/passages.ts";
import type { CitedLabel } from "#core/model/roster.ts";
import type { Condition } from "#core/model/tool.ts";
import { wordingOf } from "#core/tools/wording.ts";
import type { CitedLabelSource } from "./schema.ts";

/** A place in a roster tool, with the names that its conditions may test. */
export interface RosterScope extends CalculatorScope {
  /** The heading of each figure's column in the rules' tables, by the figure's id. The price is among them. */
  columns: Map<string, string>;
}

export function conditionAt(
  field: string,
  source: ConditionSource | undefined,
  scope: RosterScope,
): Condition | undefined {
  return source && compileCondition(source, inside(scope, field));
}

export function checkStat(id: string, among: Iterable<string>, scope: RosterScope): void {
  const stats = knownNames(among);
  if (stats.has(id)) return;
  reportProblem(
    scope,
    "unknown-name",
    `A profile has no figure ${quoted(id)}.`,
    stats.fixFor(id, 'Add it to "stats".'),
  );
}

/** An entry's words, held to its quote together with its amounts and the thresholds of its condition. */
export function compileCitedLabel(
  source: CitedLabelSource,
  scope: RosterScope,
  amounts: number[] = [],
  condition: Condition = [],
): CitedLabel {
  const label = scope.pick(source.label);
  if (label === undefined && source.quote === undefined) {
    reportProblem(scope, "missing-field", "This entry has no words.", 'Add a "label", or a "quote" to take them from.');
  }
  const others = [...thresholdsOf(condition), ...figuresIn(label ?? "", scope.edition.language)];
  const rule = source.rule ?? scope.rule;
  const cites = rule ?? source.quote ?? unlessEmpty([...amounts, ...others]);
  const citation = cites === undefined ? undefined : cite(source, { amounts, others }, scope);
  const words = wordingOf({ label, cite: citation }, scope.edition.rules.get(rule ?? ""));
  return compact({ label: inlineText(words), cite: citation });
}
