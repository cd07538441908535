import { Fragment, type ReactNode } from "react";
import type { Army, Roster, UnitType } from "#core/model/roster.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import type { Assessment } from "#core/tools/roster/assess.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { useRosterWording } from "./wording.ts";

interface AddUnitsPanelProps {
  tool: Roster;
  army: Army;
  design: RosterDesign;
  assessment: Assessment;
  onAdd(type: string): void;
  onClose(): void;
}

/** It stays open, so that a whole army is picked with one tap for each unit. */
export function AddUnitsPanel({ tool, army, design, assessment, onAdd, onClose }: AddUnitsPanelProps): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);

  const rowOf = ({ id, label, cost, profile }: UnitType): ReactNode => {
    const figures = new Map(profile);
    const stats = tool.stats.flatMap((stat) => {
      const value = figures.get(stat.id);
      return value === undefined || stat.minor ? [] : [{ stat, values: [value] }];
    });
    const taken = design.units.filter(({ type }) => type === id).length;
    return (
      <button key={id} type="button" className="row-link roster-offer" onClick={() => onAdd(id)}>
        <span>
          {label} <span className="muted">{wording.stats(stats).join(" · ")}</span>
        </span>
        {taken > 0 && <span className="tag tag-solid">×{taken}</span>}
        <strong>{wording.points(cost === undefined ? [] : [cost])}</strong>
        <Icon name="plus" />
      </button>
    );
  };

  return (
    <Panel title={t("addUnit")} className="roster-panel" onClose={onClose}>
      <div data-repeats>
        {army.lists.map(({ label, units }, place) => (
          <Fragment key={place}>
            <h3 className="label">{label}</h3>
            {units.map(rowOf)}
          </Fragment>
        ))}
      </div>
      <div className="roster-panel-foot">
        <p className="roster-spent" role="status">
          {wording.spending(design, assessment)}
        </p>
        <button type="button" className="button button-primary" onClick={onClose}>
          {t("done")}
        </button>
      </div>
    </Panel>
  );
}
