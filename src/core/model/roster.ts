/** The tool that builds an army. What a player builds with it is a `RosterDesign`. */
import type { Condition, Doubt, InputValue, ToolBase, ToolCitation } from "./tool.ts";

/** Conditions know the army and a unit's type by these names, and effects know the price by the third. */
export const ARMY_NAME = "army";
export const UNIT_NAME = "unit";
export const COST_NAME = "cost";

/** Words, with the passage that bears them out. */
export interface CitedLabel {
  label: string;
  cite?: ToolCitation;
}

/** One figure of a unit's profile. */
export interface RosterStat {
  id: string;
  label: string;
  /** It is this other figure with changes of its own, and is shown only where it has some. */
  base?: string;
  /** It stands in a line below the main figures. */
  minor?: boolean;
  /** On paper it gets that many boxes to tick. */
  boxes?: boolean;
}

/** A number that holds for a whole army and that the player may leave unset, such as the year. */
export interface RosterSetting {
  id: string;
  label: string;
  values: number[];
}

export interface UnitType extends CitedLabel {
  id: string;
  profile: [stat: string, value: number][];
  /** For each of its parts. Without one, the player is asked. */
  cost?: number;
  /** Shown with the unit, in place of its list's. */
  note?: CitedLabel;
  tags: string[];
}

/** Changes a unit's profile or price. Its id is one of that unit's tags. */
export interface Adjustment extends CitedLabel {
  id: string;
  when?: Condition;
  set?: [stat: string, value: number][];
  add?: [stat: string, value: number][];
  cost?: number;
  /** While this holds, the cost is paid for each of the unit's parts, and otherwise once. */
  each?: Condition;
  tags?: string[];
}

/** A unit takes one of its options at most, among those whose `when` holds. Without a `choice`, it is a switch. */
export interface UpgradeGroup {
  choice?: { label: string; none: string };
  options: Adjustment[];
}

export interface UnitList {
  label: string;
  /** Its units are bought by the part, and this is what the parts are called. */
  parts?: string;
  note?: CitedLabel;
  units: UnitType[];
  upgrades: UpgradeGroup[];
}

/** So many in all; or, with `of`, so many for `every` of those units, or a `percent` of them. */
export interface Allowance {
  amount: number;
  of?: Condition;
  every?: number;
  percent?: number;
  /** While this holds, a group of fewer than `every` counts as whole. */
  roundUp?: Condition;
}

export interface ArmyLimit extends CitedLabel {
  /** The units that it counts, each by its parts. A limit without any is known only to exist. */
  count?: Condition;
  /** Each type of unit is counted apart. */
  perType?: boolean;
  /** They are added up, or the `largest` holds. With none, no such unit is allowed. */
  allows?: Allowance[];
  largest?: boolean;
  /** The rules may allow more than we know of, so going beyond it is unchecked and no breach. */
  open?: boolean;
  /** The id of the unit or upgrade that it gives for nothing, which the player is reminded to take. */
  grants?: string;
}

/** A special rule, as passages of the rule that it cites. Without a `when`, it is the whole army's. */
export interface Ability {
  label: string;
  when?: Condition;
  /** A place in the tool's `rules`. */
  rule: number;
  anchors: string[];
}

export interface Army {
  id: string;
  label: string;
  lists: UnitList[];
  /** They are not bought, and apply to every unit that meets their `when`. */
  adjustments: Adjustment[];
  limits: ArmyLimit[];
  abilities: Ability[];
}

/** What a unit that meets `when` puts into a calculator: fixed values, and figures of its profile. */
export interface Fill {
  when?: Condition;
  set: [input: string, value: InputValue][];
  copy: [input: string, stat: string][];
  note?: string;
}

export interface FillSide {
  label: string;
  values: Fill[];
}

export interface Roster extends ToolBase {
  kind: "roster";
  /** Follows an amount of points. */
  currency: string;
  stats: RosterStat[];
  settings: RosterSetting[];
  doubts: Doubt[];
  /** The units whose own price is summed apart from the army's, and why. */
  apart?: { when: Condition; label: string; reason: CitedLabel };
  armies: Army[];
  /** The calculator that works out a combat for the first side's unit against the second's. */
  fills?: { tool: string; sides: [FillSide, FillSide] };
}
