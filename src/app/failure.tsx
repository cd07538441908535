import { type ReactNode, use } from "react";
import { Link } from "react-router";
import { address } from "#core/model/addresses.ts";
import { LAST_RESORT } from "#core/model/last-resort.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { GameContext } from "#ui/game-context.ts";
import { Page } from "#ui/page.tsx";

export function Failure({ retry }: { retry(): void }): ReactNode {
  const { t } = useTranslation();
  const language = useLanguage();
  const game = use(GameContext);
  return (
    <Page title={t("failure.title")}>
      <h1>{t("failure.title")}</h1>
      <p className="lead">{t("failure.hint")}</p>
      <div className="buttons">
        <button type="button" className="button button-primary" onClick={retry}>
          {t("failure.retry")}
        </button>
        <button type="button" className="button" onClick={() => location.reload()}>
          {t("failure.reload")}
        </button>
        <Link className="button" to={game?.path() ?? address(language)}>
          {game ? t("toContents") : t("allGames")}
        </Link>
      </div>
    </Page>
  );
}

export function LastResort(): ReactNode {
  return (
    <main className="page last-resort">
      {Object.entries(LAST_RESORT).map(([language, { message, retry }]) => (
        <p key={language} lang={language}>
          {message} <a href={location.pathname}>{retry}</a>
        </p>
      ))}
    </main>
  );
}
