import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";
import { useNavigate } from "react-router";
import { useTranslation } from "#i18n/use-translation.ts";
import { boot } from "#platform/site.ts";
import { useStore } from "#ui/use-store.ts";
import { enteredQuery } from "./queries.ts";
import { rememberSearch } from "./recent.ts";
import { ResultRow, type Row, WaitingRows } from "./result-row.tsx";
import { rowsInSight } from "./rows-in-sight.ts";
import { useSettled } from "./use-settled.ts";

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

  const drawn = isSettled ? rows.length : rowsInSight(rows);
  return (
    <>
      <p role="status" className={rows.length > 0 ? "visually-hidden" : "search-nothing"}>
        {rows.length > 0 ? t("count", { count: rows.length }) : t("nothing")}
      </p>
      <div ref={container} data-query={query}>
        {rows.length > 0 && (
          // biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link sends a click
          <ol className="search-results" aria-label={t("results")} onClick={open}>
            {rows.slice(0, drawn).map((row, place) => (
              // Keyed by place, a row is rewritten and not rebuilt when the ranking changes.
              <ResultRow key={place} {...row} />
            ))}
            {drawn < rows.length && <WaitingRows rows={rows.slice(drawn)} />}
          </ol>
        )}
      </div>
    </>
  );
}
