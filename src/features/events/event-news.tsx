import "#i18n/events-texts.ts";
import type { ReactNode } from "react";
import { eventsAddress } from "#core/model/event.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { useGame } from "#ui/game-context.ts";
import { UpdateBanner } from "#ui/update-banner.tsx";
import { markUpdateAsRead, useSiteUpdates } from "./site-updates.ts";

/** Names one changed event at a time, since it stays on screen. */
export default function EventNewsBanner(): ReactNode {
  const { t } = useTranslation("events");
  const game = useGame();
  const update = useSiteUpdates(game).find(({ on, isNews }) => on && isNews);
  if (!update) return null;
  const { id, name, version } = update.event;
  return (
    <UpdateBanner
      title={t("changes.announced")}
      details={t("changes.event", { name, version })}
      to={eventsAddress(game.pack.language, game.key, id)}
      onHide={() => markUpdateAsRead(update.id)}
    />
  );
}
