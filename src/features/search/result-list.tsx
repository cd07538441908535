import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { useNavigate } from "react-router";
import type { Accent } from "#core/model/game.ts";
import type { Hit } from "#core/search/results.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { boot } from "#platform/site.ts";
import { ErratumTag, sectionLabel } from "#ui/rule/labels.tsx";
import { useStore } from "#ui/use-store.ts";
import { enteredQuery } from "./queries.ts";
import { rememberSearch } from "./recent.ts";
import { rowsInSight } from "./rows-in-sight.ts";
import { Runs, SnippetText } from "./snippet-text.tsx";
import { useSettled } from "./use-settled.ts";

export interface Row {
  hit: Hit;
  /** The rule's address. */
  page: string;
  /** Its game and level. */
  labels: ReactNode;
  accent?: Accent;
  actions?: ReactNode;
}

const hrefOf = (address: string): string => boot().base + address.slice(1);

function ResultRow({ hit, page, labels, accent, actions }: Row): ReactNode {
  const { t } = useTranslation();
  return (
    <li data-accent={accent}>
      <a key={hit.id} href={hrefOf(hit.snippet?.anchor ? `${page}#${hit.snippet.anchor}` : page)}>
        <span className="search-title">
          <Runs runs={hit.title} />
        </span>{" "}
        <span className="search-labels">
          {hit.sections.length > 0 && <span className="section-number">§ {sectionLabel(hit)}</span>} {labels}{" "}
          <ErratumTag erratum={hit.erratum} />
        </span>{" "}
        {hit.snippet && <SnippetText snippet={hit.snippet} />}
        {hit.erratum === "removed" && <span className="search-snippet">{t("caveat.removed.meaning")}</span>}
      </a>
      {actions}
    </li>
  );
}

/** A result below the screen, until the typing pauses: a link that takes room and is not laid out. */
function WaitingRow({ hit, page }: Row): ReactNode {
  return (
    <li className="search-waiting">
      <a href={hrefOf(page)}>{hit.title.map((run) => run.text).join("")}</a>
    </li>
  );
}

interface ResultListProps {
  query: string;
  /** Whose recent searches an opened result joins. */
  scope: string;
  rows: Row[];
}

/** The container of the results, which holds no link but theirs. */
export function ResultList({ query, scope, rows }: ResultListProps): ReactNode {
  const { t } = useTranslation("search");
  const navigate = useNavigate();
  const container = useRef<HTMLDivElement>(null);
  const isSettled = useSettled(query) === query;
  const isEntered = useStore(enteredQuery) === query;
  useEffect(() => {
    if (!isEntered) return;
    enteredQuery.set(undefined);
    container.current?.querySelector("a")?.click();
  }, [isEntered]);

  // One listener for all the rows: the router's `Link` in each would be a fifth of a key's rendering.
  function open(event: MouseEvent): void {
    const href = (event.target as Element).closest("[data-query] > ol > li > a")?.getAttribute("href");
    if (!href) return;
    rememberSearch(scope, query);
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(href.slice(boot().base.length - 1));
  }

  const drawn = isSettled ? rows.length : rowsInSight(rows.map(({ hit }) => hit));
  return (
    <>
      <p role="status" className={rows.length > 0 ? "visually-hidden" : "search-nothing"}>
        {rows.length > 0 ? t("count", { count: rows.length }) : t("nothing")}
      </p>
      <div ref={container} data-query={query}>
        {rows.length > 0 && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link sends a click
          <ol className="search-results" aria-label={t("results")} onClick={open}>
            {rows.map((row, place) => {
              const Drawn = place < drawn ? ResultRow : WaitingRow;
              // Keyed by place, a row is rewritten and not rebuilt when the ranking changes.
              return <Drawn key={place} {...row} />;
            })}
          </ol>
        )}
      </div>
    </>
  );
}
