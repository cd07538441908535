import { type ReactNode, useMemo } from "react";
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
  const count = rows.length;
  // Most keys leave these as they were, and choosing a plural is slow.
  const [label, status] = useMemo(() => [t("results"), count > 0 ? t("count", { count }) : t("nothing")], [t, count]);
  return (
    <>
      <p role="status" className={count > 0 ? "visually-hidden" : "search-nothing"}>
        {status}
      </p>
      <div data-query={query}>
        {count > 0 && (
          <PlainLinks as="ol" className="search-results" aria-label={label} onOpen={() => rememberSearch(scope, query)}>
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
