import type { ReactNode } from "react";
import { Link } from "react-router";
import { diffWords } from "#core/diff/diff-words.ts";
import type { Segment } from "#core/diff/model.ts";
import { EVENT_ENTRY_KINDS, type EventEntry, entriesOfEvent, eventChanges } from "#core/events/compare-events.ts";
import { lackedNames } from "#core/events/lacks.ts";
import { address, gameRefOf } from "#core/model/addresses.ts";
import type { EventPack } from "#core/model/event.ts";
import { valueInlines } from "#core/model/fill-gaps.ts";
import { gapLabel, gapsOf } from "#core/model/gaps.ts";
import { inlineText } from "#core/model/passages.ts";
import type { SheetItem } from "#core/records/saved-sheet.ts";
import { entryOf } from "#core/sheets/entries.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { DiffText } from "#ui/diff/diff-text.tsx";
import type { OpenGame } from "#ui/game-context.ts";
import { sectionLabel } from "#ui/rule/labels.tsx";

/** An entry in words. What the game lacks goes by its name in the event pack. */
interface EntryWords {
  subject: string;
  text: string;
}

export function useEntryWords(game: OpenGame | undefined): (entry: EventEntry) => EntryWords {
  const { t } = useTranslation("events");
  const language = useLanguage();
  const ruleLabel = (id: string): string => {
    const rule = game?.book.rules.get(id);
    const level = game?.book.levels.get(rule?.level ?? "");
    return rule ? `${sectionLabel(rule)} ${rule.title}${level ? ` (${level.title})` : ""}`.trim() : id;
  };
  const itemLabel = (item: SheetItem): string => {
    const name = item.kind === "section" ? item.section : item.rule;
    if (game && item.game !== game.key) return `${item.game}: ${name}`;
    return (game && entryOf(item, game.pack)?.title) ?? name;
  };
  return (entry) => {
    if (entry.kind === "ruling")
      return {
        subject: game?.book.conflicts.get(entry.conflict ?? "")?.title ?? ruleLabel(entry.rule),
        text: entry.text,
      };
    if (entry.kind === "sheet")
      return { subject: entry.title.trim() || t("common:sheet.untitled"), text: entry.items.map(itemLabel).join("; ") };
    if (entry.kind === "reading") {
      const conflict = game?.book.conflicts.get(entry.conflict);
      const reading = conflict?.readings.find(({ id }) => id === entry.reading);
      return { subject: conflict?.title ?? entry.conflict, text: reading?.text ?? entry.reading };
    }
    const gap = game && gapsOf(game.pack).get(entry.gap);
    const text = inlineText(valueInlines(entry, language));
    return { subject: gap ? `${ruleLabel(gap.rule)}: ${gapLabel(gap)}` : entry.gap, text: text || t("confirmed") };
  };
}

export function EntryText({ entry, game }: { entry: EventEntry; game: OpenGame | undefined }): ReactNode {
  const { t } = useTranslation("events");
  const { subject, text } = useEntryWords(game)(entry);
  const lacked = game ? lackedNames(game.pack, game.key, entry) : [];
  return (
    <span className="event-entry">
      <strong>{subject}</strong> <span className="event-text">{text}</span>{" "}
      {lacked.length > 0 && <span className="event-lack">{t("lacks", { names: lacked.join(", ") })}</span>}
    </span>
  );
}

/** All that an event pack holds, kind by kind. */
export function EventContents({ event, game }: { event: EventPack; game: OpenGame | undefined }): ReactNode {
  const { t } = useTranslation("events");
  const entries = entriesOfEvent(event);
  if (entries.length === 0) return <p>{t("holdsNothing")}</p>;
  return EVENT_ENTRY_KINDS.map((kind) => {
    const ofKind = entries.filter((entry) => entry.kind === kind);
    return (
      ofKind.length > 0 && (
        <section key={kind}>
          <h2>{`${t(`kind.${kind}`)} (${ofKind.length})`}</h2>
          <ul className="event-entries">
            {ofKind.map((entry, place) => (
              <li key={place}>
                <EntryText entry={entry} game={game} />
              </li>
            ))}
          </ul>
        </section>
      )
    );
  });
}

interface ChangeProps {
  subject: string;
  before?: string;
  after?: string;
  /** Two wordings of one ruling are compared word by word. Anything else is replaced whole. */
  byWords?: boolean;
}

function Change({ subject, before, after, byWords }: ChangeProps): ReactNode {
  const { t } = useTranslation("events");
  const kind = before === undefined ? "added" : after === undefined ? "removed" : "changed";
  const [old, fresh] = [before ? [before] : [], after ? [after] : []];
  const segments: Segment[] =
    byWords && kind === "changed" ? diffWords(old, fresh) : [{ changed: before !== after, before: old, after: fresh }];
  return (
    <li className="event-entry">
      <span>
        <span className={`tag tag-${kind}`}>{t(`changes.${kind}`)}</span> <strong>{subject}</strong>
      </span>
      <span className="event-text">
        <DiffText segments={segments} />
      </span>
    </li>
  );
}

interface EventChangesProps {
  before: EventPack;
  after: EventPack;
  game: OpenGame | undefined;
}

export function EventChanges({ before, after, game }: EventChangesProps): ReactNode {
  const { t } = useTranslation("events");
  const wordsOf = useEntryWords(game);
  const heads = (["name", "author", "game"] as const)
    .filter((field) => before[field] !== after[field])
    .map((field): ChangeProps => ({ subject: t(`field.${field}`), before: before[field], after: after[field] }));
  const entries = eventChanges(before, after).map((change): ChangeProps => {
    const entry = (change.after ?? change.before) as EventEntry;
    return {
      subject: wordsOf(entry).subject,
      before: change.before && wordsOf(change.before).text,
      after: change.after && wordsOf(change.after).text,
      byWords: change.before?.kind === entry.kind && (entry.kind === "ruling" || entry.kind === "sheet"),
    };
  });
  const changes = [...heads, ...entries];
  return (
    <section className="event-changes">
      <h2>{t("changes.title", { version: before.version })}</h2>
      {changes.length === 0 && <p>{t("changes.none")}</p>}
      <ul className="event-entries">
        {changes.map((change, place) => (
          <Change key={place} {...change} />
        ))}
      </ul>
    </section>
  );
}

export function EventHead({ event, game }: { event: EventPack; game: OpenGame | undefined }): ReactNode {
  const { t } = useTranslation("events");
  return (
    <>
      <p className="label">{`${t("one")} · ${game?.pack.game.shortTitle ?? event.gameTitle}`}</p>
      <h1>{event.name}</h1>
      <p className="lead">{t("byline", { author: event.author, version: event.version })}</p>
    </>
  );
}

/** Says that the event pack's game is not on this device, and where to add it. */
export function MissingGame({ event }: { event: EventPack }): ReactNode {
  const { t } = useTranslation("events");
  return (
    <p className="event-caution">
      {t(gameRefOf(event.game).imported ? "noGame.imported" : "noGame.bundled", { title: event.gameTitle })}{" "}
      <Link to={address(useLanguage(), "library")}>{t("noGame.add")}</Link>
    </p>
  );
}
