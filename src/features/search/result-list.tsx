import { type ReactNode, useEffect, useRef } from "react";
import { Link } from "react-router";
import type { Accent } from "#core/model/game.ts";
import type { Hit } from "#core/search/results.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { ErratumTag, sectionLabel } from "#ui/rule/labels.tsx";
import { useStore } from "#ui/use-store.ts";
import { enteredQuery } from "./queries.ts";
import { rememberSearch } from "./recent.ts";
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

function ResultRow({ hit, page, labels, accent, actions, onOpen }: Row & { onOpen(): void }): ReactNode {
  const { t } = useTranslation();
  return (
    <li data-accent={accent}>
      <Link to={hit.snippet?.anchor ? `${page}#${hit.snippet.anchor}` : page} onClick={onOpen}>
        <span className="search-title">
          <Runs runs={hit.title} />
        </span>{" "}
        <span className="search-labels">
          {hit.sections.length > 0 && <span className="section-number">§ {sectionLabel(hit)}</span>} {labels}{" "}
          <ErratumTag erratum={hit.erratum} />
        </span>{" "}
        {hit.snippet && <SnippetText snippet={hit.snippet} />}
        {hit.erratum === "removed" && <span className="search-snippet">{t("caveat.removed.meaning")}</span>}
      </Link>
      {actions}
    </li>
  );
}

/** A result below the screen, until the typing pauses. */
function BriefRow({ hit, page, onOpen }: Row & { onOpen(): void }): ReactNode {
  return (
    <li>
      <Link className="search-title" to={page} onClick={onOpen}>
        {hit.title.map((run) => run.text).join("")}
      </Link>
    </li>
  );
}

/** Roughly, in pixels: a row, and the header and bar together. */
const ROW_HEIGHT = 130;
const FRAME_HEIGHT = 114;

// Measured on a change only, since asking forces a layout. The visual viewport leaves out what the keyboard covers.
let screenHeight = globalThis.innerHeight;
globalThis.visualViewport?.addEventListener("resize", ({ target }) => {
  screenHeight = (target as VisualViewport).height;
});

interface ResultListProps {
  query: string;
  /** Whose recent searches an opened result joins. */
  scope: string;
  rows: Row[];
}

/** The container of the results, which holds no link but theirs. */
export function ResultList({ query, scope, rows }: ResultListProps): ReactNode {
  const { t } = useTranslation("search");
  const container = useRef<HTMLDivElement>(null);
  const isSettled = useSettled(query) === query;
  const isEntered = useStore(enteredQuery) === query;
  useEffect(() => {
    if (!isEntered) return;
    enteredQuery.set(undefined);
    container.current?.querySelector("a")?.click();
  }, [isEntered]);

  return (
    <>
      <p role="status" className={rows.length > 0 ? "visually-hidden" : "search-nothing"}>
        {rows.length > 0 ? t("count", { count: rows.length }) : t("nothing")}
      </p>
      <div ref={container} data-query={query}>
        {rows.length > 0 && (
          <ol className="search-results" aria-label={t("results")}>
            {rows.map((row, place) => {
              const Drawn = isSettled || place * ROW_HEIGHT < screenHeight - FRAME_HEIGHT ? ResultRow : BriefRow;
              // Keyed by place, a row is rewritten and not rebuilt when the ranking changes.
              return <Drawn key={place} {...row} onOpen={() => rememberSearch(scope, query)} />;
            })}
          </ol>
        )}
      </div>
    </>
  );
}
