import { type ComponentType, useMemo } from "react";
import { address } from "#core/model/addresses.ts";
import type { Rule } from "#core/model/rule.ts";
import { useLanguage, useTranslation } from "#i18n/use-translation.ts";
import { useGame, useLevel } from "#ui/game-context.ts";
import { loadOnce } from "#ui/view.tsx";
import { useAllGames } from "./across-games.ts";
import { ALL_GAMES } from "./recent.ts";
import { SearchFailure } from "./search-failure.tsx";
import type { Findings, SearchScope } from "./use-search.ts";

const importGameResults = () => import("./game-results.tsx");
const importHomeResults = () => import("./home-results.tsx");

// The results' code loads with the first tap in the field. A browser may remember that a module failed, so only a
// reload is sure to try again.
const loadGameResults = () => loadOnce(importGameResults);
const loadHomeResults = () => loadOnce(importHomeResults);
const notLoaded = (): Findings => ({ view: <SearchFailure retry={() => location.reload()} /> });

const LONGEST_EXAMPLE = 24;

/** The short titles of the rules that others cite most, and a section's number: each is sure to find something. */
function examplesFrom(rules: Rule[]): string[] {
  const cited = rules
    .filter(({ title, body }) => title.length <= LONGEST_EXAMPLE && body.length > 0)
    .sort((first, second) => (second.citedBy?.length ?? 0) - (first.citedBy?.length ?? 0));
  const titles = [...new Set(cited.map(({ title }) => title.toLowerCase()))].slice(0, 3);
  return [...titles, ...cited.flatMap(({ sections }) => sections).slice(0, 1)];
}

/** A button beside each of a game's results. */
export type RowAction = ComponentType<{ rule: Rule }>;

export function useGameScope(Action: RowAction): SearchScope {
  const { t } = useTranslation("search");
  const game = useGame();
  const level = useLevel();
  return useMemo(
    () => ({
      key: game.key,
      page: game.path(),
      label: t("inGame", { game: game.pack.game.shortTitle }),
      placeholder: t("placeholder"),
      examples: examplesFrom(game.pack.rules),
      warmUp: () => loadGameResults().then(({ warmUpGame }) => warmUpGame(game)),
      find: (query) => loadGameResults().then(({ findInGame }) => findInGame(game, query, level, Action), notLoaded),
    }),
    [game, level, Action, t],
  );
}

export function useAllGamesScope(): SearchScope {
  const { t } = useTranslation("search");
  const language = useLanguage();
  const games = useAllGames(language);
  return useMemo(
    () => ({
      key: ALL_GAMES,
      page: address(language),
      label: t("inAllGames"),
      placeholder: t("inAllGames"),
      examples: t("examples.all").split(", "),
      warmUp: () => loadHomeResults().then(({ warmUpGames }) => warmUpGames(games, language)),
      find: (query) => loadHomeResults().then(({ findInGames }) => findInGames(games, language, query), notLoaded),
    }),
    [games, language, t],
  );
}
