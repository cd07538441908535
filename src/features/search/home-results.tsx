import "#i18n/search-results-texts.ts";
import type { ReactNode } from "react";
import { address, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import { withoutGameName } from "#core/search/game-names.ts";
import { useTranslation } from "#i18n/use-translation.ts";
import { typingSearcher } from "#platform/search.ts";
import { type GameResults, type ListedGame, searchGames } from "./across-games.ts";
import { ExtrasOfGames } from "./extras.tsx";
import { ALL_GAMES } from "./recent.ts";
import { ResultList } from "./result-list.tsx";
import { type ListedHit, passageAddress } from "./result-row.tsx";
import { ScopeLine, UnmetWords } from "./scope-line.tsx";
import { Suggestion } from "./suggestion.tsx";
import type { Findings } from "./use-search.ts";

const MOST_PER_GAME = 5;
const MOST_SHOWN = 12;

export function warmUpGames(games: ListedGame[], language: Language): Promise<unknown> {
  return Promise.all(games.map(({ ref }) => ref.imported || typingSearcher.prepare(ref, language)));
}

/** One game's guess at a word is no match for another game that knows it. */
function surest(games: GameResults[]): GameResults[] {
  const sure = games.filter(({ results }) => results && !results.doubtful);
  return sure.length > 0 ? sure : games;
}

function mergedRows(games: GameResults[], language: Language): ListedHit[] {
  const rows = games.flatMap(({ ref, summary, results }) =>
    (results?.hits ?? []).map((hit) => ({
      hit,
      game: gameKey(ref),
      page: address(language, gameKey(ref), hit.id),
      accent: summary.accent,
      labels: [summary.shortTitle, ...[hit, ...(hit.twins ?? [])].flatMap(({ level }) => level?.title ?? [])].map(
        (label, place) => (
          <span key={place} className={place === 0 ? "tag tag-solid" : "tag tag-accent"}>
            {label}
          </span>
        ),
      ),
    })),
  );
  return rows.sort((first, second) => second.hit.score - first.hit.score);
}

function HomeScopeLine({ count }: { count: number }): ReactNode {
  const { t } = useTranslation("search-results");
  return <ScopeLine text={t("scope.games", { count })} offer={t("scope.addBook")} />;
}

export async function findInGames(listed: ListedGame[], language: Language, query: string): Promise<Findings> {
  const named = listed.filter(({ summary }) => withoutGameName(summary, query) !== undefined);
  const others = listed.filter((game) => !named.includes(game));
  const rest = named[0] ? (withoutGameName(named[0].summary, query) ?? "") : query;
  const [first, second] = await Promise.all([
    searchGames(typingSearcher, named, language, query, MOST_PER_GAME),
    searchGames(typingSearcher, others, language, rest, MOST_PER_GAME),
  ]);
  const games = [...first, ...second];
  const rows = [...mergedRows(first, language), ...mergedRows(surest(second), language)].slice(0, MOST_SHOWN);
  const [best] = rows;
  const isIncomplete = games.some(({ results }) => !results);
  const spelling = games.map(({ results }) => results?.suggestion).find(Boolean);
  // A word is missing when the named game lacks it or, with none named, when every game does.
  const asked = (first.length > 0 ? first : second).flatMap(({ results }) => results ?? []);
  const missing = asked[0]?.missing.filter((word) => asked.every((results) => results.missing.includes(word))) ?? [];
  const readAs = games.find(({ ref }) => gameKey(ref) === best?.game)?.results?.readAs ?? [];
  const view = (
    <>
      <HomeScopeLine count={listed.length} />
      <UnmetWords missing={missing} readAs={readAs} />
      {(best || !isIncomplete) && <ResultList query={query} scope={ALL_GAMES} rows={rows} />}
      {!best && !isIncomplete && <Suggestion page={address(language)} spelling={spelling} />}
      <ExtrasOfGames games={listed} query={query} />
    </>
  );
  return { view, best: best && passageAddress(best.page, best.hit), isIncomplete };
}
