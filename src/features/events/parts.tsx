import { type ReactNode, use } from "react";
import { eventsAddress } from "#core/model/event.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { GameContext, useGame } from "#ui/game-context.ts";
import { MenuLink } from "#ui/navigation.tsx";
import { useHeldEvents } from "#ui/use-events.ts";
import { lazyView } from "#ui/view.tsx";

const EventNewsBanner = lazyView(() => import("./event-news.tsx"));

/** On every page of a game with built-in events, so it is also what notes their versions. */
export function EventNews(): ReactNode {
  return use(GameContext)?.pack.events && <EventNewsBanner />;
}

export function EventsMenuLink(): ReactNode {
  const { t } = useTranslation();
  return <MenuLink to={eventsAddress(useLanguage(), use(GameContext)?.key)}>{t("event.all")}</MenuLink>;
}

export function EventLines(): ReactNode {
  const { t } = useTranslation();
  const game = useGame();
  return useHeldEvents(game)
    .filter(({ on }) => on)
    .map(({ id, name, version }) => (
      <MenuLink key={id} to={eventsAddress(game.pack.language, game.key, id)}>
        {t("event.line", { name, version })}
      </MenuLink>
    ));
}
