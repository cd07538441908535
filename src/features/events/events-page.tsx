import { isInForce } from "#core/records/stored-event.ts";
import { useFilePicker } from "#ui/use-file-picker.tsx";
import "#i18n/events-texts.ts";
import { type ReactNode, use, useId, useMemo, useState } from "react";
import { Link, useLocation, useSearchParams } from "react-router";
import { isEventFragment, readEventFile, readEventText } from "#core/events/format.ts";
import { type EventPack, eventsAddress } from "#core/model/event.ts";
import { eventsOf, type HeldEvent, type StoredEvent } from "#core/records/stored-event.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { importedGames } from "#platform/packs.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { TextAreaField } from "#ui/fields.tsx";
import { GameContext } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { MenuLink } from "#ui/navigation.tsx";
import { Page } from "#ui/page.tsx";
import { useIncomingFiles, useOpenFiles } from "#ui/use-incoming-files.ts";
import { useStore } from "#ui/use-store.ts";
import { EventDetails } from "./event-details.tsx";
import { EventOffer } from "./event-offer.tsx";
import { useEventFailure } from "./use-event-failure.ts";
import { useGameByKey } from "./use-event-game.ts";

/** What came of a link or a file. */
interface Arrival {
  event?: EventPack;
  error?: unknown;
}

function arrivalOf(text: string): Arrival {
  try {
    return { event: readEventText(text) };
  } catch (error) {
    return { error };
  }
}

interface ReceiveFormProps {
  onText(text: string): void;
  onFile(file: File): void;
}

function ReceiveForm({ onText, onFile }: ReceiveFormProps): ReactNode {
  const { t } = useTranslation("events");
  const openElsewhere = useOpenFiles();
  const [text, setText] = useState("");
  const hint = useId();
  async function take([file]: [File, ...File[]]): Promise<void> {
    // A file of no known kind is read or refused here, and not taken for a rulebook.
    if (!(await openElsewhere([file], ["event", "document"]))) onFile(file);
  }
  const picker = useFilePicker(take, { isSingle: true });
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onText(text);
      }}
    >
      <TextAreaField
        label={t("receive.link")}
        rows={2}
        required
        autoCapitalize="none"
        spellCheck={false}
        aria-describedby={hint}
        value={text}
        onChange={setText}
      />
      <p id={hint} className="muted">
        {t("receive.hint")}
      </p>
      <div className="buttons">
        <button type="submit" className="button">
          {t("receive.open")}
        </button>
        <button type="button" className="button" onClick={picker.pickFiles}>
          {t("receive.pick")}
        </button>
      </div>
      {picker.field}
    </form>
  );
}

function EventRow({ event, gameKey }: { event: HeldEvent; gameKey: string | undefined }): ReactNode {
  const { t } = useTranslation("events");
  const { id, name, author, version, gameTitle, own, on } = event;
  const facts = [
    !gameKey && gameTitle,
    t("byline", { author, version }),
    t(own ? "state.own" : on ? "state.on" : "state.off"),
  ];
  return (
    <MenuLink to={eventsAddress(useLanguage(), gameKey, id)}>
      <span className="event-entry">
        <strong>{name}</strong> <span className="muted">{facts.filter(Boolean).join(" · ")}</span>
      </span>
    </MenuLink>
  );
}

/** Outside a game, an event's own game is opened for it, since the site may hold a newer version there. */
function HeldEventPage({ event, stored }: { event: HeldEvent; stored: StoredEvent[] }): ReactNode {
  const game = useGameByKey(event.game);
  const held = useMemo(() => eventsOf(event.game, stored, game?.pack.events), [event.game, stored, game]);
  return <EventDetails event={held.find(({ id }) => id === event.id) ?? event} game={game} />;
}

/** Inside a game it lists that game's event packs; outside, all that the device stores. It also receives them. */
export default function EventsPage(): ReactNode {
  const { t } = useTranslation("events");
  const language = useLanguage();
  const explain = useEventFailure();
  const game = use(GameContext);
  const stored = useStore(storedEvents);
  const games = useStore(importedGames);
  const { hash, key: entry } = useLocation();
  const id = useSearchParams()[0].get("id");
  const linked = useMemo(() => (isEventFragment(hash) ? arrivalOf(hash) : undefined), [hash]);
  // What was pasted or picked belongs to one entry of the history, and is forgotten when the player moves on.
  const [given, setGiven] = useState<Arrival & { entry: string }>();
  const openFile = (file: File): void =>
    void readEventFile(file).then(
      (event) => setGiven({ event, entry }),
      (error: unknown) => setGiven({ error, entry }),
    );
  useIncomingFiles("event", ([file]) => openFile(file));

  const { event: offered, error } = (given?.entry === entry ? given : linked) ?? {};
  const events: HeldEvent[] = game ? eventsOf(game.key, stored ?? [], game.pack.events) : (stored ?? []);
  const open = events.find((event) => event.id === id);
  if (stored && games && offered) return <EventOffer offered={offered} stored={stored} games={games} />;
  if (stored && open) return <HeldEventPage event={open} stored={stored} />;
  if (offered || (id && !stored)) return <Page title={t("common:event.all")}>{null}</Page>;

  return (
    <Page title={t("common:event.all")} className="event-page">
      <h1>{t("common:event.all")}</h1>
      <ErrorMessage>
        {error !== undefined && error === linked?.error && `${explain(error)} ${t("unchanged")}`}
      </ErrorMessage>
      {id && <p className="error">{t("gone")}</p>}
      <p className="lead">{t("lead")}</p>
      {events.map((event) => (
        <EventRow key={event.id} event={event} gameKey={game?.key} />
      ))}
      {game && events.filter(isInForce).length > 1 && <p className="muted">{t("precedence")}</p>}
      <h2>{t("receive.title")}</h2>
      <ReceiveForm onText={(text) => setGiven({ ...arrivalOf(text), entry })} onFile={openFile} />
      <ErrorMessage>
        {error !== undefined && error !== linked?.error && `${explain(error)} ${t("unchanged")}`}
      </ErrorMessage>
      <h2>{t("organise.title")}</h2>
      <p>{t(game ? "organise.hint" : "organise.inGame")}</p>
      {game && (
        <div className="buttons">
          <Link className="button" to={game.path("notes", "events", "compose")}>
            <Icon name="plus" />
            {t("compose.title")}
          </Link>
        </div>
      )}
      {game && stored?.some((event) => event.game !== game.key) && (
        <MenuLink to={eventsAddress(language)}>{t("everyGame")}</MenuLink>
      )}
    </Page>
  );
}
