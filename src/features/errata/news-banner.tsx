import type { ReactNode } from "react";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { UpdateBanner } from "#ui/update-banner.tsx";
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
    <UpdateBanner
      className="errata-banner"
      title={t("changes.announced", { count })}
      details={names.join(" · ")}
      to={second ? address(language, "changes") : address(language, first.game.id, "changes")}
      onFollow={markAsAnnounced}
      onHide={markAsAnnounced}
    />
  );
}
