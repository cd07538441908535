import type { ReactNode } from "react";
import { showSection } from "#features/tools/show-section.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { CHECKS_ID, type ReportProps } from "./report.tsx";
import { useRosterWording } from "./wording.ts";

/** Stays in sight while the army scrolls. A tap on the total leads to the limits, and `children` are its buttons. */
export function TotalBar({ tool, design, assessment, children }: ReportProps & { children: ReactNode }): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const { checks } = assessment;
  const apart = wording.apart(assessment);
  const worst = (["broken", "depends", "unchecked"] as const).find((one) =>
    checks.some(({ status }) => status === one),
  );
  return (
    <div className="tool-bar roster-bar screen-only">
      <div role="status" aria-label={t("total")}>
        <button type="button" onClick={() => showSection(document.getElementById(CHECKS_ID))}>
          <span className={assessment.total.length > 1 ? "roster-spent roster-spent-long" : "roster-spent"}>
            {wording.spending(design, assessment)}
          </span>{" "}
          {apart && <span>{apart} </span>}
          <span data-status={worst ?? "kept"}>
            {t(`tally.${worst ?? "kept"}`, {
              total: checks.filter(({ status }) => status === (worst ?? "kept")).length,
            })}
          </span>
        </button>
      </div>
      {children}
    </div>
  );
}
