import { type ReactNode, useCallback } from "react";
import { address, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import { useLanguage } from "#i18n/use-translation.ts";
import { loadCatalog } from "#platform/packs.ts";
import { typingSearcher } from "#platform/search.ts";
import { bundledGames, type GameResults, searchGames, useAllGames } from "./across-games.ts";
import { ALL_GAMES } from "./recent.ts";
import { ResultList } from "./result-list.tsx";
import type { Row } from "./result-row.tsx";
import { SearchFailure } from "./search-failure.tsx";
import { Searching } from "./searching.tsx";
import { Suggestion } from "./suggestion.tsx";
import { useAnswer } from "./use-answer.ts";

const MOST_PER_GAME = 5;
const MOST_SHOWN = 12;

export async function warmUp(language: Language): Promise<unknown> {
  return Promise.all(
    bundledGames(await loadCatalog(), language).map(({ ref }) => typingSearcher.prepare(ref, language)),
  );
}

export async function searchBundled(language: Language, query: string): Promise<unknown> {
  return searchGames(typingSearcher, bundledGames(await loadCatalog(), language), language, query, MOST_PER_GAME);
}

/** One game's guess at a word is no match for another game that knows it. */
function mergedRows(games: GameResults[], language: Language): Row[] {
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

export default function HomeResults(): ReactNode {
  const language = useLanguage();
  const listed = useAllGames(language);
  const find = useCallback(
    (query: string) => searchGames(typingSearcher, listed, language, query, MOST_PER_GAME),
    [listed, language],
  );
  const [answer, retry] = useAnswer(find);
  if (!answer) return <Searching />;
  const games = answer.value ?? [];
  const rows = mergedRows(games, language);
  const failed = !answer.value || games.some(({ results }) => !results);
  const spelling = games.map(({ results }) => results?.suggestion).find(Boolean);
  return (
    <>
      {failed && <SearchFailure retry={retry} />}
      {!(failed && rows.length === 0) && <ResultList query={answer.query} scope={ALL_GAMES} rows={rows} />}
      {!failed && rows.length === 0 && <Suggestion page={address(language)} spelling={spelling} />}
    </>
  );
}
