import { type ReactNode, use } from "react";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { loadCatalog } from "#platform/packs.ts";
import { GameList } from "#ui/game-list.tsx";
import { Page } from "#ui/page.tsx";
import { Slot } from "#ui/slot.tsx";
import { useIsSearching } from "#ui/use-query.ts";

export function HomePage(): ReactNode {
  const { t } = useTranslation("reader");
  const games = use(loadCatalog())[useLanguage()];
  const searching = useIsSearching();
  return (
    <Page title={t("common:name")} className="home">
      <div className={searching ? "visually-hidden" : undefined}>
        <h1>{t("home.title")}</h1>
        <p className="lead">{t("common:tagline")}</p>
      </div>
      <Slot name="homeSearch" />
      {!searching && (
        <>
          <h2 className="label">{t("home.games")}</h2>
          <GameList games={games} imported={false} />
          <Slot name="homeSections" />
          <p className="source-line">{t("home.disclaimer")}</p>
        </>
      )}
    </Page>
  );
}
