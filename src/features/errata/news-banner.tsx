import type { ReactNode } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { Icon } from "#ui/icon.tsx";
import { useChangedGames } from "./changed-games.ts";
import { markAsAnnounced } from "./unseen.ts";

export default function NewsBanner(): ReactNode {
  const { t } = useTranslation("errata");
  const language = useLanguage();
  const changed = useChangedGames();
  const [first, second] = changed;
  if (!first) return null;
  const count = changed.flatMap(({ items }) => items).length;
  const names = changed.map(
    ({ game, items }) => `${game.shortTitle}: ${items.map(({ rule }) => rule.title).join(", ")}`,
  );
  return (
    <div className="errata-banner" role="status">
      <Link
        to={second ? address(language, "changes") : address(language, first.game.id, "changes")}
        onClick={markAsAnnounced}
      >
        <strong>{t("changes.announced", { count })}</strong> <span>{names.join(" · ")}</span>
      </Link>
      <button type="button" className="icon-button" aria-label={t("changes.later")} onClick={markAsAnnounced}>
        <Icon name="close" />
      </button>
    </div>
  );
}
