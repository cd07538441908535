import "./roster.css";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import type { FillSide, Roster } from "#core/model/roster.ts";
import type { Calculator, InputValues } from "#core/model/tool.ts";
import type { SavedRoster } from "#core/records/saved-roster.ts";
import { assess, type UnitLine } from "#core/tools/roster/assess.ts";
import { type Filling, filledInputs, fillingOf } from "#core/tools/roster/fills.ts";
import { CalculatorView, isInputValues } from "#features/tools/calculator.tsx";
import { useToolState } from "#features/tools/tool-state.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { isTextList, preference } from "#platform/preference.ts";
import { Choice } from "#ui/choice.tsx";
import { SelectField } from "#ui/fields.tsx";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { useStore } from "#ui/use-store.ts";
import { Abilities } from "./abilities.tsx";
import { useSavedRosters } from "./saved-rosters.ts";
import { useChosenReadings } from "./use-assessment.ts";
import { traitsOf, unitNamer, useRosterWording } from "./wording.ts";

interface Fight {
  /** The id of each side's combatant, or empty. */
  picks: string[];
  /** What was entered for the other unit before the sides were swapped. */
  otherEntries: InputValues | null;
  /** The readings by which the player has a doubtful profile filled in. */
  readings: InputValues;
}

const NO_FIGHT: Fight = { picks: ["", ""], otherEntries: null, readings: [] };

function isFight(value: unknown): boolean {
  const { picks, otherEntries, readings } = (value ?? {}) as Partial<Fight>;
  return isTextList(picks) && picks.length === 2 && isInputValues(otherEntries ?? []) && isInputValues(readings);
}

/** A unit of a saved roster. */
interface Combatant {
  id: string;
  roster: SavedRoster;
  /** What its roster costs, which tells apart rosters that have no names. */
  rosterTotal: number[];
  name: string;
  line: UnitLine;
}

function fillOf(tool: Roster, side: FillSide, { roster, line }: Combatant, readings: InputValues): Filling | undefined {
  return line.listed && fillingOf(tool, side, roster, line.listed, readings);
}

interface SidePickerProps {
  tool: Roster;
  side: FillSide;
  combatants: Combatant[];
  picked?: Combatant;
  readings: InputValues;
  onPick(id: string): void;
  onRead(doubt: string, reading: string): void;
}

function SidePicker({ tool, side, combatants, picked, readings, onPick, onRead }: SidePickerProps): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const settled = useChosenReadings(tool);
  const fitting = useMemo(
    () => combatants.filter((combatant) => fillOf(tool, side, combatant, settled)?.values.length),
    [combatants, tool, side, settled],
  );
  const filling = picked && fillOf(tool, side, picked, settled);
  return (
    <div>
      <SelectField label={t("fight.pick", { side: side.label })} value={picked?.id ?? ""} onChange={onPick}>
        <option value="">{t("fight.none")}</option>
        {[...new Map(fitting.map(({ roster, rosterTotal }) => [roster, rosterTotal]))].map(([roster, total]) => (
          <optgroup key={roster.id} label={`${wording.title(roster)} · ${wording.points(total)}`}>
            {fitting
              .filter((combatant) => combatant.roster === roster)
              .map(({ id, name, line }) => (
                <option key={id} value={id}>
                  {[name, ...(line.listed?.upgrades ?? []).map(({ label }) => label)].join(" · ")}
                </option>
              ))}
          </optgroup>
        ))}
      </SelectField>
      {picked && (
        <p className="muted">
          {[...wording.stats(picked.line.stats), ...traitsOf(picked.line), ...(filling?.notes ?? [])].join(" · ")}
        </p>
      )}
      {filling?.doubts.map((doubt) => (
        <Choice
          key={doubt.id}
          label={t("fight.reading")}
          options={doubt.readings.map(({ id, label }) => ({ value: id, label }))}
          value={String(new Map(readings).get(doubt.id) ?? doubt.readings[0]?.id)}
          onChange={(reading) => onRead(doubt.id, reading)}
        />
      ))}
    </div>
  );
}

interface FightViewProps {
  calculator: Calculator;
  tool: Roster;
  sides: [FillSide, FillSide];
}

/**
 * A calculator whose inputs two units of saved rosters fill. Their values are never stored, so they follow the rosters,
 * and whatever the player enters afterwards stands over them.
 */
export function FightView({ calculator, tool, sides }: FightViewProps): ReactNode {
  const { t } = useTranslation("roster");
  const { key, path } = useGame();
  const rosters = useSavedRosters(tool);
  const settled = useChosenReadings(tool);
  const store = preference(`fight:${key}:${calculator.id}`, NO_FIGHT, isFight);
  const fight = useStore(store);
  const [entered, setEntered] = useToolState(calculator, isInputValues);

  const combatants = useMemo(
    () =>
      (rosters ?? []).flatMap((roster) => {
        const assessment = assess(tool, roster, settled);
        const nameOf = unitNamer(assessment);
        return assessment.lines.map((line) => ({
          id: `${roster.id} ${line.unit.key}`,
          roster,
          rosterTotal: assessment.total,
          name: nameOf(line.unit),
          line,
        }));
      }),
    [rosters, tool, settled],
  );
  const picked = fight.picks.map((pick) => combatants.find(({ id }) => id === pick));
  const filled = sides.flatMap((side, place) => {
    const combatant = picked[place];
    return (combatant && fillOf(tool, side, combatant, [...fight.readings, ...settled])?.values) ?? [];
  });
  const abilities = [...new Set(picked.flatMap((combatant) => combatant?.line.abilities ?? []))];

  const without = (entries: InputValues | null, side: FillSide): InputValues | null =>
    entries?.filter(([input]) => !filledInputs(side).includes(input)) ?? null;

  // Figures that were entered for the unit before must not pass to the new one.
  function pick(place: 0 | 1, id: string): void {
    setEntered(without(entered, sides[place]));
    store.set({
      ...fight,
      picks: fight.picks.with(place, id),
      otherEntries: without(fight.otherEntries, sides[place === 0 ? 1 : 0]),
    });
  }

  // Each unit has its own terrain, support and orders, so its entries go with it.
  function swap(): void {
    setEntered(fight.otherEntries);
    store.set({ ...fight, picks: fight.picks.toReversed(), otherEntries: entered });
  }

  return (
    <CalculatorView tool={calculator} filled={filled}>
      {combatants.length === 0 ? (
        <p className="tool-links screen-only">
          <Link to={path("tools", tool.id)}>{t("fight.noRosters")}</Link>
        </p>
      ) : (
        <div className="roster-fight">
          {([0, 1] as const).map((place) => (
            <SidePicker
              key={place}
              tool={tool}
              side={sides[place]}
              combatants={combatants}
              picked={picked[place]}
              readings={fight.readings}
              onPick={(id) => pick(place, id)}
              onRead={(doubt, reading) =>
                store.set({ ...fight, readings: [...new Map(fight.readings).set(doubt, reading)] })
              }
            />
          ))}
          {picked.some(Boolean) && (
            <button type="button" className="button screen-only" onClick={swap}>
              <Icon name="twin" />
              {t("fight.swap")}
            </button>
          )}
          {abilities.length > 0 && (
            <details>
              <summary>{t("fight.abilities", { total: abilities.length })}</summary>
              <p className="muted">{t("fight.abilitiesHint")}</p>
              <Abilities tool={tool} abilities={abilities} />
            </details>
          )}
        </div>
      )}
    </CalculatorView>
  );
}
