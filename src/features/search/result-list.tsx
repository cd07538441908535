import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { PlainLinks } from "#ui/plain-links.tsx";
import { rememberSearch } from "./recent.ts";
import { type ListedHit, ResultRow } from "./result-row.tsx";

interface ResultListProps {
  query: string;
  /** Whose recent searches an opened result joins. */
  scope: string;
  rows: ListedHit[];
}

/**
 * A row whose text changes is replaced and never edited. A browser that translates the page swaps its text nodes for
 * others, and React would then throw or write to nodes that are gone.
 */
function rowKey({ page, hit }: ListedHit): string {
  return JSON.stringify([page, hit.title, hit.snippet]);
}

/** The container of the results, which holds no link but theirs. */
export function ResultList({ query, scope, rows }: ResultListProps): ReactNode {
  const { t } = useTranslation("search");
  return (
    <>
      <p role="status" className={rows.length > 0 ? "visually-hidden" : "search-nothing"}>
        {rows.length > 0 ? t("count", { count: rows.length }) : t("nothing")}
      </p>
      <div data-query={query}>
        {rows.length > 0 && (
          <PlainLinks
            as="ol"
            className="search-results"
            aria-label={t("results")}
            onOpen={() => rememberSearch(scope, query)}
          >
            {rows.map((row) => (
              <ResultRow key={rowKey(row)} {...row} />
            ))}
          </PlainLinks>
        )}
      </div>
    </>
  );
}
