import type { ReactNode } from "react";
import type { Term } from "#core/model/game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";
import { TermDefinition, termHeading } from "#ui/rule/term.tsx";

function Abbreviations({ terms }: { terms: Term[] }): ReactNode {
  const { t } = useTranslation("reader");
  const abbreviated = terms.filter((term) => term.abbreviations.length > 0);
  if (abbreviated.length === 0) return null;
  return (
    <nav className="chips" aria-label={t("glossary.abbreviations")}>
      {abbreviated.map((term) => (
        <a key={term.id} className="chip" href={`#term-${term.id}`}>
          {term.abbreviations[0]}
        </a>
      ))}
    </nav>
  );
}

export default function GlossaryPage(): ReactNode {
  const { t } = useTranslation("reader");
  const { pack } = useGame();
  const terms = pack.glossary.toSorted((first, second) => first.term.localeCompare(second.term, pack.language));
  return (
    <Page title={t("glossary.title")}>
      <h1>{t("glossary.title")}</h1>
      <p className="lead">{terms.length > 0 ? t("glossary.count", { count: terms.length }) : t("glossary.empty")}</p>
      <Abbreviations terms={terms} />
      <dl className="glossary">
        {terms.map((term) => (
          <div key={term.id} id={`term-${term.id}`}>
            <dt>{termHeading(term)}</dt>
            <dd>
              <TermDefinition term={term} />
            </dd>
          </div>
        ))}
      </dl>
    </Page>
  );
}
