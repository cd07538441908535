import { type ReactNode, use } from "react";
import { Link } from "react-router";
import type { Term } from "#core/model/game.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame, useLevel } from "#ui/game-context.ts";
import { LevelTag } from "./labels.tsx";
import { TextLevelContext } from "./level-context.ts";
import { StaticTextContext } from "./static-context.ts";
import { Tappable } from "./tappable.tsx";

export function termHeading({ term, abbreviations }: Term): string {
  return abbreviations.length > 0 && !abbreviations.includes(term) ? `${term} (${abbreviations.join(", ")})` : term;
}

export function TermDefinition({ term }: { term: Term }): ReactNode {
  const { t } = useTranslation();
  const { book, path, pack } = useGame();
  const chosenLevel = useLevel();
  const level = use(TextLevelContext) ?? chosenLevel;
  const [named] = book.named(term.rule ? [term.rule] : []);
  const rule = named && book.atLevel(named, level);
  return (
    <div className="definition">
      <p>{term.definition}</p>
      {term.original && (
        <p className="muted">
          {t("term.original")} <em lang={pack.game.language}>{term.original}</em>
        </p>
      )}
      {term.reconstructed && (
        <p className="muted">
          {t("mark.reconstructed.name")}: {term.reconstructed}
        </p>
      )}
      {rule && (
        <p>
          <Link to={path(rule.id)}>{rule.title}</Link> <LevelTag level={rule.level} />
        </p>
      )}
    </div>
  );
}

export function TermMark({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const term = useGame().book.terms.get(id);
  if (use(StaticTextContext) || !term) return children;
  return (
    <Tappable className="term" title={termHeading(term)} explanation={<TermDefinition term={term} />}>
      {children}
    </Tappable>
  );
}
