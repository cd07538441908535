import type { ReactNode } from "react";
import type { Roster } from "#core/model/roster.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { PrintButton } from "#ui/print-button.tsx";
import { Notice } from "#ui/rule/notice.tsx";
import { RosterReport } from "./report.tsx";
import { TotalBar } from "./total-bar.tsx";
import { UnitSummary } from "./unit-summary.tsx";
import { useAssessment } from "./use-assessment.ts";
import { unitNamer, useRosterWording } from "./wording.ts";

interface SharedRosterProps {
  tool: Roster;
  design: RosterDesign;
  busy: boolean;
  onSave(design: RosterDesign): void;
}

/** A roster from a link, priced and checked by this device's rules. Nothing is stored until the player asks. */
export function SharedRoster({ tool, design, busy, onSave }: SharedRosterProps): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const assessment = useAssessment(tool, design);
  const { army, lines, checks } = assessment;
  const nameOf = unitNamer(assessment);
  const facts = [
    design.name.trim() && army?.label,
    ...wording.settings(design),
    t("unitCount", { count: lines.length }),
  ];
  return (
    <>
      <div className="screen-only">
        <Notice kind="entry" label={t("shared.title")}>
          <p>{t("shared.hint")}</p>
        </Notice>
        <h2>{wording.title(design)}</h2>
        <p className="muted">{facts.filter(Boolean).join(" · ")}</p>
        {!army && <p className="error">{t("lost.army", { id: design.army })}</p>}
        <ol className="roster-units">
          {lines.map((line) => (
            <li key={line.unit.key} className="roster-unit">
              <div className="roster-unit-head">
                <UnitSummary tool={tool} line={line} name={nameOf(line.unit)} checks={checks} />
              </div>
            </li>
          ))}
        </ol>
        <div className="buttons">
          <PrintButton>{t("print")}</PrintButton>
        </div>
      </div>
      <RosterReport tool={tool} design={design} assessment={assessment} />
      <TotalBar tool={tool} design={design} assessment={assessment}>
        <button type="button" className="button button-primary" disabled={busy} onClick={() => onSave(design)}>
          {t("shared.save")}
        </button>
      </TotalBar>
    </>
  );
}
