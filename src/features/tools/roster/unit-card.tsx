import { type ReactNode, useEffect, useLayoutEffect, useRef } from "react";
import type { Adjustment, Roster, UpgradeGroup } from "#core/model/roster.ts";
import { randomId } from "#core/records/random-id.ts";
import { ROSTER_LIMITS } from "#core/records/saved-roster.ts";
import type { UnitLine } from "#core/tools/roster/assess.ts";
import type { ListedUnit } from "#core/tools/roster/units.ts";
import { Counter } from "#features/tools/counter.tsx";
import { CitedWording } from "#features/tools/statements.tsx";
import { useTranslation } from "#i18n/use-translation.ts";
import { Choice } from "#ui/choice.tsx";
import { Icon, type IconName } from "#ui/icon.tsx";
import { PointsField } from "./points-field.tsx";
import type { EditedRoster } from "./saved-rosters.ts";
import { UnitDetails, UnitSummary, type UnitSummaryProps } from "./unit-summary.tsx";
import { useRosterWording } from "./wording.ts";

interface UnitOptionsProps {
  tool: Roster;
  listed: ListedUnit;
  surcharges: UnitLine["surcharges"];
  edited: EditedRoster;
}

function UnitOptions({ tool, listed, surcharges, edited: { edit, type } }: UnitOptionsProps): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const { unit, list, groups, upgrades, lost } = listed;
  const { key } = unit;
  const captionOf = ({ id, label }: Adjustment): ReactNode => (
    <span>
      {label} <span className="roster-surcharge">{wording.surcharge(surcharges.get(id))}</span>
    </span>
  );

  const controlOf = ({ choice, options }: UpgradeGroup, place: number): ReactNode => {
    const taken = options.find((option) => upgrades.includes(option))?.id ?? "";
    const take = (id: string): void =>
      edit({ kind: "upgrades", key, drop: options.map((option) => option.id), take: id ? [id] : [] });
    if (choice) {
      const offered = [
        { value: "", label: choice.none },
        ...options.map((one) => ({ value: one.id, label: captionOf(one) })),
      ];
      return <Choice key={place} label={choice.label} options={offered} value={taken} onChange={take} />;
    }
    return options.map((option) => (
      <label key={option.id} className="check">
        <input
          type="checkbox"
          checked={taken === option.id}
          onChange={({ target }) => take(target.checked ? option.id : "")}
        />
        {captionOf(option)}
      </label>
    ));
  };

  return (
    <>
      {list.parts && (
        <div className="roster-parts">
          <span>{list.parts}</span>
          <Counter
            label={list.parts}
            value={unit.count}
            min={1}
            max={ROSTER_LIMITS.count}
            onChange={(count) => count !== unit.count && edit({ kind: "unit", key, fields: { count } })}
          />
        </div>
      )}
      {listed.type.cost === undefined && (
        <PointsField
          label={t("price")}
          value={unit.price}
          onChange={(price) => type({ kind: "unit", key, fields: { price } })}
        />
      )}
      {groups.map(controlOf)}
      {lost.map((id) => (
        <label key={id} className="check">
          <input type="checkbox" checked onChange={() => edit({ kind: "upgrades", key, drop: [id], take: [] })} />
          {t("lost.upgrade", { id })}
        </label>
      ))}
    </>
  );
}

interface UnitCardProps extends UnitSummaryProps {
  edited: EditedRoster;
  isOpen: boolean;
  onOpen(key: string | undefined): void;
  /** The card has gone with the focus in it. */
  onRemoved(): void;
}

/** A unit of the editor's list. It opens in place, so that the army's total stays in sight. */
export function UnitCard({ edited, isOpen, onOpen, onRemoved, ...summary }: UnitCardProps): ReactNode {
  const { t } = useTranslation("roster");
  const { tool, line } = summary;
  const { unit, listed } = line;
  const { key } = unit;
  const { roster, edit, type } = edited;
  const card = useRef<HTMLLIElement>(null);
  const place = roster.units.indexOf(unit);
  const keyAt = (offset: number): string | undefined => roster.units[place + offset]?.key;

  useEffect(() => {
    if (isOpen) card.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);

  // A moved card stays where it was on the screen, so that the same button is under the thumb for the next step.
  const topBeforeMove = useRef<number>(undefined);
  useLayoutEffect(() => {
    if (topBeforeMove.current === undefined || !card.current) return;
    scrollBy(0, card.current.getBoundingClientRect().top - topBeforeMove.current);
    topBeforeMove.current = undefined;
  });
  const moveBefore = (before: string | undefined): void => {
    topBeforeMove.current = card.current?.getBoundingClientRect().top;
    edit({ kind: "move", key, before });
  };

  const action = (icon: IconName, label: string, isPossible: boolean, act: () => void): ReactNode => (
    <button type="button" className="action" aria-disabled={!isPossible} onClick={isPossible ? act : undefined}>
      <Icon name={icon} />
      {label}
    </button>
  );

  return (
    <li ref={card} className={isOpen ? "roster-unit roster-unit-open" : "roster-unit"}>
      <button
        type="button"
        className="roster-unit-head"
        aria-expanded={isOpen}
        onClick={() => onOpen(isOpen ? undefined : key)}
      >
        <UnitSummary {...summary} brief={isOpen} />
        <Icon name={isOpen ? "up" : "down"} />
      </button>
      {isOpen && (
        <div className="roster-options">
          {listed && <UnitOptions tool={tool} listed={listed} surcharges={line.surcharges} edited={edited} />}
          {/* These grow with each upgrade, and above the options they would move them under the thumb. */}
          <UnitDetails {...summary} />
          <input
            className="input"
            aria-label={t("unitName")}
            placeholder={t("unitName")}
            maxLength={ROSTER_LIMITS.name}
            value={unit.name}
            onChange={({ target }) => type({ kind: "unit", key, fields: { name: target.value } })}
          />
          <div className="actions">
            {action("up", t("moveUp"), place > 0, () => moveBefore(keyAt(-1)))}
            {action("down", t("moveDown"), keyAt(1) !== undefined, () => moveBefore(keyAt(2)))}
            {action("copy", t("duplicate"), roster.units.length < ROSTER_LIMITS.units, () =>
              edit({ kind: "add", unit: { ...unit, key: randomId(), name: "" }, before: keyAt(1) }),
            )}
            {action("remove", t("remove"), true, () => {
              edit({ kind: "remove", key });
              onOpen(undefined);
              onRemoved();
            })}
          </div>
          {listed && (
            <div className="muted">
              <CitedWording
                tool={tool}
                statement={listed.type.note ?? listed.list.note ?? { label: t("unitRule"), cite: listed.type.cite }}
              />
            </div>
          )}
        </div>
      )}
    </li>
  );
}
