import { type ReactNode, useEffect, useRef } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { PlainLinks } from "#ui/plain-links.tsx";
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
  /** Follows the results, and waits with those of them that are below the screen. */
  children?: ReactNode;
}

/** The container of the results, which holds no link but theirs. */
export function ResultList({ query, scope, rows, children }: ResultListProps): ReactNode {
  const { t } = useTranslation("search");
  const container = useRef<HTMLDivElement>(null);
  const isSettled = useSettled(query) === query;
  const isEntered = useStore(enteredQuery) === query;
  useEffect(() => {
    if (!isEntered) return;
    enteredQuery.set(undefined);
    container.current?.querySelector("a")?.click();
  }, [isEntered]);

  const drawn = isSettled ? rows.length : rowsInSight(rows);
  return (
    <>
      <p role="status" className={rows.length > 0 ? "visually-hidden" : "search-nothing"}>
        {rows.length > 0 ? t("count", { count: rows.length }) : t("nothing")}
      </p>
      <div ref={container} data-query={query}>
        {rows.length > 0 && (
          <PlainLinks
            as="ol"
            className="search-results"
            aria-label={t("results")}
            onOpen={() => rememberSearch(scope, query)}
          >
            {rows.slice(0, drawn).map((row, place) => (
              // Keyed by place, a row is rewritten and not rebuilt when the ranking changes.
              <ResultRow key={place} {...row} />
            ))}
            {drawn < rows.length && <WaitingRows rows={rows.slice(drawn)} />}
          </PlainLinks>
        )}
      </div>
      {drawn === rows.length && children}
    </>
  );
}
