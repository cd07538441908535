import type { ReactNode } from "react";
import type { Roster } from "#core/model/roster.ts";
import type { RosterCheck, UnitLine } from "#core/tools/roster/assess.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { traitsOf, useRosterWording } from "./wording.ts";

export interface UnitSummaryProps {
  tool: Roster;
  line: UnitLine;
  name: string;
  checks: RosterCheck[];
}

/** Says what of a unit the lists no longer have. It is undefined for a unit that they have whole. */
export function useLossOf({ unit, listed }: UnitLine): string | undefined {
  const { t } = useTranslation("roster");
  if (!listed) return t("lost.unit", { ids: [unit.type, ...unit.upgrades].join(", ") });
  return listed.lost.length > 0 ? t("lost.upgrades", { ids: listed.lost.join(", ") }) : undefined;
}

/** What sets a unit apart, and the limits that it breaks. */
export function UnitDetails({ tool, line, checks }: UnitSummaryProps): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const loss = useLossOf(line);
  const traits = [...traitsOf(line), ...wording.stats(line.stats.filter(({ stat }) => stat.minor))];
  const broken = checks.flatMap((check) =>
    check.kind === "limit" && check.status === "broken" && check.units.includes(line.unit) ? check.limit.label : [],
  );
  return (
    <span className="roster-details">
      {traits.length > 0 && <span className="muted">{traits.join(" · ")} </span>}
      {broken.map((label) => (
        <span key={label} className="error">
          {t("breaks", { label })}{" "}
        </span>
      ))}
      {loss && <span className="error">{loss}</span>}
    </span>
  );
}

/** A unit at a glance: its price, and its profile with all upgrades applied. */
export function UnitSummary({ brief, ...props }: UnitSummaryProps & { brief?: boolean }): ReactNode {
  const { tool, line, name } = props;
  const wording = useRosterWording(tool);
  return (
    <span className="roster-summary">
      <strong>{name}</strong> <strong className="roster-cost">{wording.cost(line)}</strong>{" "}
      <span className="roster-profile">
        {line.stats
          .filter(({ stat }) => !stat.minor)
          .map(({ stat, values }) => (
            <span key={stat.id}>
              {stat.label} <b>{wording.figures(values)}</b>{" "}
            </span>
          ))}
      </span>
      {!brief && <UnitDetails {...props} />}
    </span>
  );
}
