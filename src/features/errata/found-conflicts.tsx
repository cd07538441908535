import type { ReactNode } from "react";
import { Link } from "react-router";
import { bestMatching, keysIn } from "#core/search/sought.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { useSought } from "#ui/use-sought.ts";

const MOST_SHOWN = 3;

export default function FoundConflicts({ query }: { query: string }): ReactNode {
  const { t } = useTranslation("errata");
  const { pack, path } = useGame();
  const found = bestMatching(
    pack.conflicts,
    ({ title, readings }) => keysIn([title, ...readings.map(({ text }) => text)].join("\n")),
    useSought(query),
  );
  if (found.length === 0) return null;
  return (
    <section aria-label={t("conflicts.title")}>
      <h2 className="label">{t("conflicts.title")}</h2>
      {found.slice(0, MOST_SHOWN).map(({ id, title }) => (
        <Link key={id} className="row-link" to={`${path("conflicts")}#conflict-${id}`}>
          <span>{title}</span>
          <Icon name="next" />
        </Link>
      ))}
    </section>
  );
}
