import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { PlainLinks } from "#ui/plain-links.tsx";
import { rememberSearch } from "./recent.ts";
import { type ListedHit, ResultRow } from "./result-row.tsx";
import { useHitRulings } from "./row-rulings.tsx";

interface ResultListProps {
  query: string;
  /** Whose recent searches an opened result joins. */
  scope: string;
  rows: ListedHit[];
}

/** The container of the results, which holds no link but theirs. */
export function ResultList({ query, scope, rows }: ResultListProps): ReactNode {
  const { t } = useTranslation("search-results");
  const rulingsOn = useHitRulings();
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
            {rows.map((row, place) => (
              // Keyed by place, a row keeps its frame and its button when the ranking changes.
              <ResultRow key={place} {...row} rulings={rulingsOn(row.game, row.hit)} />
            ))}
          </PlainLinks>
        )}
      </div>
    </>
  );
}
