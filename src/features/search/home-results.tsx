import { address, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import { typingSearcher } from "#platform/search.ts";
import { type GameResults, type ListedGame, searchGames } from "./across-games.ts";
import { ALL_GAMES } from "./recent.ts";
import { ResultList } from "./result-list.tsx";
import { type ListedHit, passageAddress } from "./result-row.tsx";
import { Suggestion } from "./suggestion.tsx";
import type { Findings } from "./use-search.ts";

const MOST_PER_GAME = 5;
const MOST_SHOWN = 12;

export function warmUpGames(games: ListedGame[], language: Language): Promise<unknown> {
  return Promise.all(games.map(({ ref }) => ref.imported || typingSearcher.prepare(ref, language)));
}

/** One game's guess at a word is no match for another game that knows it. */
function mergedRows(games: GameResults[], language: Language): ListedHit[] {
  const sure = games.filter(({ results }) => results && !results.doubtful);
  const rows = (sure.length > 0 ? sure : games).flatMap(({ ref, summary, results }) =>
    (results?.hits ?? []).map((hit) => ({
      hit,
      page: address(language, gameKey(ref), hit.id),
      accent: summary.accent,
      labels: (
        <>
          <span className="tag tag-solid">{summary.shortTitle}</span>{" "}
          {hit.level && <span className="tag tag-accent">{hit.level.title}</span>}
        </>
      ),
    })),
  );
  return rows.sort((first, second) => second.hit.score - first.hit.score).slice(0, MOST_SHOWN);
}

export async function findInGames(listed: ListedGame[], language: Language, query: string): Promise<Findings> {
  const games = await searchGames(typingSearcher, listed, language, query, MOST_PER_GAME);
  const rows = mergedRows(games, language);
  const [best] = rows;
  const isIncomplete = games.some(({ results }) => !results);
  const spelling = games.map(({ results }) => results?.suggestion).find(Boolean);
  const view = (
    <>
      {(best || !isIncomplete) && <ResultList query={query} scope={ALL_GAMES} rows={rows} />}
      {!best && !isIncomplete && <Suggestion page={address(language)} spelling={spelling} />}
    </>
  );
  return { view, best: best && passageAddress(best.page, best.hit), isIncomplete };
}
