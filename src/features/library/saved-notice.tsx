import { type ReactNode, useMemo, useState } from "react";
import { Link } from "react-router";
import { address, type GameRef, gameKey } from "#core/model/addresses.ts";
import { errataEntries } from "#core/model/errata.ts";
import type { Rule } from "#core/model/rule.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import type { PreparedChange } from "#platform/import/change-documents.ts";
import { DiffView } from "#ui/diff/diff-view.tsx";
import { focusOnMount } from "#ui/focus-on-mount.ts";
import { GameContext, openGame } from "#ui/game-context.ts";

export interface Saved {
  game: GameRef;
  /** The rules were saved, but their file could not be. */
  isFileLeftOut: boolean;
  /** The id of another version, which it now stands beside. */
  beside?: string;
  /** Set when it changed a game that was there before. */
  change?: PreparedChange;
}

const SHOWN_AT_ONCE = 20;

/** Rules keep their ids through a change, so the two texts of a rule are found by its id. */
function changedRules({ before, after, document }: PreparedChange): { was?: Rule; is?: Rule; rule: Rule }[] {
  const [earlier, later] = [before, after].map(({ rules }) => new Map(rules.map((rule) => [rule.id, rule])));
  const isEdition = before.game.documents.some(({ id }) => id === document);
  return [...after.rules, ...before.rules.filter(({ id }) => !later?.has(id))]
    .map((rule) => ({ rule, was: earlier?.get(rule.id), is: later?.get(rule.id) }))
    .filter(({ rule, was, is }) => (was && is ? !rule.entry && was.revision !== is.revision : isEdition));
}

/** Until the change is saved, a link would lead to the earlier text. */
export function ChangedRules({ change, isSaved = true }: { change: PreparedChange; isSaved?: boolean }): ReactNode {
  const { t } = useTranslation("library");
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const game = useMemo(() => openGame(change.game, change.after), [change]);
  const changed = useMemo(() => changedRules(change), [change]);
  const textOf = (rule: Rule | undefined): Rule["body"] => rule?.entry?.text ?? rule?.body ?? [];
  return (
    <GameContext value={game}>
      <details className="library-changed" open={changed.length > 0} hidden={changed.length === 0}>
        <summary className="label">
          {t(isSaved ? "documents.changed" : "documents.willChange", { total: changed.length })}
        </summary>
        {changed.slice(0, shown).map(({ rule, was, is }) => (
          <article key={rule.id} lang={rule.language}>
            <h2>
              {is && isSaved ? <Link to={game.path(rule.id)}>{rule.title}</Link> : rule.title}{" "}
              {!(was && is) && <span className="tag">{t(is ? "common:erratum.added" : "common:erratum.removed")}</span>}
            </h2>
            <DiffView before={textOf(was)} after={textOf(is)} />
          </article>
        ))}
        {changed.length > shown && (
          <button type="button" className="button" onClick={() => setShown(shown + 5 * SHOWN_AT_ONCE)}>
            {t("documents.more")}
          </button>
        )}
      </details>
    </GameContext>
  );
}

export function SavedNotice({ game, beside, isFileLeftOut, change, title }: Saved & { title: string }): ReactNode {
  const { t } = useTranslation("library");
  const language = useLanguage();
  const path = (...segments: string[]): string => address(language, gameKey(game), ...segments);
  const entries = errataEntries(change?.after.rules ?? []);
  const unplaced = entries.filter(({ entry }) => entry.state === "unplaced").length;
  return (
    <>
      <div ref={focusOnMount} className="library-done" role="status" tabIndex={-1}>
        <p>{t("saved", { title })}</p>
        {unplaced > 0 && <p className="muted">{t("entries.unplacedCount", { total: unplaced })}</p>}
        {isFileLeftOut && <p className="error">{t("fileLeftOut")}</p>}
        <div className="buttons">
          <Link className="button button-primary" to={path()}>
            {t("open")}
          </Link>
          {entries.length > 0 && (
            <Link className="button" to={path("errata", "entries")}>
              {t("library-links:entries")}
            </Link>
          )}
          {beside && (
            <Link className="button" to={`${path("editions")}?old=${beside}`}>
              {t("compareVersions")}
            </Link>
          )}
        </div>
      </div>
      {change && <ChangedRules change={change} />}
    </>
  );
}
