import {
  type Adjustment,
  ARMY_NAME,
  type Army,
  UNIT_NAME,
  type UnitList,
  type UnitType,
  type UpgradeGroup,
} from "#core/model/roster.ts";
import type { RosterUnit } from "#core/records/saved-roster.ts";
import { holds, type Lookup } from "#core/tools/conditions.ts";
import type { Known } from "./possibilities.ts";

/** A player's unit, found in its army's lists. */
export interface ListedUnit {
  unit: RosterUnit;
  army: Army;
  list: UnitList;
  type: UnitType;
  /** The upgrades that its type may take. */
  groups: UpgradeGroup[];
  upgrades: Adjustment[];
  /** The ids of upgrades that it holds and the lists do not offer it. They count for nothing, and stay stored. */
  lost: string[];
  /** How many parts it has. */
  count: number;
}

/** A unit's figures under one reading of each doubt. */
export interface UnitFigures {
  stats: Map<string, number>;
  /** Of the unit alone, and of all that was added to it. */
  ownCost: number;
  addedCost: number;
  adjustments: Adjustment[];
  lookup: Lookup;
}

function lookupOf(army: Army, type: UnitType, taken: Adjustment[], known?: Known): Lookup {
  const tags = new Set([...type.tags, ...taken.flatMap(({ id, tags: given = [] }) => [id, ...given])]);
  return (name) => {
    if (name === ARMY_NAME) return army.id;
    if (name === UNIT_NAME) return type.id;
    // A setting that is left unset fails every comparison, and an absent tag is off.
    return tags.has(name) || (known?.get(name) ?? Number.NaN);
  };
}

/** What conditions see of a unit as it was bought. */
export function unitLookup({ army, type, upgrades }: ListedUnit, known: Known): Lookup {
  return lookupOf(army, type, upgrades, known);
}

/** Undefined for a unit that the lists no longer have. */
export function listedUnit(army: Army, unit: RosterUnit): ListedUnit | undefined {
  const list = army.lists.find(({ units }) => units.some(({ id }) => id === unit.type));
  const type = list?.units.find(({ id }) => id === unit.type);
  if (!list || !type) return undefined;
  const bare = lookupOf(army, type, []);
  const groups = list.upgrades
    .map((group) => ({ ...group, options: group.options.filter(({ when }) => holds(when, bare)) }))
    .filter(({ options }) => options.length > 0);
  const upgrades = groups.flatMap(({ options }) => options.find(({ id }) => unit.upgrades.includes(id)) ?? []);
  const lost = unit.upgrades.filter((id) => !upgrades.some((upgrade) => upgrade.id === id));
  return { unit, army, list, type, groups, upgrades, lost, count: list.parts ? unit.count : 1 };
}

/** What an upgrade or adjustment costs a unit of `count` parts. */
export function costOfAdjustment({ cost = 0, each }: Adjustment, count: number, lookup: Lookup): number {
  return each && holds(each, lookup) ? cost * count : cost;
}

export function figuresOf(listed: ListedUnit, known: Known): UnitFigures {
  const { unit, army, type, upgrades, count } = listed;
  const bought = unitLookup(listed, known);
  const adjustments = army.adjustments.filter(({ when }) => holds(when, bought));
  const taken = [...upgrades, ...adjustments];
  const stats = new Map(type.profile);
  for (const { set = [], add = [] } of taken) {
    for (const [stat, value] of set) stats.set(stat, value);
    for (const [stat, value] of add) stats.set(stat, (stats.get(stat) ?? 0) + value);
  }
  const addedCost = taken.reduce((sum, adjustment) => sum + costOfAdjustment(adjustment, count, bought), 0);
  const ownCost = (type.cost ?? unit.price ?? 0) * count;
  return { stats, ownCost, addedCost, adjustments, lookup: lookupOf(army, type, taken, known) };
}
