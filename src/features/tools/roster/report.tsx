import type { ReactNode } from "react";
import type { Roster } from "#core/model/roster.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { type Assessment, rulesUsedBy } from "#core/tools/roster/assess.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { Notice } from "#ui/rule/notice.tsx";
import { RulingNotices } from "#ui/rule/ruling-notices.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { Abilities } from "./abilities.tsx";
import { Checks, DoubtWording } from "./checks.tsx";
import { PaperTable } from "./paper-table.tsx";

export const CHECKS_ID = "roster-checks";

export interface ReportProps {
  tool: Roster;
  design: RosterDesign;
  assessment: Assessment;
}

/** All that follows from an army, and all that is printed of it: its table, its limits and its special rules. */
export function RosterReport(props: ReportProps): ReactNode {
  const { t } = useTranslation("roster");
  const { tool, assessment } = props;
  const rulings = useRulings().on(rulesUsedBy(tool, assessment));
  const doubts = tool.doubts.filter((doubt) => assessment.lines.some((line) => line.doubts.includes(doubt)));
  return (
    <>
      <PaperTable {...props} />
      <div className="roster-report">
        <RulingNotices rulings={rulings} />
        {doubts.length > 0 && (
          <Notice kind="reconstructed" label={t("twoFigures")}>
            {doubts.map((doubt) => (
              <DoubtWording key={doubt.id} tool={tool} doubt={doubt} />
            ))}
          </Notice>
        )}
        <h2 id={CHECKS_ID} tabIndex={-1}>
          {t("checks")}
        </h2>
        <Checks {...props} />
        {assessment.abilities.length > 0 && (
          <>
            <h2>{t("abilities")}</h2>
            <Abilities tool={tool} abilities={assessment.abilities} />
          </>
        )}
      </div>
      <SourceCredit />
    </>
  );
}
