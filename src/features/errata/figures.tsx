import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { changedFigures } from "#core/diff/figures.ts";
import type { Rule } from "#core/model/rule.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { LevelTag } from "#ui/rule/labels.tsx";
import { Batches } from "./batches.tsx";

/** The numbers that the errata replaced, at a glance. */
export function Figures({ entries }: { entries: Rule[] }): ReactNode {
  const { t } = useTranslation("errata");
  const { pack, path } = useGame();
  // An imported document names none of its changed figures, so the unnamed ones are listed too.
  const unasked = pack.game.wording === "official";
  const figures = useMemo(
    () =>
      entries.flatMap((rule) =>
        (rule.changes ?? [])
          .flatMap((change) => changedFigures(change, unasked))
          .map((figure) => ({ rule, ...figure })),
      ),
    [entries, unasked],
  );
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
              </li>
            ))}
          </ul>
        )}
      </Batches>
    </section>
  );
}
