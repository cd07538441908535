import type { Clause, Comparator, Condition, InputValue, Operand } from "#core/model/tool.ts";

/** The value of a name so far; undefined for an input that is not on show. */
export type Lookup = (name: string) => InputValue | undefined;

const COMPARE: Record<Comparator, (value: number, other: number) => boolean> = {
  is: (value, other) => value === other,
  atLeast: (value, other) => value >= other,
  atMost: (value, other) => value <= other,
  above: (value, other) => value > other,
  below: (value, other) => value < other,
};

/** A switch that is on counts as 1. A figure that the source lacks is NaN, which spreads to every sum and fails every comparison. */
export function numberOf(operand: Operand, lookup: Lookup): number {
  if (typeof operand === "number") return operand;
  return typeof operand === "string" ? Number(lookup(operand) ?? 0) : numberOf(operand.half, lookup) / 2;
}

function clauseHolds(clause: Clause, lookup: Lookup): boolean {
  if ("any" in clause) return clause.any.some((condition) => holds(condition, lookup));
  if ("not" in clause) return !holds(clause.not, lookup);
  if ("on" in clause) return Boolean(lookup(clause.name)) === clause.on;
  if ("among" in clause) return clause.among.some((option) => option === lookup(clause.name));
  return COMPARE[clause.compare](numberOf(clause.name, lookup), numberOf(clause.to, lookup));
}

export function holds(condition: Condition | undefined, lookup: Lookup): boolean {
  return (condition ?? []).every((clause) => clauseHolds(clause, lookup));
}
