import type { Allowance, ArmyLimit } from "#core/model/roster.ts";
import type { Condition } from "#core/model/tool.ts";
import { holds } from "#core/tools/conditions.ts";
import type { Known } from "./possibilities.ts";
import { type ListedUnit, unitLookup } from "./units.ts";

/** A limit held against an army, under one reading of each doubt. */
export interface LimitCount {
  used: number;
  allowed: number;
  /** The units that take the army beyond it. */
  beyond: ListedUnit[];
}

function partsOf(units: ListedUnit[]): number {
  return units.reduce((sum, { count }) => sum + count, 0);
}

export function conditionsOf({ count, allows = [] }: ArmyLimit): (Condition | undefined)[] {
  return [count, ...allows.flatMap(({ of, roundUp }) => [of, roundUp])];
}

export function countLimit(limit: ArmyLimit, units: ListedUnit[], known: Known): LimitCount {
  const meeting = (condition: Condition | undefined): ListedUnit[] =>
    condition ? units.filter((unit) => holds(condition, unitLookup(unit, known))) : [];
  const shareOf = ({ amount, of, every, percent, roundUp }: Allowance): number => {
    const basis = of ? partsOf(meeting(of)) : 1;
    if (percent !== undefined) return (basis * percent) / 100;
    if (every === undefined) return amount * basis;
    const round = roundUp && holds(roundUp, (name) => known.get(name)) ? Math.ceil : Math.floor;
    return amount * round(basis / every);
  };
  const shares = (limit.allows ?? []).map(shareOf);
  const allowed = Math.floor(limit.largest ? Math.max(0, ...shares) : shares.reduce((sum, share) => sum + share, 0));

  const counted = meeting(limit.count);
  const types = [...new Set(counted.map(({ type }) => type))];
  const groups = limit.perType ? types.map((type) => counted.filter((unit) => unit.type === type)) : [counted];
  return {
    used: Math.max(0, ...groups.map(partsOf)),
    allowed,
    beyond: groups.filter((group) => partsOf(group) > allowed).flat(),
  };
}
