import type { ReactNode } from "react";
import { Link } from "react-router";
import type { Term } from "#core/model/game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { runNodes } from "./snippet-text.tsx";

export function FoundTerms({ terms }: { terms: Term[] }): ReactNode {
  const { t } = useTranslation("search-results");
  const { path } = useGame();
  if (terms.length === 0) return null;
  return (
    <section className="search-aside">
      <h2 className="label">{t("terms")}</h2>
      {terms.map(({ id, term, abbreviations, definition, reconstructed }) => (
        <Link key={id} className="row-link" to={`${path("glossary")}#term-${id}`}>
          <span className="search-snippet">
            {runNodes([{ text: term, style: reconstructed ? "reconstructed" : "strong" }])}
            {abbreviations.map((short) => short !== term && ` (${short})`)} – {definition}
          </span>
        </Link>
      ))}
    </section>
  );
}
