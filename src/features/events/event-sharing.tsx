import { type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import {
  eventFileName,
  eventFileText,
  eventFragment,
  LONGEST_EVENT_LINK,
  LONGEST_QR_LINK,
} from "#core/events/format.ts";
import { address } from "#core/model/addresses.ts";
import { type EventPack, eventsAddress } from "#core/model/event.ts";
import { SENT_FILE } from "#core/records/file-kind.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { canSendFile, giveFile } from "#platform/give-file.ts";
import { shareLink } from "#platform/share.ts";
import { siteUrl } from "#platform/site.ts";
import type { OpenGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { Panel } from "#ui/panel.tsx";
import { QrCode } from "#ui/qr-code.tsx";
import { LinkToCopy } from "#ui/share-button.tsx";

export function useEventLink(event: EventPack): string {
  const language = useLanguage();
  return useMemo(() => siteUrl(eventsAddress(language) + eventFragment(event)), [event, language]);
}

export function CopyLinkButton({ event }: { event: EventPack }): ReactNode {
  const { t } = useTranslation("events");
  const link = useEventLink(event);
  const [outcome, setOutcome] = useState<"copied" | "unavailable">();
  const copy = async (): Promise<void> => navigator.clipboard.writeText(link);
  return (
    <>
      <button
        type="button"
        className="button"
        onClick={() =>
          copy().then(
            () => setOutcome("copied"),
            () => setOutcome("unavailable"),
          )
        }
      >
        <Icon name={outcome === "copied" ? "check" : "copy"} />
        <span aria-live="polite">{t(outcome === "copied" ? "common:share.copied" : "share.copy")}</span>
      </button>
      {outcome === "unavailable" && <LinkToCopy link={link} onClose={() => setOutcome(undefined)} />}
    </>
  );
}

interface EventSharingProps {
  event: EventPack;
  game: OpenGame | undefined;
  children?: ReactNode;
}

/** Every way to pass an event pack on that its size allows. `children` are further buttons. */
export function EventSharing({ event, game, children }: EventSharingProps): ReactNode {
  const { t } = useTranslation("events");
  const language = useLanguage();
  const link = useEventLink(event);
  const [panel, setPanel] = useState<"code" | "link">();
  const file = useMemo(
    () =>
      new File([eventFileText(event, siteUrl(eventsAddress(language)))], eventFileName(event), {
        type: SENT_FILE.type,
      }),
    [event, language],
  );
  const [fitsLink, fitsCode] = [link.length <= LONGEST_EVENT_LINK, link.length <= LONGEST_QR_LINK];
  const share = async (): Promise<void> => {
    if ((await shareLink(event.name, link)) === "unavailable") setPanel("link");
  };
  return (
    <section>
      <h2>{t("share.title")}</h2>
      {!fitsCode && <p>{t(fitsLink ? "share.noCode" : "share.noLink")}</p>}
      {game?.ref.imported && (
        <p>
          {t("share.needsGame")} <Link to={address(language, "library")}>{t("share.handOver")}</Link>
        </p>
      )}
      <div className="buttons event-ways">
        {fitsLink && "share" in navigator && (
          <button type="button" className="button" onClick={share}>
            <Icon name="share" />
            {t("share.link")}
          </button>
        )}
        {fitsLink && <CopyLinkButton key={link} event={event} />}
        {fitsCode && (
          <button type="button" className="button" aria-haspopup="dialog" onClick={() => setPanel("code")}>
            <Icon name="enlarge" />
            {t("share.code")}
          </button>
        )}
        {canSendFile(file) && (
          <button type="button" className="button" onClick={() => giveFile(file, "send")}>
            <Icon name="share" />
            {t("share.file")}
          </button>
        )}
        <button type="button" className="button" onClick={() => giveFile(file, "save")}>
          <Icon name="download" />
          {t("share.download")}
        </button>
        {children}
      </div>
      {panel === "link" && <LinkToCopy link={link} onClose={() => setPanel(undefined)} />}
      {panel === "code" && (
        <Panel title={event.name} onClose={() => setPanel(undefined)}>
          <QrCode className="event-code" url={link} label={t("share.codeLabel")} correction="L" />
          <p className="muted">{t("share.codeHint")}</p>
        </Panel>
      )}
    </section>
  );
}
