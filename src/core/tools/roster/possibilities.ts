import type { Condition, Doubt, InputValue } from "#core/model/tool.ts";

/** Something that is not settled, with every value that it may have: a doubt, or a setting that is left unset. */
export interface Unknown {
  id: string;
  values: InputValue[];
}

export type Known = ReadonlyMap<string, InputValue>;

export interface Possibilities<Result> {
  /** One for each way to settle the unknowns. */
  results: Result[];
  /** The ids of the unknowns on which `measure` of the result depends. */
  dependsOn(measure: (result: Result) => unknown): string[];
}

function namesIn(condition: Condition = []): string[] {
  return condition.flatMap((clause) => {
    if ("any" in clause) return clause.any.flatMap(namesIn);
    return "not" in clause ? namesIn(clause.not) : clause.name;
  });
}

export function unknownOf({ id, readings }: Doubt): Unknown {
  return { id, values: readings.map((reading) => reading.id) };
}

/** Does `work` under every way to settle those of the unknowns that the conditions test. */
export function possibilities<Result>(
  known: Known,
  unknowns: Unknown[],
  conditions: (Condition | undefined)[],
  work: (known: Known) => Result,
): Possibilities<Result> {
  const tested = new Set(conditions.flatMap(namesIn));
  const open = unknowns.filter(({ id }) => tested.has(id) && !known.has(id));
  const ways = open.reduce<[string, InputValue][][]>(
    (earlier, { id, values }) =>
      earlier.flatMap((way) => values.map((value) => [...way, [id, value] as [string, InputValue]])),
    [[]],
  );
  const runs = ways.map((way) => ({ way, result: work(new Map([...known, ...way])) }));
  const dependsOn = (measure: (result: Result) => unknown): string[] =>
    open.flatMap(({ id }, place) => {
      // It matters if two ways that agree on all else give different results.
      const others = runs.map(({ way }) => JSON.stringify(way.toSpliced(place, 1)));
      const outcomes = runs.map(({ result }, run) => others[run] + JSON.stringify(measure(result)));
      return new Set(outcomes).size > new Set(others).size ? id : [];
    });
  return { results: runs.map(({ result }) => result), dependsOn };
}

/** Each figure once, lowest first. */
export function distinctFigures(figures: number[]): number[] {
  return [...new Set(figures)].sort((first, second) => first - second);
}
