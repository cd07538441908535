import type { ReactNode } from "react";
import type { Roster } from "#core/model/roster.ts";
import type { Doubt, Statement } from "#core/model/tool.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { type Assessment, CHECK_STATUSES, type CheckStatus, type RosterCheck } from "#core/tools/roster/assess.ts";
import { CitedWording } from "#features/tools/statements.tsx";
import { useTranslation } from "#i18n/use-translation.ts";
import { Icon, type IconName } from "#ui/icon.tsx";
import { ConflictNotice } from "#ui/rule/conflict.tsx";
import { unitNamer, useRosterWording } from "./wording.ts";

const ICONS: Record<CheckStatus, IconName> = { broken: "warning", depends: "twin", unchecked: "minus", kept: "check" };

interface ChecksProps {
  tool: Roster;
  design: RosterDesign;
  assessment: Assessment;
}

export function DoubtWording({ tool, doubt }: { tool: Roster; doubt: Doubt }): ReactNode {
  return doubt.conflict ? <ConflictNotice id={doubt.conflict} /> : <CitedWording tool={tool} statement={doubt} />;
}

function CheckRow({ tool, design, assessment, check }: ChecksProps & { check: RosterCheck }): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const isKept = check.status === "kept";
  const names = "units" in check && !isKept ? check.units.map(unitNamer(assessment)).join(", ") : "";
  let statement: Statement;
  let details: (string | false | undefined)[];
  if (check.kind === "limit") {
    const { limit, used, allowed, needs } = check;
    statement = limit;
    details = [
      limit.allows &&
        !limit.perType &&
        t("check.used", { used: wording.figures(used), allowed: wording.figures(allowed) }),
      limit.allows && limit.open && !isKept ? t("check.beyondKnown") : names,
      needs.length > 0 && t("check.needs", { settings: needs.map(({ label }) => label).join(", ") }),
    ];
  } else if (check.kind === "points") {
    statement = { label: t("limit") };
    details = [design.limit === undefined ? t("check.noLimit") : wording.spending(design, assessment)];
  } else {
    statement = { label: t(`check.${check.kind}`) };
    details = [names];
  }
  const detail = details.filter(Boolean).join(" · ");
  return (
    <li>
      <CitedWording tool={tool} statement={statement} />
      {detail && <p>{detail}</p>}
      <div className="roster-why">
        {check.kind === "points" && check.hingesOnApart && tool.apart && (
          <CitedWording tool={tool} statement={tool.apart.reason} />
        )}
        {check.doubts.map((doubt) => (
          <DoubtWording key={doubt.id} tool={tool} doubt={doubt} />
        ))}
      </div>
    </li>
  );
}

/** A limit that is kept and that no unit draws on tells the player nothing, so it is folded away. */
function isIdle(check: RosterCheck): boolean {
  return check.kind === "limit" && check.status === "kept" && !check.used.some(Boolean);
}

/** Every limit under what is known of it. The rules at hand may lack some, so nothing here passes an army as a whole. */
export function Checks(props: ChecksProps): ReactNode {
  const { t } = useTranslation("roster");
  const { checks } = props.assessment;
  const listOf = (listed: RosterCheck[]): ReactNode =>
    listed.length > 0 && (
      <ul>
        {listed.map((check) => (
          <CheckRow key={checks.indexOf(check)} {...props} check={check} />
        ))}
      </ul>
    );
  return (
    <>
      {checks.every(({ status }) => status !== "broken") && <p className="muted">{t("noBreach")}</p>}
      {CHECK_STATUSES.map((status) => {
        const listed = checks.filter((check) => check.status === status);
        const idle = listed.filter(isIdle);
        return (
          listed.length > 0 && (
            <section key={status} className="roster-checks" data-status={status} aria-label={t(`status.${status}`)}>
              <h3>
                <Icon name={ICONS[status]} />
                {t(`status.${status}`)}
              </h3>
              {listOf(listed.filter((check) => !isIdle(check)))}
              {idle.length > 0 && (
                <details>
                  <summary>{t("moreKept", { total: idle.length })}</summary>
                  {listOf(idle)}
                </details>
              )}
            </section>
          )
        );
      })}
    </>
  );
}
