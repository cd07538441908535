import { type ReactNode, use } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { GameContext } from "./game-context.ts";
import { Page } from "./page.tsx";

/** `hint` says why the page may be missing, where more is known than that it is. */
export function NotFound({ hint }: { hint?: string }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const game = use(GameContext);
  return (
    <Page title={t("notFound.title")}>
      <h1>{t("notFound.title")}</h1>
      <p className="lead">{hint ?? t("notFound.hint")}</p>
      <Link className="button" to={game?.path() ?? address(language)}>
        {game ? t("toContents") : t("allGames")}
      </Link>
    </Page>
  );
}
