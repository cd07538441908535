import { use } from "react";
import type { NewsItem } from "#core/diff/news.ts";
import type { CatalogEntry } from "#core/model/pack.ts";
import { useLanguage } from "#i18n/use-translation.ts";
import { loadCatalog } from "#platform/packs.ts";
import { useStore } from "#ui/use-store.ts";
import { newsByGame } from "./unseen.ts";

export interface ChangedGame {
  game: CatalogEntry;
  items: NewsItem[];
}

/** The games with changes that the player has not marked as read. */
export function useChangedGames(): ChangedGame[] {
  const language = useLanguage();
  const byGame = useStore(newsByGame);
  return use(loadCatalog())[language].flatMap((game) => {
    const news = byGame.get(game.id);
    return typeof news === "object" && news[language].length > 0 ? { game, items: news[language] } : [];
  });
}
