import type { Loop, Stepper } from "#core/model/tool.ts";

export interface Position {
  step: number;
  /** Counts the passes through the loop, from 1. */
  round: number;
}

/** A position as it is stored. It names the rule and not the place, so it outlives steps that are added elsewhere. */
export type StoredPosition = [rule: string, part: number, round: number];

export const START: Position = { step: 0, round: 1 };

function stepsOfRule(tool: Stepper, rule: string): number[] {
  return tool.steps.flatMap((step, place) => (tool.rules[step.rule] === rule ? place : []));
}

export function storedPositionOf(tool: Stepper, { step, round }: Position): StoredPosition {
  const rule = tool.rules[tool.steps[step]?.rule ?? 0] ?? "";
  return [rule, stepsOfRule(tool, rule).indexOf(step), round];
}

export function isStoredPosition(value: unknown): value is StoredPosition {
  return Array.isArray(value) && typeof value[0] === "string" && [value[1], value[2]].every(Number.isInteger);
}

export function positionOf(tool: Stepper, stored: StoredPosition | null): Position {
  if (!stored) return START;
  const [rule, part, round] = stored;
  const steps = stepsOfRule(tool, rule);
  return { step: steps[part] ?? steps[0] ?? 0, round: Math.max(1, Math.min(round, tool.loop?.times ?? round)) };
}

export function isInLoop(loop: Loop | undefined, step: number): boolean {
  return loop !== undefined && step >= loop.first && step <= loop.last;
}

/** Undefined past either end. */
export function stepFrom(
  { steps, loop }: Pick<Stepper, "steps" | "loop">,
  { step, round }: Position,
  by: -1 | 1,
): Position | undefined {
  if (by === 1 && step === loop?.last && round !== loop.times) return { step: loop.first, round: round + 1 };
  if (by === -1 && step === loop?.first && round > 1) return { step: loop.last, round: round - 1 };
  return steps[step + by] && { step: step + by, round };
}

/** A step before the loop belongs to a new game, so the count starts again. */
export function jumpTo({ loop }: Stepper, { round }: Position, step: number): Position {
  return { step, round: loop && step >= loop.first ? round : 1 };
}
