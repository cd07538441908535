import { type ReactNode, useEffect, useState } from "react";
import { Link, useNavigate } from "react-router";
import { isSameEvent } from "#core/events/compare-events.ts";
import { withEntries } from "#core/events/compose-event.ts";
import { eventSheetAddress, eventsAddress } from "#core/model/event.ts";
import type { HeldEvent } from "#core/records/stored-event.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { DeletePanel } from "#ui/delete-panel.tsx";
import { ErrorMessage } from "#ui/error-message.tsx";
import type { OpenGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { PagePart } from "#ui/page-part.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { EventChanges, EventContents, EventHead, MissingGame } from "./event-entries.tsx";
import { EventSharing } from "./event-sharing.tsx";
import { switchEvent } from "./save-event.ts";
import { markUpdateAsRead, useSiteUpdates } from "./site-updates.ts";
import { useOwnEntries } from "./use-own-entries.ts";

interface EventDetailsProps {
  event: HeldEvent;
  game: OpenGame | undefined;
}

function OrganiserPart({ event, game }: { event: HeldEvent; game: OpenGame }): ReactNode {
  const { t } = useTranslation("events");
  const own = useOwnEntries(game);
  const isBehind = own && !isSameEvent(event, withEntries(event, own, new Set(event.own?.leftOut)));
  return (
    <>
      <p className={isBehind ? "event-caution" : undefined}>{t(isBehind ? "details.behind" : "details.own")}</p>
      <div className="buttons">
        <Link
          className={isBehind ? "button button-primary" : "button"}
          to={`${game.path("notes", "events", "compose")}?id=${event.id}`}
        >
          <Icon name="note" />
          {t("details.revise")}
        </Link>
      </div>
    </>
  );
}

function EventSwitch({ event }: { event: HeldEvent }): ReactNode {
  const { t } = useTranslation("events");
  const { busy, failure, attempt } = useSaving();
  const [wanted, setWanted] = useState(event.on);
  return (
    <>
      <label className="check">
        {/* While the write is under way, the box already shows what was asked for. */}
        <input
          type="checkbox"
          checked={busy ? wanted : event.on}
          onChange={({ target }) => {
            setWanted(target.checked);
            attempt(switchEvent(event, target.checked));
          }}
        />
        {t("details.on")}
      </label>
      <ErrorMessage>{failure}</ErrorMessage>
    </>
  );
}

/** What the site's update changed. It stays until the next version. */
function SiteChanges({ event, game }: { event: HeldEvent; game: OpenGame }): ReactNode {
  const update = useSiteUpdates(game).find((seen) => seen.event.id === event.id);
  const unread = update?.isNews ? update.id : undefined;
  useEffect(() => {
    if (unread) markUpdateAsRead(unread);
  }, [unread]);
  return update?.replaced && <EventChanges before={update.replaced} after={event} game={game} />;
}

function RemoveButton({
  event,
  builtInVersion,
  list,
}: {
  event: HeldEvent;
  builtInVersion?: number;
  list: string;
}): ReactNode {
  const { t } = useTranslation("events");
  const navigate = useNavigate();
  const [asks, setAsks] = useState(false);
  const remove = (): Promise<void> => storedEvents.remove(event.id).then(() => navigate(list, { replace: true }));
  return (
    <div className="buttons">
      <button type="button" className="button button-danger" aria-haspopup="dialog" onClick={() => setAsks(true)}>
        <Icon name="remove" />
        {t("remove.button")}
      </button>
      {asks && (
        <DeletePanel title={t("remove.title", { name: event.name })} remove={remove} onClose={() => setAsks(false)}>
          <p>{t(event.own ? "remove.own" : "remove.received")}</p>
          {builtInVersion && <p>{t("remove.builtIn", { version: builtInVersion })}</p>}
        </DeletePanel>
      )}
    </div>
  );
}

/** An event pack that the device holds, or that the site has built in. */
export function EventDetails({ event, game }: EventDetailsProps): ReactNode {
  const { t } = useTranslation("events");
  const language = useLanguage();
  const builtIn = game?.pack.events?.find(({ id }) => id === event.id);
  const isSites = builtIn?.version === event.version && !event.own;
  const list = eventsAddress(language, game?.key);
  return (
    <Page title={event.name} className="event-page">
      <EventHead event={event} game={game} />
      {!game && <MissingGame event={event} />}
      {game && (event.own ? <OrganiserPart event={event} game={game} /> : <EventSwitch event={event} />)}
      {isSites && <p className="muted">{t("details.builtIn")}</p>}
      {game && isSites && <SiteChanges event={event} game={game} />}
      {game &&
        event.sheets.map(({ title }, place) => (
          <MenuLink key={place} to={eventSheetAddress(language, event, place)}>
            {t("details.sheet", { title: title.trim() || t("common:sheet.untitled") })}
          </MenuLink>
        ))}
      {/* One that came at the very limit of size makes no file, and must still be removable. */}
      <PagePart>
        <EventSharing event={event} game={game}>
          {game && (
            <Link className="button" to={`${game.path("notes", "events", "handout")}?id=${event.id}`}>
              <Icon name="print" />
              {t("handout.title")}
            </Link>
          )}
        </EventSharing>
      </PagePart>
      <EventContents event={event} game={game} />
      {!isSites && <RemoveButton event={event} builtInVersion={builtIn?.version} list={list} />}
      <MenuLink to={list}>{t("common:event.all")}</MenuLink>
    </Page>
  );
}
