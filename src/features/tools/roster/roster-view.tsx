import "./roster.css";
import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import { NavigationType, useLocation, useNavigate, useNavigationType } from "react-router";
import type { Roster } from "#core/model/roster.ts";
import type { RosterDesign, SavedRoster } from "#core/records/saved-roster.ts";
import { isFragmentOf } from "#core/text/packed-link.ts";
import { ROSTER_LINK, readRosterFragment } from "#core/tools/roster/link.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { useGame } from "#ui/game-context.ts";
import { useSaving } from "#ui/use-saving.ts";
import { RosterEditor } from "./editor.tsx";
import { RosterShelf } from "./roster-shelf.tsx";
import { newRoster, savedRosters, useSavedRosters } from "./saved-rosters.ts";
import { SharedRoster } from "./shared-roster.tsx";
import { useRosterWording } from "./wording.ts";

/** One address serves three views: the saved rosters, one of them after `?id=`, and a shared one after `#roster`. */
export default function RosterView({ tool }: { tool: Roster }): ReactNode {
  const { t } = useTranslation("roster");
  const { key: game, path } = useGame();
  const { search, hash } = useLocation();
  const navigate = useNavigate();
  const isReturning = useNavigationType() === NavigationType.Pop;
  const wording = useRosterWording(tool);
  const rosters = useSavedRosters(tool);
  const { busy, failure, attempt } = useSaving();
  const [deleted, setDeleted] = useState<SavedRoster>();
  const id = new URLSearchParams(search).get("id");
  const link = useMemo(() => (isFragmentOf(ROSTER_LINK, hash) ? readRosterFragment(hash) : undefined), [hash]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: each view opens as a new page would
  useLayoutEffect(() => {
    if (isReturning) return;
    scrollTo(0, 0);
    document.getElementById("main")?.focus({ preventScroll: true });
  }, [id, hash]);

  const addressOf = (roster: SavedRoster): string => `${path("tools", tool.id)}?id=${encodeURIComponent(roster.id)}`;

  async function saveAndOpen(roster: SavedRoster): Promise<void> {
    if (!(await attempt(savedRosters.put(roster).then(savedRosters.refresh)))) return;
    setDeleted(undefined);
    navigate(addressOf(roster), { replace: link !== undefined });
  }

  async function remove(roster: SavedRoster): Promise<void> {
    if (!(await attempt(savedRosters.remove(roster.id).then(savedRosters.refresh)))) return;
    setDeleted(roster);
    navigate(path("tools", tool.id), { replace: true });
  }

  const create = (design: RosterDesign): unknown => saveAndOpen(newRoster(game, tool, design));
  const failed = <ErrorMessage>{failure}</ErrorMessage>;

  if (link && "design" in link) {
    return (
      <>
        {failed}
        <SharedRoster tool={tool} design={link.design} busy={busy} onSave={create} />
      </>
    );
  }
  if (id !== null && !rosters) return null;
  const open = rosters?.find((roster) => roster.id === id);
  if (open && !link) {
    return (
      <>
        {failed}
        <RosterEditor key={open.id} tool={tool} stored={open} onCopy={create} onDelete={remove} />
      </>
    );
  }
  return (
    <>
      {failed}
      <ErrorMessage>{link ? t(`link.${link.fault}`) : id !== null && !busy && !deleted && t("missing")}</ErrorMessage>
      {deleted && (
        <div className="tool-intro">
          <p role="status">{t("deleted", { name: wording.title(deleted) })}</p>
          <button type="button" className="chip" onClick={() => saveAndOpen(deleted)}>
            {t("undo")}
          </button>
        </div>
      )}
      <RosterShelf tool={tool} rosters={rosters ?? []} busy={busy} addressOf={addressOf} onCreate={create} />
    </>
  );
}
