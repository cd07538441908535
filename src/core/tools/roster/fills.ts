import type { FillSide, Roster } from "#core/model/roster.ts";
import type { Doubt, InputValue, InputValues } from "#core/model/tool.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { holds } from "#core/tools/conditions.ts";
import { figureConditions, knownOf, statValue } from "./assess.ts";
import { type Known, possibilities, unknownOf } from "./possibilities.ts";
import { figuresOf, type ListedUnit } from "./units.ts";

/** What a unit puts into a calculator. It has no values if it cannot stand on that side. */
export interface Filling {
  values: InputValues;
  notes: string[];
  /** Those that `readings` leave open and on which the values depend. The values follow the first reading of each. */
  doubts: Doubt[];
}

/** Every input that some unit on this side fills. */
export function filledInputs({ values }: FillSide): string[] {
  return values.flatMap(({ set, copy }) => [...set, ...copy].map(([input]) => input));
}

export function fillingOf(
  tool: Roster,
  side: FillSide,
  design: RosterDesign,
  unit: ListedUnit,
  readings: InputValues = [],
): Filling {
  const fill = (known: Known): Omit<Filling, "doubts"> => {
    const { stats, lookup } = figuresOf(unit, known);
    const figureOf = (id: string): number => {
      const stat = tool.stats.find((candidate) => candidate.id === id);
      return (stat && statValue(stat, stats)) ?? stats.get(stat?.base ?? id) ?? 0;
    };
    const met = side.values.filter(({ when }) => holds(when, lookup));
    const values = met.flatMap(({ set, copy }) => [
      ...set,
      ...copy.map(([input, stat]): [string, InputValue] => [input, figureOf(stat)]),
    ]);
    return { values: [...new Map(values)], notes: met.flatMap(({ note }) => note ?? []) };
  };
  const conditions = [...figureConditions(unit.army), ...side.values.map(({ when }) => when)];
  const { results, dependsOn } = possibilities(
    knownOf(tool, design, readings),
    tool.doubts.map(unknownOf),
    conditions,
    fill,
  );
  const deciding = dependsOn(({ values }) => values);
  return { values: [], notes: [], ...results[0], doubts: tool.doubts.filter(({ id }) => deciding.includes(id)) };
}
