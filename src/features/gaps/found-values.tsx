import "./gaps.css";
import { type ReactNode, useMemo } from "react";
import { Link } from "react-router";
import { valueInlines } from "#core/model/fill-gaps.ts";
import { gapLabel } from "#core/model/gaps.ts";
import { inlineText } from "#core/model/passages.ts";
import { keysIn, wordFinder } from "#core/search/sought.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { ValueText } from "#ui/gaps/value-text.tsx";
import { FilledSign } from "#ui/rule/gap-mark.tsx";
import { useSought } from "#ui/use-sought.ts";
import { useGameGaps } from "./use-game-gaps.ts";

const MOST_SHOWN = 10;

/** The index knows no value, so those that hold a word of the query, and the rest around them, are found here. */
export default function FoundValues({ query }: { query: string }): ReactNode {
  const { t } = useTranslation("gaps");
  const { pack, book, path } = useGame();
  const { gaps, values } = useGameGaps();
  const finders = useSought(query).map(wordFinder);
  const entries = useMemo(
    () =>
      gaps.flatMap((gap) => {
        const value = values.get(gap.name);
        if (!value) return [];
        const [title, label] = [book.rules.get(gap.rule)?.title, gapLabel(gap)];
        const own = keysIn(inlineText(valueInlines(value, pack.language)));
        return { gap, value, title, label, own, around: keysIn(`${title} ${label}`) };
      }),
    [gaps, values, book, pack],
  );
  const found = entries.filter(
    ({ own, around }) =>
      finders.some((find) => find(own).length > 0) &&
      finders.every((find) => find(own).length + find(around).length > 0),
  );
  if (found.length === 0) return null;
  return (
    <section className="gaps-found" aria-label={t("linkDone")}>
      {found.slice(0, MOST_SHOWN).map(({ gap, value, title, label }) => (
        <Link key={gap.name} to={path(gap.rule) + (gap.anchor ? `#${gap.anchor}` : "")}>
          <span className="label">
            <FilledSign event={value.event} spelled />
          </span>
          <strong>{title}</strong>
          <span>
            {label}:{" "}
            <mark>
              <ValueText value={value} />
            </mark>
          </span>
        </Link>
      ))}
      {found.length > MOST_SHOWN && (
        <Link to={path("notes", "gaps")}>{t("more", { left: found.length - MOST_SHOWN })}</Link>
      )}
    </section>
  );
}
