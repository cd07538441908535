import { type ReactNode, useEffect, useState } from "react";
import { Link } from "react-router";
import { address, gameKey, searchAddress } from "#core/model/addresses.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { backgroundSearcher } from "#platform/search.ts";
import { useGame } from "#ui/game-context.ts";
import { Emblem } from "#ui/icon.tsx";
import { type GameResults, searchGames, useAllGames } from "./across-games.ts";
import { runNodes } from "./snippet-text.tsx";

/** Opening the other games is slow, so it waits until the typing has stopped. */
const OTHER_GAMES_AFTER_MS = 700;

/** The games that answer a query which this one does not. While this one has guesses, theirs are left out. */
export function OtherGames({ query, hasGuesses }: { query: string; hasGuesses: boolean }): ReactNode {
  const { t } = useTranslation("search");
  const { key, pack } = useGame();
  const { language } = pack;
  const listed = useAllGames(language);
  const [found, setFound] = useState<{ query: string; games: GameResults[] }>();
  useEffect(() => {
    const timer = setTimeout(async () => {
      const others = listed.filter(({ ref }) => gameKey(ref) !== key);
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
      {games.map(({ ref, summary, best }) => (
        <Link
          key={gameKey(ref)}
          className="row-link search-game"
          data-accent={summary.accent}
          to={searchAddress(address(language, gameKey(ref)), query)}
        >
          <Emblem path={summary.emblem} />
          <span>
            <strong>{summary.shortTitle}:</strong> {runNodes(best.title)}
          </span>
        </Link>
      ))}
    </section>
  );
}
