import type { ReactNode } from "react";
import type { Roster } from "#core/model/roster.ts";
import type { RosterDesign } from "#core/records/saved-roster.ts";
import { rosterFragment } from "#core/tools/roster/link.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { siteUrl } from "#platform/site.ts";
import { useGame } from "#ui/game-context.ts";
import { Panel } from "#ui/panel.tsx";
import { QrCode } from "#ui/qr-code.tsx";
import { ShareButton } from "#ui/share-button.tsx";
import { useGameQuery } from "#ui/use-rule-link.ts";
import { useRosterWording } from "./wording.ts";

/** A longer link makes a code whose modules are under three pixels wide on a phone. */
const LONGEST_CODED_LINK = 900;

export function SharePanel({
  tool,
  design,
  onClose,
}: {
  tool: Roster;
  design: RosterDesign;
  onClose(): void;
}): ReactNode {
  const { t } = useTranslation("roster");
  const { ref, path } = useGame();
  const title = useRosterWording(tool).title(design);
  const address = path("tools", tool.id) + useGameQuery() + rosterFragment(design);
  const url = siteUrl(address);
  return (
    <Panel title={t("share.title")} onClose={onClose}>
      <p className="muted">{t(ref.imported ? "share.imported" : "share.hint")}</p>
      {url.length <= LONGEST_CODED_LINK && <QrCode className="roster-code" url={url} label={t("share.code")} />}
      <div className="roster-link">
        <input
          className="input"
          readOnly
          aria-label={t("share.link")}
          value={url}
          onFocus={({ target }) => target.select()}
        />
        <ShareButton title={title} path={address} />
      </div>
    </Panel>
  );
}
