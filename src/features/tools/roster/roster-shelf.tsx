import { type FormEvent, type ReactNode, useState } from "react";
import { Link, useNavigate } from "react-router";
import type { Roster } from "#core/model/roster.ts";
import type { RosterDesign, SavedRoster } from "#core/records/saved-roster.ts";
import { findFragment } from "#core/text/packed-link.ts";
import { ROSTER_LINK } from "#core/tools/roster/link.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { TextField } from "#ui/fields.tsx";
import { Icon } from "#ui/icon.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { useAssessment } from "./use-assessment.ts";
import { useRosterWording } from "./wording.ts";

function SavedRow({ tool, roster, to }: { tool: Roster; roster: SavedRoster; to: string }): ReactNode {
  const { t } = useTranslation("roster");
  const wording = useRosterWording(tool);
  const assessment = useAssessment(tool, roster);
  const broken = assessment.checks.filter(({ status }) => status === "broken").length;
  const facts = [
    roster.name.trim() && assessment.army?.label,
    wording.spending(roster, assessment),
    t("unitCount", { count: roster.units.length }),
    broken > 0 && t("tally.broken", { total: broken }),
  ];
  return (
    <li>
      <Link className="row-link" to={to}>
        <span>
          <strong>{wording.title(roster)}</strong>
          <span className="muted">{facts.filter(Boolean).join(" · ")}</span>
        </span>
        <Icon name="next" />
      </Link>
    </li>
  );
}

/** A phone may open a tapped link in its browser, whose storage is not the installed app's. */
function PastedLink(): ReactNode {
  const { t } = useTranslation("roster");
  const navigate = useNavigate();
  const [text, setText] = useState("");
  const [isRefused, setRefused] = useState(false);
  function open(event: FormEvent): void {
    event.preventDefault();
    const hash = findFragment(ROSTER_LINK, text);
    setRefused(!hash);
    if (hash) navigate({ hash });
  }
  return (
    <form className="roster-paste" onSubmit={open}>
      <TextField label={t("paste.label")} inputMode="url" autoComplete="off" value={text} onChange={setText} />
      <button type="submit" className="button">
        {t("paste.open")}
      </button>
      <ErrorMessage>{isRefused && t("paste.refused")}</ErrorMessage>
    </form>
  );
}

interface RosterShelfProps {
  tool: Roster;
  rosters: SavedRoster[];
  busy: boolean;
  addressOf(roster: SavedRoster): string;
  onCreate(design: RosterDesign): void;
}

/** The armies to start from, and the rosters that the player has. */
export function RosterShelf({ tool, rosters, busy, addressOf, onCreate }: RosterShelfProps): ReactNode {
  const { t } = useTranslation("roster");
  return (
    <div className="roster-shelf">
      <p className="muted">{tool.summary}</p>
      <h2>{t("new")}</h2>
      <div className="buttons roster-armies">
        {tool.armies.map(({ id, label }) => (
          <button
            key={id}
            type="button"
            className="button button-primary"
            disabled={busy}
            onClick={() => onCreate({ army: id, name: "", settings: [], units: [] })}
          >
            <Icon name="plus" />
            {label}
          </button>
        ))}
      </div>
      {rosters.length > 0 && (
        <>
          <h2>{t("saved")}</h2>
          <ul className="tool-list">
            {rosters.map((roster) => (
              <SavedRow key={roster.id} tool={tool} roster={roster} to={addressOf(roster)} />
            ))}
          </ul>
        </>
      )}
      <PastedLink />
      <SourceCredit />
    </div>
  );
}
