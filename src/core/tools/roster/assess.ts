import type { Ability, Adjustment, Army, ArmyLimit, Roster, RosterSetting, RosterStat } from "#core/model/roster.ts";
import type { Condition, Doubt, InputValues } from "#core/model/tool.ts";
import type { RosterDesign, RosterUnit } from "#core/records/saved-roster.ts";
import { holds } from "#core/tools/conditions.ts";
import { conditionsOf, countLimit, type LimitCount } from "./limits.ts";
import { distinctFigures, type Known, type Possibilities, possibilities, unknownOf } from "./possibilities.ts";
import { costOfAdjustment, figuresOf, type ListedUnit, listedUnit, type UnitFigures, unitLookup } from "./units.ts";

/** From the worst. "depends" is kept under one reading of the source and broken under another. */
export const CHECK_STATUSES = ["broken", "depends", "unchecked", "kept"] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];

/** Wherever figures come as a list, it has one for each reading that gives another, lowest first. */
export interface UnitLine {
  unit: RosterUnit;
  /** Missing for a unit that the lists no longer have. */
  listed?: ListedUnit;
  /** What it adds to the army's total. It is empty while that is not known. */
  cost: number[];
  /** Its own price, if that is summed apart. It is empty until the player enters it. */
  apart?: number[];
  stats: { stat: RosterStat; values: number[] }[];
  adjustments: Adjustment[];
  /** What each upgrade on offer costs this unit, with all its parts, by the upgrade's id. */
  surcharges: Map<string, number[]>;
  abilities: Ability[];
  /** Those on which its profile or cost depends. */
  doubts: Doubt[];
}

export type RosterCheck = { status: CheckStatus; doubts: Doubt[] } & (
  | { kind: "points"; hingesOnApart: boolean }
  | { kind: "lost" | "unpriced"; units: RosterUnit[] }
  | {
      kind: "limit";
      limit: ArmyLimit;
      used: number[];
      allowed: number[];
      units: RosterUnit[];
      /** The unset settings without which it cannot be checked. */
      needs: RosterSetting[];
    }
);

export interface Assessment {
  /** Missing when the content no longer has it. */
  army?: Army;
  lines: UnitLine[];
  total: number[];
  /** What the units that are summed apart cost; missing when there are none. */
  apart?: number;
  checks: RosterCheck[];
  /** What the army may still take for nothing. */
  grants: { limit: ArmyLimit; left: number }[];
  abilities: Ability[];
}

const sum = (figures: number[]): number => figures.reduce((total, figure) => total + figure, 0);

/** The settings that the tool still offers, and the readings that have been chosen. */
export function knownOf(tool: Roster, { settings }: RosterDesign, readings: InputValues): Known {
  const offered = settings.filter(([id, value]) =>
    tool.settings.some((its) => its.id === id && its.values.includes(value)),
  );
  return new Map([...offered, ...readings]);
}

/** The conditions under which an army's units may have other figures. */
export function figureConditions({ lists, adjustments }: Army): (Condition | undefined)[] {
  const upgrades = lists.flatMap((list) => list.upgrades.flatMap(({ options }) => options));
  return [...upgrades, ...adjustments].flatMap(({ when, each }) => [when, each]);
}

/** A figure that has a base is shown as their sum, and only where it differs from the base. */
export function statValue({ id, base }: RosterStat, stats: Map<string, number>): number | undefined {
  const own = stats.get(id);
  if (base === undefined) return own;
  return own ? own + (stats.get(base) ?? 0) : undefined;
}

function doubtsNamed({ doubts }: Roster, ids: string[]): Doubt[] {
  return doubts.filter(({ id }) => ids.includes(id));
}

function isUnpriced({ type, unit }: ListedUnit): boolean {
  return type.cost === undefined && unit.price === undefined;
}

function isApart({ apart }: Roster, unit: ListedUnit): boolean {
  return apart !== undefined && holds(apart.when, unitLookup(unit, new Map()));
}

function lineOf(tool: Roster, listed: ListedUnit, { results, dependsOn }: Possibilities<UnitFigures>): UnitLine {
  const apart = isApart(tool, listed);
  const costOf = ({ ownCost, addedCost }: UnitFigures): number => (apart ? addedCost : ownCost + addedCost);
  const ownCosts = isUnpriced(listed) ? [] : distinctFigures(results.map(({ ownCost }) => ownCost));
  const stats = tool.stats.map((stat) => ({
    stat,
    values: distinctFigures(results.flatMap((figures) => statValue(stat, figures.stats) ?? [])),
  }));
  const surchargeOf = (upgrade: Adjustment): number[] =>
    distinctFigures(results.map(({ lookup }) => costOfAdjustment(upgrade, listed.count, lookup)));
  const offered = listed.groups.flatMap(({ options }) => options);
  return {
    unit: listed.unit,
    listed,
    cost: isUnpriced(listed) && !apart ? [] : distinctFigures(results.map(costOf)),
    apart: apart ? ownCosts : undefined,
    stats: stats.filter(({ values }) => values.length > 0),
    adjustments: listed.army.adjustments.filter((one) => results.every(({ adjustments }) => adjustments.includes(one))),
    surcharges: new Map(offered.map((upgrade) => [upgrade.id, surchargeOf(upgrade)])),
    abilities: listed.army.abilities.filter(({ when }) => when && results.some(({ lookup }) => holds(when, lookup))),
    doubts: doubtsNamed(
      tool,
      dependsOn((figures) => [costOf(figures), [...figures.stats]]),
    ),
  };
}

