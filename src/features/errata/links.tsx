import { type ReactNode, use } from "react";
import { Link } from "react-router";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { boot } from "#platform/site.ts";
import { GameContext, useGame } from "#ui/game-context.ts";
import { Icon } from "#ui/icon.tsx";
import { MenuLink, Tab } from "#ui/navigation.tsx";
import { useRulings } from "#ui/use-rulings.ts";
import { useStore } from "#ui/use-store.ts";
import { lazyView } from "#ui/view.tsx";
import { erratumOf } from "./erratum-kind.ts";
import { announcedVersion, markAsSeen, newsByGame, useUnseen } from "./unseen.ts";

const NewsBanner = lazyView(() => import("./news-banner.tsx"));

/** After an update, every page names the rules that changed in any game, until the player follows or hides it. */
export function UpdateNews(): ReactNode {
  const language = useLanguage();
  const announced = useStore(announcedVersion);
  const hasNews = [...useStore(newsByGame).values()].some(
    (news) => news !== "unavailable" && news[language].length > 0,
  );
  return hasNews && announced !== boot().version && <NewsBanner />;
}

/** It is on every page of a game, so it is also what notes that the game was opened. */
export function ErrataTab(): ReactNode {
  const { t } = useTranslation("errata");
  const { pack, path } = useGame();
  const unseen = useUnseen();
  const count = typeof unseen === "object" ? unseen.length : 0;
  const hasErrata = pack.rules.some(erratumOf);
  if (!hasErrata && count === 0) return null;
  return (
    <Tab to={path("errata")} icon="errata">
      {t("title")}
      {count > 0 && <span className="errata-dot" role="img" aria-label={t("changes.link", { count })} />}
    </Tab>
  );
}

export function ChangesNotice(): ReactNode {
  const { t } = useTranslation("errata");
  const game = useGame();
  const unseen = useUnseen();
  if (typeof unseen !== "object" || unseen.length === 0) return null;
  return (
    <p className="errata-news">
      <Link to={game.path("changes")}>{t("changes.link", { count: unseen.length })}</Link>
      <button
        type="button"
        className="icon-button"
        aria-label={t("changes.dismiss")}
        onClick={() => markAsSeen(game.ref.id)}
      >
        <Icon name="close" />
      </button>
    </p>
  );
}

function ConflictsLink(): ReactNode {
  const { t } = useTranslation("errata");
  const { pack, path } = useGame();
  const hasRulings = useRulings().all.length > 0;
  if (pack.conflicts.length === 0 && !hasRulings) return null;
  return (
    <MenuLink to={path("conflicts")}>
      {pack.conflicts.length > 0 ? `${t("conflicts.title")} (${pack.conflicts.length})` : t("common:ruling.all")}
    </MenuLink>
  );
}

/** The Errata tab leads to the conflicts, so a game without that tab links to them from its first screen. */
export function ConflictsSection(): ReactNode {
  return !useGame().pack.rules.some(erratumOf) && <ConflictsLink />;
}

export function ErrataMenuLinks(): ReactNode {
  const { t } = useTranslation("errata");
  const game = use(GameContext);
  if (!game) return null;
  return (
    <>
      <ConflictsLink />
      {game.pack.rules.some(({ entry }) => entry) && (
        <MenuLink to={game.path("errata", "entries")}>{t("library-links:entries")}</MenuLink>
      )}
      {game.ref.imported && <MenuLink to={game.path("editions")}>{t("editions.title")}</MenuLink>}
    </>
  );
}
