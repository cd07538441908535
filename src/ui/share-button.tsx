import { type ReactNode, useState } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { type ShareOutcome, shareLink } from "#platform/share.ts";
import { siteUrl } from "#platform/site.ts";
import { Icon } from "./icon.tsx";
import { Panel } from "./panel.tsx";

const CONFIRMATION_MS = 2500;

/** For a browser that has neither a share sheet nor a clipboard, as on a club's plain-HTTP network. */
export function LinkToCopy({ link, onClose }: { link: string; onClose(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t("share.copy")} onClose={onClose}>
      <input
        className="input"
        readOnly
        aria-label={t("share.copy")}
        value={link}
        onFocus={(event) => event.target.select()}
      />
    </Panel>
  );
}

/** `path` is an address of the site, and may carry a query or fragment. */
export function ShareButton({ title, path }: { title: string; path: string }): ReactNode {
  const { t } = useTranslation();
  const [outcome, setOutcome] = useState<ShareOutcome>();

  async function share(): Promise<void> {
    const result = await shareLink(title, siteUrl(path));
    setOutcome(result);
    if (result === "copied") setTimeout(() => setOutcome(undefined), CONFIRMATION_MS);
  }

  return (
    <>
      <button type="button" className="action" onClick={share}>
        <Icon name={outcome === "copied" ? "check" : "share"} />
        <span aria-live="polite">{outcome === "copied" ? t("share.copied") : t("share.button")}</span>
      </button>
      {outcome === "unavailable" && <LinkToCopy link={siteUrl(path)} onClose={() => setOutcome(undefined)} />}
    </>
  );
}
