import { use, useMemo } from "react";
import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { GameSummary } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { Catalog } from "#core/model/pack.ts";
import type { Results } from "#core/search/results.ts";
import { importedGames, loadCatalog } from "#platform/packs.ts";
import type { Searcher } from "#platform/search.ts";
import { chosenLevel } from "#platform/settings.ts";
import { useStore } from "#ui/use-store.ts";

export interface ListedGame {
  ref: GameRef;
  summary: GameSummary;
}

export interface GameResults extends ListedGame {
  /** None when the game could not be loaded. */
  results?: Results;
}

function bundledGames(catalog: Catalog, language: Language): ListedGame[] {
  return catalog[language].map((summary) => ({ ref: { id: summary.id, imported: false }, summary }));
}

/** The bundled games and, once the device's storage has answered, those imported on it. */
export function useAllGames(language: Language): ListedGame[] {
  const catalog = use(loadCatalog());
  const imported = useStore(importedGames);
  return useMemo(
    () => [
      ...bundledGames(catalog, language),
      ...(imported ?? []).map((game) => ({ ref: { id: game.id, imported: true }, summary: game.entries[language] })),
    ],
    [catalog, imported, language],
  );
}

export function searchGames(
  searcher: Searcher,
  games: ListedGame[],
  language: Language,
  query: string,
  limit: number,
): Promise<GameResults[]> {
  return Promise.all(
    games.map(async (game) => {
      const level = chosenLevel(gameKey(game.ref)).get();
      return {
        ...game,
        results: await searcher.search(game.ref, language, query, { level, limit }).catch(() => undefined),
      };
    }),
  );
}
