import { compact } from "#core/compiler/collections.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { checkName, type Declared } from "#core/compiler/tools/conditions.ts";
import { checkValue } from "#core/compiler/tools/entries.ts";
import { inside, type OtherTools, reportProblem } from "#core/compiler/tools/place.ts";
import { COST_NAME, type Fill, type FillSide, type Roster } from "#core/model/roster.ts";
import type { ToolEntry } from "#core/model/tool.ts";
import type { RosterSource } from "./schema.ts";
import { checkStat, conditionAt, type RosterScope } from "./scope.ts";

type FillsSource = NonNullable<RosterSource["fills"]>;

function inputsOf(entries: ToolEntry[], inputs = new Map<string, Declared>()): Map<string, Declared> {
  for (const entry of entries) {
    if (entry.type === "group") inputsOf(entry.entries, inputs);
    else if (entry.type === "toggle" || entry.type === "count") inputs.set(entry.id, { type: entry.type });
    else if (entry.type === "choice") {
      // Several branches may ask the same choice, each with options of its own.
      const earlier = inputs.get(entry.id);
      const options = [...(earlier?.type === "choice" ? earlier.options : []), ...entry.options.map(({ id }) => id)];
      inputs.set(entry.id, { type: "choice", options });
    }
  }
  return inputs;
}

function compileSide(
  source: FillsSource["sides"][number],
  inputs: Map<string, Declared>,
  scope: RosterScope,
): FillSide {
  const stats = [...scope.columns.keys()].filter((id) => id !== COST_NAME);
  const values = source.values.map(({ when, set, copy, note }, index): Fill => {
    const here = inside(scope, "values", index);
    const inCalculator = { ...here, names: inputs };
    for (const [input, value] of Object.entries(set)) checkValue(input, value, inside(inCalculator, "set", input));
    for (const [input, stat] of Object.entries(copy)) {
      checkName(input, ["count"], inside(inCalculator, "copy", input));
      checkStat(stat, stats, inside(here, "copy", input));
    }
    return compact({
      when: conditionAt("when", when, here),
      set: Object.entries(set),
      copy: Object.entries(copy),
      note: scope.pick(note),
    });
  });
  return { label: scope.pick(source.label), values };
}

export function compileFills({ tool, sides }: FillsSource, tools: OtherTools, scope: RosterScope): Roster["fills"] {
  const calculator = tools.compiled(tool);
  // A calculator with a problem has reported it and is left out, which leaves nothing to fill.
  if (!calculator && tools.ids.has(tool)) return undefined;
  if (calculator?.kind !== "calculator" || calculator.sides) {
    const fix = calculator ? 'Name a calculator that has no "sides".' : tools.ids.fixFor(tool);
    return reportProblem(inside(scope, "tool"), "unknown-tool", `There is no calculator ${quoted(tool)} to fill.`, fix);
  }
  const inputs = inputsOf(calculator.entries);
  const side = (place: 0 | 1): FillSide => compileSide(sides[place], inputs, inside(scope, "sides", place));
  return { tool, sides: [side(0), side(1)] };
}
