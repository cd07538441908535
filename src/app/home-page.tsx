import { type ReactNode, use } from "react";
import { OwnGames } from "#features/library/parts.tsx";
import { useAllGamesScope } from "#features/search/scopes.tsx";
import { SearchField } from "#features/search/search-field.tsx";
import { SearchOverlay } from "#features/search/search-overlay.tsx";
import { useSearch } from "#features/search/use-search.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { loadCatalog } from "#platform/packs.ts";
import { GameList } from "#ui/game-list.tsx";
import { Page } from "#ui/page.tsx";
import { PagePart } from "#ui/page-part.tsx";

export function HomePage(): ReactNode {
  const { t } = useTranslation("reader");
  const games = use(loadCatalog())[useLanguage()];
  const search = useSearch(useAllGamesScope());
  return (
    <Page title={t("common:name")} className="home">
      <div className={search.isOpen ? "visually-hidden" : undefined}>
        <h1>{t("home.title")}</h1>
        <p className="lead">{t("common:tagline")}</p>
      </div>
      <div className="search-home">
        <SearchField search={search} />
        <SearchOverlay search={search}>
          <h2 className="label">{t("home.games")}</h2>
          <GameList games={games} imported={false} />
          <PagePart>
            <OwnGames />
          </PagePart>
          <p className="source-line">{t("home.disclaimer")}</p>
        </SearchOverlay>
      </div>
    </Page>
  );
}
