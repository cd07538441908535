import { randomId } from "#core/records/random-id.ts";
import "#i18n/events-texts.ts";
import { type FormEvent, type ReactNode, useState } from "react";
import { Link, useNavigate, useSearchParams } from "react-router";
import { EVENT_ENTRY_KINDS, isSameEvent } from "#core/events/compare-events.ts";
import { type OwnEntry, withEntries } from "#core/events/compose-event.ts";
import { EventError, eventFileText } from "#core/events/format.ts";
import { EVENT_LIMITS, type EventPack, eventsAddress } from "#core/model/event.ts";
import { tokenOfGame } from "#core/records/game-identity.ts";
import type { HeldEvent } from "#core/records/stored-event.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { importedGames } from "#platform/packs.ts";
import { lastAuthor } from "#platform/rulings.ts";
import { siteUrl } from "#platform/site.ts";
import { storedEvents } from "#platform/stored-events.ts";
import { ErrorMessage } from "#ui/error-message.tsx";
import { TextField } from "#ui/fields.tsx";
import { useGame } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";
import { useHeldEvents } from "#ui/use-events.ts";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";
import { EntryText, EventChanges } from "./event-entries.tsx";
import { publishEvent } from "./save-event.ts";
import { useOwnEntries } from "./use-own-entries.ts";

interface ChecklistProps {
  kind: (typeof EVENT_ENTRY_KINDS)[number];
  entries: OwnEntry[];
  leftOut: ReadonlySet<string>;
  onTick(keys: string[], isTicked: boolean): void;
}

function Checklist({ kind, entries, leftOut, onTick }: ChecklistProps): ReactNode {
  const { t } = useTranslation("events");
  const game = useGame();
  const keys = entries.map(({ key }) => key);
  const ticked = keys.filter((key) => !leftOut.has(key)).length;
  return (
    <fieldset className="event-checklist">
      <legend>
        <h2>
          {t(`kind.${kind}`)} {keys.length > 0 && `(${ticked}/${keys.length})`}
        </h2>
      </legend>
      {keys.length === 0 && <p className="muted">{t(`compose.none.${kind}`)}</p>}
      {keys.length > 1 && (
        <button type="button" className="chip" onClick={() => onTick(keys, ticked < keys.length)}>
          {t(ticked < keys.length ? "compose.tickAll" : "compose.tickNone")}
        </button>
      )}
      {entries.map(({ key, entry }) => (
        <label key={key} className="check">
          <input type="checkbox" checked={!leftOut.has(key)} onChange={({ target }) => onTick([key], target.checked)} />
          <EntryText entry={entry} game={game} />
        </label>
      ))}
    </fieldset>
  );
}

/** Without a `published` event pack, it composes a new one. */
function ComposeForm({ published, entries }: { published?: HeldEvent; entries: OwnEntry[] }): ReactNode {
  const { t } = useTranslation("events");
  const game = useGame();
  const { language } = game.pack;
  const navigate = useNavigate();
  const { busy, failure, attempt } = useSaving();
  const [id] = useState(published?.id ?? randomId);
  const [head, setHead] = useState({ name: published?.name ?? "", author: published?.author ?? lastAuthor.get() });
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set(published?.own?.leftOut));
  const [refusal, setRefusal] = useState<string>();
  const about = {
    id,
    name: head.name.trim().normalize(),
    author: head.author.trim().normalize(),
    version: (published?.version ?? 0) + 1,
    game: game.key,
    gameTitle: game.pack.game.title.slice(0, EVENT_LIMITS.gameTitle),
    gameToken: tokenOfGame(game.ref, useStore(importedGames)),
  };
  const event: EventPack = withEntries(about, entries, leftOut);
  const isUnchanged = published !== undefined && isSameEvent(published, event);
  const details = eventsAddress(language, game.key, id);

  function tick(keys: string[], isTicked: boolean): void {
    setLeftOut(new Set(isTicked ? [...leftOut].filter((key) => !keys.includes(key)) : [...leftOut, ...keys]));
  }

  async function publish(submission: FormEvent): Promise<void> {
    submission.preventDefault();
    setRefusal(undefined);
    if (!published && entries.every(({ key }) => leftOut.has(key))) return setRefusal(t("compose.nothing"));
    try {
      eventFileText(event, siteUrl(eventsAddress(language)));
    } catch (error) {
      if (!(error instanceof EventError)) throw error;
      return setRefusal(t("compose.tooMuch", { replace: { ...EVENT_LIMITS, megabytes: EVENT_LIMITS.bytes / 1e6 } }));
    }
    const unticked = entries.map(({ key }) => key).filter((key) => leftOut.has(key));
    if (await attempt(publishEvent(event, unticked))) navigate(details, { replace: true });
  }

  return (
    <form onSubmit={publish}>
      {(["name", "author"] as const).map((field) => (
        <TextField
          key={field}
          label={t(`field.${field}`)}
          required
          pattern=".*\S.*"
          maxLength={EVENT_LIMITS[field]}
          value={head[field]}
          onChange={(value) => setHead({ ...head, [field]: value })}
        />
      ))}
      {published && <EventChanges before={published} after={event} game={game} />}
      {EVENT_ENTRY_KINDS.map((kind) => (
        <Checklist
          key={kind}
          kind={kind}
          entries={entries.filter(({ entry }) => entry.kind === kind)}
          leftOut={leftOut}
          onTick={tick}
        />
      ))}
      <div className="event-decision">
        <ErrorMessage>{refusal ?? failure}</ErrorMessage>
        <div className="buttons">
          <button type="submit" className="button button-primary" disabled={busy}>
            {isUnchanged
              ? t("compose.keep", { version: published.version })
              : t("compose.publish", { version: event.version })}
          </button>
          <Link className="button" to={published ? details : eventsAddress(language, game.key)} replace>
            {t("common:cancel")}
          </Link>
        </div>
      </div>
    </form>
  );
}

export default function ComposePage(): ReactNode {
  const { t } = useTranslation("events");
  const game = useGame();
  const id = useSearchParams()[0].get("id");
  const isRead = useStore(storedEvents) !== undefined;
  const published = useHeldEvents(game).find((event) => event.id === id && event.own);
  const entries = useOwnEntries(game);
  const title = t(id ? "details.revise" : "compose.title");
  return (
    <Page title={title} className="event-page">
      <h1>{title}</h1>
      <p className="lead">{t("compose.lead")}</p>
      {isRead && id && !published ? (
        <p className="error">{t("compose.notOwn")}</p>
      ) : (
        isRead && entries && <ComposeForm key={id} published={published} entries={entries} />
      )}
    </Page>
  );
}
