import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { address, gameKey, searchAddress } from "#core/model/addresses.ts";
import { withoutGameName } from "#core/search/game-names.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { backgroundSearcher } from "#platform/search.ts";
import { useGame } from "#ui/game-context.ts";
import { Emblem } from "#ui/icon.tsx";
import { type GameResults, type ListedGame, searchGames, useAllGames } from "./across-games.ts";
import { runNodes } from "./snippet-text.tsx";

/** Opening the other games is slow, so it waits until the typing has stopped. */
const OTHER_GAMES_AFTER_MS = 700;

function GameLink({ game, query, children }: { game: ListedGame; query: string; children: ReactNode }): ReactNode {
  const { ref, summary } = game;
  return (
    <Link
      className="row-link search-game"
      data-accent={summary.accent}
      to={searchAddress(address(useGame().pack.language, gameKey(ref)), query)}
    >
      <Emblem path={summary.emblem} />
      <span key={query}>
        <strong>{summary.shortTitle}:</strong> {children}
      </span>
    </Link>
  );
}

/** Another game that the query names comes before this one's results, which may look right and be of the wrong game. */
export function NamedGames({ query }: { query: string }): ReactNode {
  const { t } = useTranslation("search-results");
  const { key, pack } = useGame();
  return useAllGames(pack.language).map((game) => {
    const rest = gameKey(game.ref) === key ? undefined : withoutGameName(game.summary, query)?.trim();
    return (
      rest !== undefined && (
        <GameLink key={gameKey(game.ref)} game={game} query={rest}>
          {rest ? t("searchThere", { query: rest }) : t("openThere")}
        </GameLink>
      )
    );
  });
}

/** The games that answer a query which this one does not. While this one has guesses, theirs are left out. */
export function OtherGames({ query, hasGuesses }: { query: string; hasGuesses: boolean }): ReactNode {
  const { t } = useTranslation("search-results");
  const { key, pack } = useGame();
  const { language } = pack;
  const listed = useAllGames(language);
  const [found, setFound] = useState<{ query: string; games: GameResults[] }>();
  useEffect(() => {
    const timer = setTimeout(async () => {
      const others = listed.filter(
        ({ ref, summary }) => gameKey(ref) !== key && withoutGameName(summary, query) === undefined,
      );
      setFound({ query, games: await searchGames(backgroundSearcher, others, language, query, 1) });
    }, OTHER_GAMES_AFTER_MS);
    return () => clearTimeout(timer);
  }, [query, key, listed, language]);

  const games = (found?.query === query ? found.games : []).flatMap(({ results, ...game }) =>
    results?.hits[0] && !(hasGuesses && results.doubtful) ? [{ ...game, best: results.hits[0] }] : [],
  );
  if (games.length === 0) return null;
  return (
    <section className="search-aside">
      <h2 className="label">{t("otherGames")}</h2>
      {games.map(({ best, ...game }) => (
        <GameLink key={gameKey(game.ref)} game={game} query={query}>
          {runNodes(best.title)}
        </GameLink>
      ))}
    </section>
  );
}
