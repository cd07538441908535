import type { Roster } from "#core/model/roster.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { assess } from "#core/tools/roster/assess.ts";

/** Each unit is written as its type and its upgrades. "x3" gives it three parts, and "$40" an entered price. */
export function designOf(army: string, units: string[], rest: Partial<RosterDesign> = {}): RosterDesign {
  return {
    army,
    name: "",
    settings: [],
    units: units.map((text, place) => {
      const [type, ...words] = text.split(" ");
      const figure = (sign: string) => words.find((word) => word.startsWith(sign))?.slice(1);
      const price = figure("$") === undefined ? {} : { price: Number(figure("$")) };
      const upgrades = words.filter((word) => !/^[x$]\d/.test(word));
      return { key: String(place), type, name: "", upgrades, count: Number(figure("x") ?? 1), ...price };
    }),
    ...rest,
  };
}

export const times = (count: number, unit: string): string[] => Array(count).fill(unit);

/** An assessment, with its checks by their words and its profiles as plain objects. */
export function described(tool: Roster, design: RosterDesign, readings = []) {
  const assessment = assess(tool, design, readings);
  const nameOf = (check) => check.limit?.label ?? check.kind;
  return {
    ...assessment,
    named: (status: string) => assessment.checks.filter((check) => check.status === status).map(nameOf),
    check: (words: string) => assessment.checks.find((check) => nameOf(check).includes(words)),
    profiles: assessment.lines.map(({ stats }) =>
      Object.fromEntries(stats.map(({ stat, values }) => [stat.id, values.length > 1 ? values : values[0]])),
    ),
  };
}
