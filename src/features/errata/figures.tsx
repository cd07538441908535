import type { ReactNode } from "react";
import { Link } from "react-router";
import { changedFigures } from "#core/diff/figures.ts";
import type { Rule } from "#core/model/rule.ts";
import { Rulebook } from "#core/model/rulebook.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { LevelTag } from "#ui/rule/labels.tsx";
import { OverridesNote } from "#ui/rule/overrides-note.tsx";
import { Batches } from "./batches.tsx";

type RuleFigure = ReturnType<typeof changedFigures>[number] & { rule: Rule };

/** Finding a figure takes a diff, and the list is drawn again with each key of the filter. */
const figureCache = new WeakMap<Rule, RuleFigure[]>();

function figuresOf(rule: Rule, unasked: boolean): RuleFigure[] {
  const figures =
    figureCache.get(rule) ??
    (rule.changes ?? []).flatMap((change) => changedFigures(change, unasked)).map((figure) => ({ rule, ...figure }));
  figureCache.set(rule, figures);
  return figures;
}

/** The numbers that these entries replaced, at a glance. */
export function Figures({ entries }: { entries: Rule[] }): ReactNode {
  const { t } = useTranslation("errata-pages");
  const { pack, unfilled = pack, path } = useGame();
  // A player's or an event's value is no change that the errata made.
  const asPublished = Rulebook.of(unfilled).named(entries.map(({ id }) => id));
  // An imported document names none of its changed figures, so the unnamed ones are listed too.
  const figures = asPublished.flatMap((rule) => figuresOf(rule, pack.game.wording === "official"));
  if (figures.length === 0) return null;
  return (
    <section className="errata-figures">
      <h2 className="label">{t("figures.title")}</h2>
      <Batches items={figures}>
        {(shown) => (
          <ul>
            {shown.map(({ rule, name, context, before, after }, place) => (
              <li key={place}>
                <Link className="row-link" to={path(rule.id)}>
                  <span lang={rule.language}>
                    {name ?? rule.title} <LevelTag level={rule.level} />
                    {name === undefined && <span className="muted">{context}</span>}
                  </span>
                  <span className="errata-figure" role="img" aria-label={t("figures.spoken", { before, after })}>
                    {before} → <strong>{after}</strong>
                  </span>
                </Link>
                <OverridesNote rule={rule.id} over="figure" />
              </li>
            ))}
          </ul>
        )}
      </Batches>
    </section>
  );
}
