import "#i18n/roster-texts.ts";
import type { Roster } from "#core/model/roster.ts";
import type { RosterDesign, RosterUnit } from "#core/records/saved-roster.ts";
import type { Assessment, UnitLine } from "#core/tools/roster/assess.ts";
import { formatFigure } from "#features/tools/figures.ts";
import { useTranslation } from "#i18n/use-translation.ts";

export interface RosterWording {
  /** Figures that differ by the reading of the source, as "5 or 7". None is a question mark. */
  figures(values: number[]): string;
  points(values: number[]): string;
  /** A price that is summed apart stands in brackets, before what the unit adds to the army's total. */
  cost(line: UnitLine): string;
  /** An upgrade's price with its sign, or nothing if it has none. */
  surcharge(costs?: number[]): string;
  /** The player's name for a roster, or else its army's. */
  title(design: RosterDesign): string;
  /** The total against the limit, as "815 / 1000 $". */
  spending(design: RosterDesign, assessment: Assessment): string;
  /** What is summed apart, if anything is. A price that has not been entered is a question mark. */
  apart(assessment: Assessment): string | undefined;
  /** The settings that are set, with their labels. */
  settings(design: RosterDesign): string[];
  /** Figures of a profile with their labels. */
  stats(stats: UnitLine["stats"]): string[];
}

export function useRosterWording(tool: Roster): RosterWording {
  const { t } = useTranslation("tools");
  const figures = (values: number[], signed = false): string =>
    values.map((value) => formatFigure(value, signed)).join(` ${t("or")} `) || "?";
  const points = (values: number[], signed = false): string => `${figures(values, signed)}\u00a0${tool.currency}`;
  return {
    figures,
    points,
    cost: ({ cost, apart }) => {
      if (!apart) return points(cost);
      return cost.some(Boolean) ? `(${figures(apart)}) + ${points(cost)}` : `(${points(apart)})`;
    },
    surcharge: (costs) => (costs?.some(Boolean) ? points(costs, true) : ""),
    title: ({ name, army }) => name.trim() || (tool.armies.find(({ id }) => id === army)?.label ?? army),
    spending: ({ limit }, { total }) =>
      limit === undefined ? points(total) : `${figures(total)} / ${points([limit])}`,
    apart: ({ apart, lines }) => {
      if (apart === undefined) return undefined;
      const isWhole = lines.every((line) => line.apart?.length !== 0);
      return `+ ${tool.apart?.label}: ${isWhole ? points([apart]) : `${apart ? `${apart} + ` : ""}${points([])}`}`;
    },
    settings: (design) => {
      const values = new Map(design.settings);
      return tool.settings.flatMap(({ id, label }) => (values.has(id) ? `${label}\u00a0${values.get(id)}` : []));
    },
    stats: (stats) => stats.map(({ stat, values }) => `${stat.label}\u00a0${figures(values)}`),
  };
}

/** A unit goes by the player's name for it, or by its type's, with a number where several would share that. */
export function unitNamer({ lines }: Assessment): (unit: RosterUnit) => string {
  const unnamed = lines.filter(({ unit }) => !unit.name.trim());
  const names = new Map(
    unnamed.map((line) => {
      const alike = unnamed.filter(({ unit }) => unit.type === line.unit.type);
      const label = line.listed?.type.label ?? line.unit.type;
      return [line.unit.key, alike.length > 1 ? `${label}\u00a0${alike.indexOf(line) + 1}` : label];
    }),
  );
  return ({ key, name }) => names.get(key) ?? name;
}

/** What a unit is, beyond what its name says: its type, its parts and all that changes its profile. */
export function traitsOf({ unit, listed, adjustments }: UnitLine): string[] {
  if (!listed) return [];
  return [
    ...(unit.name.trim() ? [listed.type.label] : []),
    ...(listed.list.parts ? [`${listed.list.parts}:\u00a0${listed.count}`] : []),
    ...[...listed.upgrades, ...adjustments].map(({ label }) => label),
  ];
}
