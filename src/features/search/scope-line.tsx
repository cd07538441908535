import type { ReactNode } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import type { Game } from "#core/model/game.ts";
import type { Results } from "#core/search/results.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";

/** Says what was searched. It is always there, because no score can tell that a question lies outside the documents. */
export function ScopeLine({ text, offer }: { text: string; offer: string }): ReactNode {
  return (
    <p className="search-scope" data-scope>
      <span key={text}>{text}</span> <Link to={address(useLanguage(), "library")}>{offer}</Link>
    </p>
  );
}

export function GameScopeLine({ game: { documents, scope } }: { game: Game }): ReactNode {
  const { t } = useTranslation("search-results");
  const hasBook = documents.some(({ kind }) => kind === "rulebook");
  const hasErrata = documents.some(({ kind }) => kind === "errata");
  const titles = documents.map(({ title }) => title).join(", ");
  const listed = t(hasBook ? (hasErrata ? "scope.all" : "scope.noErrata") : "scope.noBook", { titles });
  // The game's own words describe its first document, and stop being true once it has more.
  const text = scope && documents.length === 1 ? t("scope.all", { titles: scope }) : listed;
  return <ScopeLine text={text} offer={t(hasBook ? "scope.addDocument" : "scope.addBook")} />;
}

/** Names the typed words that the documents lack, and those that were read as others. */
export function UnmetWords({ missing, readAs }: Pick<Results, "missing" | "readAs">): ReactNode {
  const { t } = useTranslation("search-results");
  const words = missing.map((word) => t("quoted", { word })).join(", ");
  const pairs = readAs.map((pair) => t("readPair", pair)).join(", ");
  return (
    <>
      {words && (
        <p className="search-missing" data-missing={missing.join(" ")}>
          {t("missing", { count: missing.length, words })}
        </p>
      )}
      {pairs && <p className="search-scope">{t("readAs", { pairs })}</p>}
    </>
  );
}
