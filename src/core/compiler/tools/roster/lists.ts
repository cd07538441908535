import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { checkTranslatedPassage, figuresIn } from "#core/compiler/tools/figures.ts";
import { inside, reportProblem } from "#core/compiler/tools/place.ts";
import { citeRule, textOf } from "#core/compiler/tools/quotes.ts";
import { inlineText, type Passage } from "#core/model/passages.ts";
import { type Adjustment, COST_NAME, type UnitList, type UnitType } from "#core/model/roster.ts";
import type { Rule } from "#core/model/rule.ts";
import type { ToolCitation } from "#core/model/tool.ts";
import { passagesByAnchor, wordingOf } from "#core/tools/wording.ts";
import type { AdjustmentSource, ListSource, UnitSource } from "./schema.ts";
import { checkStat, compileCitedLabel, conditionAt, type RosterScope } from "./scope.ts";

/** A cell that is a number with a word after it at most, as opposed to a sentence that holds one. */
const BARE_FIGURE = /^\S*\d\S*(?: \S+)?$/;
const NO_FIGURE = /^\p{Pd}$/u;

interface TableRow {
  passage: Passage;
  name: string;
  headings: string[];
}

function tableRowsOf(rule: Rule): TableRow[] {
  let headings: string[] = [];
  return [...passagesByAnchor(rule).values()].flatMap((passage) => {
    if (passage.kind === "head") headings = passage.cells.map(inlineText);
    return passage.kind === "row" ? { passage, name: inlineText(passage.cells[0] ?? []), headings } : [];
  });
}

/** Reads a unit's figures from the rule's own tables, so that they stand once. A unit may have a row in several. */
function readRows(
  name: string,
  ruleId: string | undefined,
  scope: RosterScope,
): { figures: Map<string, number>; cite: ToolCitation } | undefined {
  if (ruleId === undefined) {
    return reportProblem(scope, "missing-field", "This unit cites no rule.", 'Add "rule: …" here or to its list.');
  }
  const cited = citeRule(ruleId, scope);
  if (!cited) return undefined;
  const file = `${scope.original.language}/${ruleId}.md`;
  const all = tableRowsOf(cited.rule);
  const rows = all.filter((row) => row.name === name);
  if (!rows[0]) {
    const fix = knownNames(all.map((row) => row.name)).fixFor(name, "Give the row's first cell in full.");
    return reportProblem(scope, "unknown-row", `No table row of ${file} starts with ${quoted(name)}.`, fix);
  }
  const figures = new Map<string, number>();
  const ids = new Map([...scope.columns].map(([id, column]) => [column, id]));
  for (const { passage, headings } of rows) {
    if (scope.edition !== scope.original) checkTranslatedPassage(cited.rule, passage, textOf(passage), scope);
    for (const [column, heading] of [...headings.entries()].slice(1)) {
      const id = ids.get(heading);
      const cell = inlineText(passage.cells[column] ?? []);
      const [figure, another] = figuresIn(cell, scope.original.language);
      if (id === undefined && BARE_FIGURE.test(cell)) {
        // A heading that was reworded in the rule would otherwise drop its figure from every profile, unseen.
        const fix = knownNames(ids.keys()).fixFor(heading, 'Add it to "stats".');
        reportProblem(
          scope,
          "unused-figure",
          `Nothing in "stats" reads the column ${quoted(heading)} of ${file}.`,
          fix,
        );
      }
      if (id === undefined || NO_FIGURE.test(cell)) continue;
      if (figure === undefined || another !== undefined || (figures.get(id) ?? figure) !== figure) {
        const message = `${file} does not give ${quoted(name)} one figure under ${quoted(heading)}.`;
        reportProblem(scope, "invalid-value", message, "Write one number in that cell, or a dash for none.");
      } else figures.set(id, figure);
    }
  }
  return { figures, cite: [cited.index, rows[0].passage.anchor] };
}

function compileUnit(source: UnitSource, listTags: string[], scope: RosterScope): UnitType {
  const { id, row, cost } = source;
  const ruleId = source.rule ?? scope.rule;
  const read = row === undefined ? undefined : readRows(row, ruleId, scope);
  const rowLabel = inlineText(wordingOf({ cite: read?.cite }, scope.edition.rules.get(ruleId ?? "")));
  const isOwnLabel =
    row === undefined || source.label !== undefined || source.quote !== undefined || typeof cost === "number";
  const own = isOwnLabel ? compileCitedLabel(source, scope, typeof cost === "number" ? [cost] : []) : undefined;
  const price = cost === "free" ? 0 : cost === "asked" ? undefined : (cost ?? read?.figures.get(COST_NAME));
  if (price === undefined && cost !== "asked" && (read || row === undefined)) {
    reportProblem(scope, "missing-field", "This unit has no price.", 'Name a "row" that has one, or add "cost".');
  }
  return compact({
    id,
    label: own?.label ?? rowLabel,
    cite: read?.cite ?? own?.cite,
    profile: [...(read?.figures ?? [])].filter(([stat]) => stat !== COST_NAME),
    cost: price,
    note: source.note && compileCitedLabel(source.note, inside(scope, "note")),
    tags: [...listTags, ...source.tags],
  });
}

/** `offering` is the scope of its `when`, which sees fewer names than the rest of it. */
export function compileAdjustment(source: AdjustmentSource, scope: RosterScope, offering = scope): Adjustment {
  const { [COST_NAME]: cost, ...add } = source.add;
  const stats = [...scope.columns.keys()].filter((id) => id !== COST_NAME);
  for (const stat of Object.keys(source.set)) checkStat(stat, stats, inside(scope, "set", stat));
  for (const stat of Object.keys(add)) checkStat(stat, stats, inside(scope, "add", stat));
  const when = conditionAt("when", source.when, { ...scope, names: offering.names });
  return compact({
    id: source.id,
    ...compileCitedLabel(source, scope, [...Object.values(source.set), ...Object.values(source.add)], when),
    when,
    set: unlessEmpty(Object.entries(source.set)),
    add: unlessEmpty(Object.entries(add)),
    cost,
    each: source.each === true ? [] : conditionAt("each", source.each || undefined, scope),
    tags: unlessEmpty(source.tags),
  });
}

export function upgradesOf({ choices, upgrades }: ListSource): AdjustmentSource[] {
  return [...choices.flatMap(({ options }) => options), ...upgrades];
}

/** What a unit is offered depends on its type alone, so `offering` knows only the names of types. */
export function compileList(source: ListSource, outer: RosterScope, offering: RosterScope): UnitList {
  const scope = { ...outer, rule: source.rule };
  const { pick } = scope;
  const choices = source.choices.map(({ label, none, options }, index) => ({
    choice: { label: pick(label), none: pick(none) },
    options: options.map((option, place) =>
      compileAdjustment(option, inside(scope, "choices", index, "options", place), offering),
    ),
  }));
  const switches = source.upgrades.map((upgrade, index) => ({
    options: [compileAdjustment(upgrade, inside(scope, "upgrades", index), offering)],
  }));
  return compact({
    label: pick(source.label),
    parts: pick(source.parts),
    note: source.note && compileCitedLabel(source.note, inside(scope, "note")),
    units: source.units.map((unit, index) => compileUnit(unit, source.tags, inside(scope, "units", index))),
    upgrades: [...choices, ...switches],
  });
}
