import "#i18n/notes-texts.ts";
import { isApplicable } from "#core/records/stored-choice.ts";
import { Notice } from "#ui/rule/notice.tsx";
import { useEvents } from "#ui/use-events.ts";
import "#i18n/rulings-texts.ts";
import { type ReactNode, useState } from "react";
import { Link } from "react-router";
import type { Conflict } from "#core/model/game.ts";
import type { Ruling } from "#core/records/rulings.ts";
import { groupBy } from "#core/text/group.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { lastAuthor } from "#platform/rulings.ts";
import { signChoices } from "#platform/settle-conflict.ts";
import { AuthorField } from "#ui/author-field.tsx";
import { ErrorMessage } from "#ui/error-message.tsx";
import { useGame } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";
import ConflictChooser from "#ui/rule/conflict-chooser.tsx";
import { IdleChoice } from "#ui/rule/idle-choice.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";
import { RulingNotices } from "#ui/rule/ruling-notices.tsx";
import { SourceCredit } from "#ui/rule/source-credit.tsx";
import { useOwnRulings, useRulings } from "#ui/use-rulings.ts";
import { useSaving } from "#ui/use-saving.ts";
import { useStore } from "#ui/use-store.ts";

/** The name goes on the choices that follow, and on those that were made without one. */
function Author(): ReactNode {
  const { key } = useGame();
  const { attempt, failure } = useSaving();
  const author = useStore(lastAuthor);
  const unsigned = useOwnRulings().choices.filter((choice) => choice.game === key && !choice.author && !choice.rival);
  const sign = (): unknown => author.trim() && unsigned.length > 0 && attempt(signChoices(unsigned, author));
  return (
    <>
      <AuthorField value={author} onDone={sign} />
      <ErrorMessage>{failure}</ErrorMessage>
    </>
  );
}

function Checklist({ conflicts }: { conflicts: Conflict[] }): ReactNode {
  const { t } = useTranslation("rulings");
  const rulings = useRulings();
  const open = conflicts.filter(({ id }) => !rulings.settling(id)).map(({ id }) => id);
  // Those that were open when the filter was set stay on the page, so that nothing moves under the finger.
  const [shown, setShown] = useState<string[]>();
  const counts = { settled: conflicts.length - open.length, total: conflicts.length };
  return (
    <>
      <Author />
      <div className="conflicts-progress">
        <div>
          <strong role="status">{t("progress", counts)}</strong>
          <progress className="screen-only" value={counts.settled} max={counts.total} aria-hidden="true" />
        </div>
        <button
          type="button"
          className="chip screen-only"
          aria-pressed={shown !== undefined}
          disabled={!shown && open.length === 0}
          onClick={() => setShown(shown ? undefined : open)}
        >
          {t("onlyOpen", { left: open.length })}
        </button>
      </div>
      {conflicts
        .filter(({ id }) => !shown || shown.includes(id) || open.includes(id))
        .map((conflict) => (
          <article key={conflict.id} id={`conflict-${conflict.id}`} className="errata-entry conflicts-entry">
            <h2>{conflict.title}</h2>
            <p className="conflicts-state label" data-open={open.includes(conflict.id)}>
              {t(open.includes(conflict.id) ? "open" : "settled")}
            </p>
            <ConflictChooser conflict={conflict} listed />
          </article>
        ))}
    </>
  );
}

/** An event made for another edition may settle what this one lacks. */
function LostInEvents(): ReactNode {
  const { t } = useTranslation("rulings");
  const game = useGame();
  return useEvents(game).map(({ id, name, readings, rulings }) => {
    const choices = [...readings, ...rulings.flatMap(({ conflict }) => (conflict ? { conflict } : []))];
    const total = choices.filter((choice) => !isApplicable(choice, game.pack.conflicts)).length;
    return (
      total > 0 && (
        <Notice key={id} kind="note" label={name}>
          <p>{t("lostInEvent", { total })}</p>
        </Notice>
      )
    );
  });
}

function RulingsOfRule({ id, rulings }: { id: string; rulings: Ruling[] }): ReactNode {
  const { t } = useTranslation("notes");
  const { book, path } = useGame();
  const rule = book.rules.get(id);
  return (
    <div className="conflicts-rule">
      <h3>
        {rule ? <Link to={path(id)}>{rule.title}</Link> : (rulings.find(({ note }) => note)?.note?.ruleTitle ?? id)}{" "}
        <LevelTag level={rule?.level} />
      </h3>
      {!rule && <p className="muted">{t("ruleGone")}</p>}
      <RulingNotices rulings={rulings} rule={id} editable={rule !== undefined} />
    </div>
  );
}

/** The rulings that were written on rules, in the book's order and then those whose rule is gone. */
function OtherRulings(): ReactNode {
  const { t } = useTranslation("rulings");
  const { pack } = useGame();
  const written = useRulings().all.filter(({ conflict }) => !conflict);
  const byRule = groupBy(written, ({ rule = "" }) => rule);
  const ids = new Set([...pack.rules.map(({ id }) => id).filter((id) => byRule.has(id)), ...byRule.keys()]);
  return (
    <section id="rulings" className="errata-entry">
      <h2>{t("others", { total: written.length })}</h2>
      {[...ids].map((id) => (
        <RulingsOfRule key={id} id={id} rulings={byRule.get(id) ?? []} />
      ))}
      <p className="muted screen-only">{t("howToRule")}</p>
    </section>
  );
}

/** An organiser's checklist: the conflicts to settle, the other rulings, and the way on to an event pack. */
export default function ConflictsPage(): ReactNode {
  const { t } = useTranslation("rulings");
  const { key, pack, book, path } = useGame();
  const lost = useOwnRulings().choices.filter(({ game, conflict }) => game === key && !book.conflicts.has(conflict));
  const { conflicts } = pack;
  const title = t(conflicts.length > 0 ? "errata:conflicts.title" : "common:ruling.all");
  return (
    <Page title={title}>
      <h1>{title}</h1>
      <p className="lead">{t(conflicts.length > 0 ? "lead" : "empty")}</p>
      {conflicts.length > 0 && <Checklist conflicts={conflicts} />}
      {lost.map((choice) => (
        <IdleChoice key={choice.id} choice={choice} reason="conflictGone" />
      ))}
      <LostInEvents />
      <OtherRulings />
      <section className="errata-entry screen-only">
        <h2>{t("event.title")}</h2>
        <p>{t("event.lead")}</p>
        <Link className="button button-primary" to={path("notes", "events", "compose")}>
          {t("event.action")}
        </Link>
      </section>
      <SourceCredit />
    </Page>
  );
}
