import { type ReactNode, use } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { GameContext } from "./game-context.ts";

/** Leads from a dead end to the game's contents or, outside a game, to the games. */
export function WayBack(): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const game = use(GameContext);
  return (
    <Link className="button" to={game?.path() ?? address(language)}>
      {game ? t("toContents") : t("allGames")}
    </Link>
  );
}