function checkLimit(tool: Roster, limit: ArmyLimit, units: ListedUnit[], known: Known): RosterCheck[] {
  const unknowns = [...tool.doubts.map(unknownOf), ...tool.settings];
  const { results, dependsOn } = possibilities(known, unknowns, conditionsOf(limit), (way) =>
    countLimit(limit, units, way),
  );
  const isKept = ({ used, allowed }: LimitCount): boolean => used <= allowed;
  const isAllKept = limit.count !== undefined && results.every(isKept);
  // An open point that no unit raises is nothing to report.
  if (isAllKept && limit.open && !limit.allows) return [];
  const deciding = dependsOn(isKept);
  const needs = tool.settings.filter(({ id }) => deciding.includes(id));
  const isUnchecked = !limit.count || limit.open || needs.length > 0;
  const beyond: CheckStatus = isUnchecked ? "unchecked" : results.some(isKept) ? "depends" : "broken";
  return [
    {
      kind: "limit",
      status: isAllKept ? "kept" : beyond,
      doubts: doubtsNamed(tool, deciding),
      limit,
      used: distinctFigures(results.map(({ used }) => used)),
      allowed: distinctFigures(results.map(({ allowed }) => allowed)),
      units: [...new Set(results.flatMap((count) => count.beyond))].map(({ unit }) => unit),
      needs,
    },
  ];
}

interface Spending {
  totals: Possibilities<number>;
  apart: number;
  /** Something in the army has no price, so it may cost more. */
  isIncomplete: boolean;
}

function checkPoints(tool: Roster, limit: number | undefined, { totals, apart, isIncomplete }: Spending): RosterCheck {
  const check = { kind: "points", doubts: [] as Doubt[], hingesOnApart: false } as const;
  if (limit === undefined) return { ...check, status: "unchecked" };
  if (totals.results.every((total) => total > limit)) return { ...check, status: "broken" };
  if (totals.results.every((total) => total + apart <= limit))
    return { ...check, status: isIncomplete ? "unchecked" : "kept" };
  return {
    ...check,
    status: "depends",
    doubts: doubtsNamed(
      tool,
      totals.dependsOn((total) => [total > limit, total + apart > limit]),
    ),
    hingesOnApart: totals.results.some((total) => total <= limit && total + apart > limit),
  };
}

/** Prices an army and holds it to each limit, under every reading of the doubts that `readings` do not settle. */
export function assess(tool: Roster, design: RosterDesign, readings: InputValues = []): Assessment {
  const army = tool.armies.find(({ id }) => id === design.army);
  const known = knownOf(tool, design, readings);
  const conditions = army ? figureConditions(army) : [];
  const underDoubts = <Result>(work: (way: Known) => Result): Possibilities<Result> =>
    possibilities(known, tool.doubts.map(unknownOf), conditions, work);

  const lines = design.units.map((unit): UnitLine => {
    const listed = army && listedUnit(army, unit);
    if (!listed)
      return { unit, cost: [], stats: [], adjustments: [], surcharges: new Map(), abilities: [], doubts: [] };
    return lineOf(
      tool,
      listed,
      underDoubts((way) => figuresOf(listed, way)),
    );
  });
  const units = lines.flatMap(({ listed }) => listed ?? []);
  const apartUnits = new Set(units.filter((unit) => isApart(tool, unit)));
  const apart = sum([...apartUnits].map((unit) => figuresOf(unit, known).ownCost));
  const totals = underDoubts(
    (way) =>
      sum(units.map((unit) => figuresOf(unit, way)).map(({ ownCost, addedCost }) => ownCost + addedCost)) - apart,
  );

  const lost = lines.filter(({ listed }) => !listed || listed.lost.length > 0);
  const unpriced = units.filter(isUnpriced);
  const isIncomplete = lost.length > 0 || unpriced.some((unit) => !apartUnits.has(unit));
  const gapCheck = (kind: "lost" | "unpriced", about: { unit: RosterUnit }[]): RosterCheck[] =>
    about.length > 0 ? [{ kind, status: "unchecked", doubts: [], units: about.map(({ unit }) => unit) }] : [];
  const checks = [
    checkPoints(tool, design.limit, { totals, apart, isIncomplete }),
    ...gapCheck("lost", lost),
    ...gapCheck("unpriced", unpriced),
    ...(army?.limits ?? []).flatMap((limit) => checkLimit(tool, limit, units, known)),
  ];
  const grants = checks.flatMap((check) => {
    if (check.kind !== "limit" || !check.limit.grants) return [];
    const left = Math.min(...check.allowed) - Math.max(...check.used);
    return left > 0 ? [{ limit: check.limit, left }] : [];
  });
  const used = new Set(lines.flatMap((line) => line.abilities));
  return {
    army,
    lines,
    total: distinctFigures(totals.results),
    apart: apartUnits.size > 0 ? apart : undefined,
    checks,
    grants,
    abilities: army?.abilities.filter((ability) => !ability.when || used.has(ability)) ?? [],
  };
}

/** The ids of the rules that an army's figures, limits and special rules rest on. */
export function rulesUsedBy(tool: Roster, { lines, checks, abilities }: Assessment): string[] {
  const cited = [
    ...lines.flatMap(({ listed, adjustments }) => (listed ? [listed.type, ...listed.upgrades, ...adjustments] : [])),
    ...checks.flatMap((check) => (check.kind === "limit" ? check.limit : [])),
    ...[...lines, ...checks].flatMap(({ doubts }) => doubts),
  ];
  const places = new Set([...cited.map(({ cite }) => cite?.[0]), ...abilities.map(({ rule }) => rule)]);
  return tool.rules.filter((_, place) => places.has(place));
}
