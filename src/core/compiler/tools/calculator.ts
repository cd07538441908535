import { compact, unlessEmpty } from "#core/compiler/collections.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import type { Calculator, Doubt, Total } from "#core/model/tool.ts";
import { type CalculatorScope, declare } from "./conditions.ts";
import { checkValue, compileEntries } from "./entries.ts";
import { compileModifier } from "./modifiers.ts";
import { inside, reportProblem, type ToolPlace } from "./place.ts";
import type { CalculatorSource } from "./schema.ts";

/** Every combination of readings is worked out at each tap. */
const MAX_COMBINATIONS = 128;

/** A doubt follows a ruling by the ids of its readings, so it must have just those that its conflict names. */
function checkReadings(
  { conflict = "", assumed, readings }: CalculatorSource["doubts"][number],
  scope: CalculatorScope,
): void {
  const own = readings.map(({ id }) => id);
  const named = scope.targets.readings.get(conflict) ?? [];
  if (named.length > 0 && String(own.toSorted()) !== String(named.toSorted())) {
    const message = `These are not the readings of the conflict ${quoted(conflict)}.`;
    reportProblem(inside(scope, "readings"), "unknown-reading", message, `Give one for each of: ${named.join(", ")}.`);
  }
  if (assumed !== undefined && !own.includes(assumed)) {
    const message = `The doubt has no reading ${quoted(assumed)}.`;
    reportProblem(inside(scope, "assumed"), "unknown-reading", message, knownNames(own).fixFor(assumed));
  }
}

function compileDoubt(source: CalculatorSource["doubts"][number], scope: CalculatorScope): Doubt {
  const { id, conflict, assumed, readings } = source;
  const { conflicts } = scope.targets;
  if (conflict !== undefined && conflicts && !conflicts.has(conflict)) {
    const fix = conflicts.fixFor(conflict, "Add it to conflicts.yaml.");
    reportProblem(inside(scope, "conflict"), "unknown-conflict", `There is no conflict ${quoted(conflict)}.`, fix);
  }
  if (conflict === undefined && source.quote === undefined) {
    reportProblem(
      scope,
      "missing-field",
      "Nothing explains this doubt.",
      'Add a "conflict", or a "quote" of a rule\'s note.',
    );
  }
  checkReadings(source, scope);
  declare(id, { type: "doubt", options: readings.map((reading) => reading.id) }, scope);
  return compact({
    id,
    conflict,
    assumed,
    ...compileModifier(source, scope, {}),
    readings: readings.map((reading) => ({ id: reading.id, label: scope.pick(reading.label) })),
  });
}

export function compileDoubts(sources: CalculatorSource["doubts"], scope: CalculatorScope): Doubt[] {
  const doubts = sources.map((doubt, index) => compileDoubt(doubt, inside(scope, "doubts", index)));
  if (doubts.reduce((count, { readings }) => count * readings.length, 1) > MAX_COMBINATIONS) {
    const message = `The doubts can be read in more than ${MAX_COMBINATIONS} ways.`;
    reportProblem(inside(scope, "doubts"), "too-large", message, "Split the tool in two.");
  }
  return doubts;
}

/** What a calculator and a battle both declare above their entries. `hidden` names the totals that are never shown. */
export function compileDeclarations(
  source: Pick<CalculatorSource, "totals" | "doubts">,
  scope: CalculatorScope,
): Pick<Calculator, "totals" | "doubts"> & { hidden: Set<string> } {
  const { pick } = scope;
  const totals = source.totals.map(({ id, label, unit, shown, shared }, index): Total => {
    const here = inside(scope, "totals", index);
    declare(id, { type: "total", shared }, here);
    if (!label && shown !== "never") reportProblem(here, "missing-field", "This total has no words.", 'Add a "label".');
    return compact({ id, label: pick(label) ?? "", unit: pick(unit), shown, shared });
  });
  const doubts = compileDoubts(source.doubts, scope);
  const hidden = new Set(totals.flatMap(({ id, shown }) => (shown === "never" ? id : [])));
  return { totals, doubts: unlessEmpty(doubts), hidden };
}

export function compileExamples(sources: CalculatorSource["examples"], scope: CalculatorScope): Calculator["examples"] {
  const examples = sources.map((example, index) => {
    const values = Object.entries(example.values);
    for (const [name, value] of values) checkValue(name, value, inside(scope, "examples", index, "values", name));
    return { label: scope.pick(example.label), values };
  });
  return unlessEmpty(examples);
}

export function compileCalculator(
  source: CalculatorSource,
  place: ToolPlace,
): Pick<Calculator, "kind" | "sides" | "totals" | "entries" | "doubts" | "examples"> {
  const { pick } = place;
  const scope: CalculatorScope = {
    ...place,
    rule: source.rule,
    names: new Map(),
    hasSides: source.sides !== undefined,
  };
  const { hidden, ...declarations } = compileDeclarations(source, scope);
  return {
    kind: "calculator",
    sides: source.sides && [pick(source.sides[0]), pick(source.sides[1])],
    ...declarations,
    entries: compileEntries(source.entries, scope, hidden),
    examples: compileExamples(source.examples, scope),
  };
}
