import { compact } from "#core/compiler/collections.ts";
import { uniqueEntries } from "#core/compiler/ids.ts";
import { knownNames } from "#core/compiler/names.ts";
import { quoted } from "#core/compiler/problem-log.ts";
import { compileDoubts } from "#core/compiler/tools/calculator.ts";
import { compileCondition, declare } from "#core/compiler/tools/conditions.ts";
import { inside, type OtherTools, reportProblem, type ToolPlace } from "#core/compiler/tools/place.ts";
import { wordPicker } from "#core/compiler/yaml/words.ts";
import { ARMY_NAME, type Army, COST_NAME, type Roster, type RosterStat, UNIT_NAME } from "#core/model/roster.ts";
import type { ToolBase } from "#core/model/tool.ts";
import { compileAbility } from "./abilities.ts";
import { compileFills } from "./fills.ts";
import { compileLimit } from "./limits.ts";
import { compileAdjustment, compileList, upgradesOf } from "./lists.ts";
import type { AbilitySource, AdjustmentSource, ListSource, RosterSource } from "./schema.ts";
import { checkStat, compileCitedLabel, type RosterScope } from "./scope.ts";

/** Rosters store these ids, so one that stood twice would leave a player's choice in doubt. */
function checkUniqueIds({ stats, armies }: RosterSource, scope: RosterScope): void {
  const check = (entries: { id: string; path: (string | number)[] }[]): unknown =>
    uniqueEntries(entries, (index) => scope.lineOf(...(entries[index]?.path ?? [])), scope.report);
  const placed = (entries: { id: string }[], ...path: (string | number)[]): Parameters<typeof check>[0] =>
    entries.map(({ id }, index) => ({ id, path: [...path, index] }));
  check(placed(stats, "stats"));
  check(placed(armies, "armies"));
  armies.forEach(({ lists }, army) => {
    check(lists.flatMap(({ units }, list) => placed(units, "armies", army, "lists", list, "units")));
    lists.forEach(({ choices, upgrades }, list) => {
      const path = ["armies", army, "lists", list];
      const options = choices.flatMap((choice, index) => placed(choice.options, ...path, "choices", index, "options"));
      check([...options, ...placed(upgrades, ...path, "upgrades")]);
    });
  });
}

function compileStats({ stats }: RosterSource, scope: RosterScope): RosterStat[] {
  const bases = stats.flatMap(({ id, base }) => (base === undefined ? id : []));
  return stats.map(({ id, label, base, minor, boxes }, index) => {
    const here = inside(scope, "stats", index);
    if (id === COST_NAME) reportProblem(here, "duplicate-id", `The name ${quoted(id)} is taken.`, "Choose another.");
    if (base !== undefined) checkStat(base, bases, inside(here, "base"));
    return compact({ id, label: scope.pick(label), base, minor: minor || base !== undefined || undefined, boxes });
  });
}

function declareTags(tags: string[], scope: RosterScope): void {
  for (const tag of new Set(tags)) declare(tag, { type: "flag" }, scope);
}

const tagsGivenBy = ({ id, tags }: AdjustmentSource): string[] => [id, ...tags];
const idsIn = (list: ListSource): string[] => [...list.units, ...upgradesOf(list)].map(({ id }) => id);

export function compileRoster(source: RosterSource, place: ToolPlace, tools: OtherTools): Omit<Roster, keyof ToolBase> {
  const { pick } = place;
  const inOriginal = wordPicker(place.original.language, place.original.language);
  const columns = new Map(source.stats.map(({ id, label, column }) => [id, column ?? inOriginal(label)]));
  const scope: RosterScope = {
    ...place,
    names: new Map(),
    hasSides: false,
    columns: columns.set(COST_NAME, source.cost.column),
  };
  checkUniqueIds(source, scope);

  // Each kind of name is declared only after the conditions that could not know its value.
  const lists = source.armies.flatMap((army) => army.lists);
  const units = lists.flatMap((list) => list.units);
  declare(ARMY_NAME, { type: "choice", options: source.armies.map(({ id }) => id) }, scope);
  declare(UNIT_NAME, { type: "choice", options: units.map(({ id }) => id) }, scope);
  declareTags(
    [...lists, ...units].flatMap(({ tags }) => tags),
    inside(scope, "armies"),
  );
  const ofTypes = { ...scope, names: new Map(scope.names) };

  declareTags(lists.flatMap(upgradesOf).flatMap(tagsGivenBy), inside(scope, "armies"));
  const settings = source.settings.map(({ id, label, values }, index) => {
    declare(id, { type: "count" }, inside(scope, "settings", index));
    return { id, label: pick(label), values };
  });
  const doubts = compileDoubts(source.doubts, scope);
  const adjustments = source.adjustments.map((one, index) =>
    compileAdjustment(one, inside(scope, "adjustments", index)),
  );
  const adjusted = { ...scope, names: new Map(scope.names) };
  declareTags(source.adjustments.flatMap(tagsGivenBy), inside(adjusted, "adjustments"));

  const abilitiesAt = (abilities: AbilitySource[], here: RosterScope): Army["abilities"] =>
    abilities.flatMap((ability, index) => compileAbility(ability, inside(here, "abilities", index)));
  const armies = source.armies.map((army, index): Army => {
    const here = inside(scope, "armies", index);
    const grantable = knownNames(army.lists.flatMap(idsIn));
    return {
      id: army.id,
      label: pick(army.label),
      lists: army.lists.map((list, at) => compileList(list, inside(here, "lists", at), ofTypes)),
      adjustments,
      limits: [
        ...army.limits.map((limit, at) => compileLimit(limit, inside(here, "limits", at), grantable)),
        ...source.limits.map((limit, at) => compileLimit(limit, inside(scope, "limits", at), grantable)),
      ],
      abilities: [
        ...abilitiesAt(army.abilities, inside(adjusted, "armies", index)),
        ...abilitiesAt(source.abilities, adjusted),
      ],
    };
  });

  const { apart, fills } = source;
  return {
    kind: "roster",
    currency: pick(source.cost.currency),
    stats: compileStats(source, scope),
    settings,
    doubts,
    apart: apart && {
      when: compileCondition(apart.when, inside(ofTypes, "apart", "when")),
      label: pick(apart.label),
      reason: compileCitedLabel(apart.reason, inside(scope, "apart", "reason")),
    },
    armies,
    fills: fills && compileFills(fills, tools, inside(adjusted, "fills")),
  };
}
