import type { ReactNode } from "react";
import { Link, useNavigate } from "react-router";
import { entriesOfEvent, eventStanding } from "#core/events/compare-events.ts";
import { lackedNames } from "#core/events/lacks.ts";
import { type EventPack, eventForGame, eventsAddress } from "#core/model/event.ts";
import { tokenOfGame } from "#core/records/game-identity.ts";
import type { ImportedGame } from "#core/records/imported-game.ts";
import { eventsOf, type HeldEvent, type StoredEvent } from "#core/records/stored-event.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { Page } from "#ui/page.tsx";
import { useSaving } from "#ui/use-saving.ts";
import { EventChanges, EventContents, EventHead, MissingGame } from "./event-entries.tsx";
import { CopyLinkButton } from "./event-sharing.tsx";
import { acceptEvent } from "./save-event.ts";
import { useGameForEvent } from "./use-event-game.ts";

interface EventOfferProps {
  offered: EventPack;
  stored: StoredEvent[];
  games: ImportedGame[];
}

/** An event pack that came in a link or a file. Nothing is stored until the player accepts it. */
export function EventOffer({ offered, stored, games }: EventOfferProps): ReactNode {
  const { t } = useTranslation("events");
  const language = useLanguage();
  const navigate = useNavigate();
  const { busy, failure, attempt } = useSaving();
  // Only Safari on an iPhone or iPad has this, and there its data is not the installed app's.
  const isInSafari = Reflect.get(navigator, "standalone") === false;
  const game = useGameForEvent(offered, games);
  const isOtherCopy = game?.ref.imported && offered.gameToken && offered.gameToken !== tokenOfGame(game.ref, games);
  const event = eventForGame(offered, game?.key ?? offered.game);
  const known: HeldEvent[] = [...eventsOf(event.game, stored, game?.pack.events), ...stored];
  const held = known.find(({ id }) => id === event.id);
  const standing = eventStanding(event, held);
  const lacking = game
    ? entriesOfEvent(event).filter((entry) => lackedNames(game.pack, game.key, entry).length > 0)
    : [];
  const details = eventsAddress(language, game?.key, event.id);
  const replaces = standing === "newer" || standing === "rival";

  async function accept(): Promise<void> {
    if (await attempt(acceptEvent(event))) navigate(details, { replace: true });
  }

  return (
    <Page title={event.name} className="event-page">
      <EventHead event={event} game={game} />
      <p className={standing === "rival" || standing === "older" ? "event-caution" : undefined}>
        {t(`offer.${standing}`, { version: held?.version })}
      </p>
      {replaces && held?.own && <p className="event-caution">{t("offer.own")}</p>}
      {!game && <MissingGame event={event} />}
      {isOtherCopy && <p className="event-caution">{t("offer.otherCopy", { title: event.gameTitle })}</p>}
      {lacking.length > 0 && <p className="event-caution">{t("offer.lacking", { total: lacking.length })}</p>}
      {isInSafari && (
        <>
          <p className="muted">{t("offer.safari")}</p>
          <CopyLinkButton event={offered} />
        </>
      )}
      {replaces && held && <EventChanges before={held} after={event} game={game} />}
      <EventContents event={event} game={game} />
      <div className="event-decision">
        <ErrorMessage>{failure}</ErrorMessage>
        <div className="buttons">
          {replaces || standing === "new" ? (
            <>
              <button type="button" className="button button-primary" disabled={busy} onClick={accept}>
                {t(replaces ? "offer.replace" : game ? "offer.accept" : "offer.keep")}
              </button>
              <Link className="button" to={eventsAddress(language)} replace>
                {t("common:cancel")}
              </Link>
            </>
          ) : (
            <Link
              className="button button-primary"
              to={held?.game === event.game ? details : eventsAddress(language, undefined, event.id)}
              replace
            >
              {t("offer.openHeld", { version: held?.version })}
            </Link>
          )}
        </div>
      </div>
    </Page>
  );
}
