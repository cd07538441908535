import "#i18n/errata-pages-texts.ts";
import { memo, type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import type { DiffLayout } from "#ui/diff/diff-view.tsx";
import { useGame } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";
import { RuleLabels } from "#ui/rule/labels.tsx";
import { RuleCaveats } from "#ui/rule/notice.tsx";
import { RuleText } from "#ui/rule/rule-text.tsx";
import { RulingsAbove } from "#ui/rule/ruling-notices.tsx";
import { documentLabel, SourceCredit } from "#ui/rule/source-credit.tsx";
import { ShareButton } from "#ui/share-button.tsx";
import { useSought } from "#ui/use-sought.ts";
import { Batches } from "./batches.tsx";
import { entriesOf, entriesWith, filterEntries } from "./entries.ts";
import { ErrataFilters } from "./errata-filters.tsx";
import { Figures } from "./figures.tsx";
import { LayoutChoice, useLayout } from "./layout-choice.tsx";
import { ChangesNotice, ErrataMenuLinks } from "./links.tsx";
import { PrintedFilter } from "./printed-filter.tsx";
import { RuleHistory } from "./rule-history.tsx";
import { useAddressFields } from "./use-address-fields.ts";

/** An entry shows its diffs or, where no earlier wording is known, the wording in force. */
const Entry = memo(function Entry({ rule, layout }: { rule: Rule; layout: DiffLayout }): ReactNode {
  const { t } = useTranslation("errata-pages");
  const { path } = useGame();
  const inDiffs = rule.changes?.flatMap(({ wordings }) => wordings.at(-1)?.text ?? []);
  return (
    <article className="errata-entry">
      <h2 lang={rule.language}>
        <Link to={path(rule.id)}>{rule.title}</Link>
      </h2>
      <RuleLabels rule={rule} withUsual />
      {inDiffs ? (
        <>
          <RulingsAbove rule={rule} />
          <RuleCaveats rule={rule} />
        </>
      ) : (
        <RuleText rule={rule} headingLevel={3} />
      )}
      <RuleHistory rule={rule} layout={layout} />
      {inDiffs && plainText(inDiffs) !== plainText(rule.body) && (
        <Link className="errata-whole" to={path(rule.id)}>
          {t("errata:history.whole")}
          <span className="visually-hidden">: {rule.title}</span>
        </Link>
      )}
    </article>
  );
});

function Browser({ entries }: { entries: Rule[] }): ReactNode {
  const { t } = useTranslation("errata-pages");
  const { ref, pack, path } = useGame();
  const { fields: filter, set: setFilter, type } = useAddressFields("kind", "chapter", "text", "document");
  const layout = useLayout();
  const sought = useSought(filter.text);
  const worded = useMemo(() => entriesWith(entries, sought), [entries, sought]);
  const matching = filterEntries(worded, filter);
  const query = new URLSearchParams(Object.entries(filter).filter(([, value]) => value)).toString();
  return (
    <>
      <div className="errata-links screen-only">
        <ErrataMenuLinks />
        {!ref.imported && (
          <ShareButton
            title={`${t("errata:title")} · ${pack.game.title}`}
            path={path("errata") + (query && `?${query}`)}
          />
        )}
      </div>
      <section className="errata-controls screen-only" aria-label={t("filter.label")}>
        <ErrataFilters
          entries={entries}
          worded={worded}
          filter={filter}
          onChange={setFilter}
          onType={(text) => type({ text })}
        />
        {entries.some(({ changes }) => changes) && <LayoutChoice />}
      </section>
      <PrintedFilter filter={filter} />
      <div className="errata-count">
        <p className="label" role="status">
          {matching.length > 0
            ? t("filter.shown", { shown: matching.length, total: entries.length })
            : t("filter.none")}
        </p>
        {query && (
          <button
            type="button"
            className="chip screen-only"
            onClick={() => setFilter({ kind: "", chapter: "", text: "", document: "" })}
          >
            {t("filter.clear")}
          </button>
        )}
      </div>
      <Figures entries={matching} />
      <div>
        <Batches items={matching}>
          {(shown) => shown.map((rule) => <Entry key={rule.id} rule={rule} layout={layout} />)}
        </Batches>
      </div>
    </>
  );
}

export default function ErrataPage(): ReactNode {
  const { t } = useTranslation("errata-pages");
  const { game, rules } = useGame().pack;
  const entries = useMemo(() => entriesOf(rules), [rules]);
  return (
    <Page title={t("errata:title")} className="errata-page">
      <h1>{t("errata:title")}</h1>
      <p className="muted">{[...new Set([game.title, documentLabel(game)])].join(" · ")}</p>
      <ChangesNotice />
      {entries.length > 0 ? (
        <Browser entries={entries} />
      ) : (
        <>
          <p className="lead">{t("empty")}</p>
          <div className="errata-links screen-only">
            <ErrataMenuLinks />
          </div>
        </>
      )}
      <SourceCredit />
      {game.notice && <p className="source-line">{game.notice}</p>}
    </Page>
  );
}
