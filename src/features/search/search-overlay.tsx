import type { ReactNode } from "react";
import { useTranslation } from "#i18n/use-translation.ts";
import { Boundary } from "#ui/boundary.tsx";
import { useStore } from "#ui/use-store.ts";
import { SearchFailure } from "./search-failure.tsx";
import type { Search } from "./use-search.ts";

function LatestAnswer({ search }: { search: Search }): ReactNode {
  const { t } = useTranslation("search");
  const answer = useStore(search.answer);
  if (!answer) return <p className="lead search-pending">{t("searching")}</p>;
  return (
    <Boundary resetKey={answer.query} fallback={(retry) => <SearchFailure retry={retry} />}>
      {answer.isIncomplete && <SearchFailure retry={search.retry} />}
      {answer.query.trim() ? answer.view : <div data-query={answer.query} />}
    </Boundary>
  );
}

interface SearchOverlayProps {
  search: Search;
  /** Surrounds the results, where they stand in for a whole page. */
  around?(results: ReactNode): ReactNode;
  children: ReactNode;
}

/**
 * Shows the results in place of its children while a search is open. They are part of the document and scroll with it,
 * since a phone's keyboard would cover the end of a fixed layer.
 */
export function SearchOverlay({ search, around = (results) => results, children }: SearchOverlayProps): ReactNode {
  if (search.isOpen) return around(<LatestAnswer search={search} />);
  return (
    <>
      {search.addressed !== undefined && <div data-query={search.addressed} hidden />}
      {children}
    </>
  );
}
