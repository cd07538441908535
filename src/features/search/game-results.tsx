import { type ReactNode, Suspense, useCallback, useMemo } from "react";
import type { GameRef } from "#core/model/addresses.ts";
import type { Term } from "#core/model/game.ts";
import type { Language } from "#core/model/language.ts";
import type { Results } from "#core/search/results.ts";
import { fold } from "#core/text/fold.ts";
import { typingSearcher } from "#platform/search.ts";
import { Boundary } from "#ui/boundary.tsx";
import { type OpenGame, useGame, useLevel } from "#ui/game-context.ts";
import { LevelChoice } from "#ui/level-choice.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";
import { Slot } from "#ui/slot.tsx";
import { FoundTerms } from "./found-terms.tsx";
import { OtherGames } from "./other-games.tsx";
import { ResultList } from "./result-list.tsx";
import { SearchFailure } from "./search-failure.tsx";
import { Searching } from "./searching.tsx";
import { Suggestion } from "./suggestion.tsx";
import { useAnswer } from "./use-answer.ts";
import { useSettled } from "./use-settled.ts";

export const warmUp = (game: GameRef, language: Language): Promise<unknown> => typingSearcher.prepare(game, language);

export function searchIn({ ref, pack }: OpenGame, level: string | undefined, query: string): Promise<Results> {
  return typingSearcher.search(ref, pack.language, query, { level });
}

/** Few results leave these in sight, so they wait less than what is surely below the screen. */
const EXTRAS_AFTER_MS = 250;

function Extras({ query }: { query: string }): ReactNode {
  const settled = useSettled(query, EXTRAS_AFTER_MS);
  return useMemo(() => settled && <Slot name="searchExtras" query={settled} />, [settled]);
}

function Answered({ query, results }: { query: string; results: Results }): ReactNode {
  const { key, book, path } = useGame();
  const { hits, terms, doubtful, suggestion } = results;
  const rows = hits.map((hit) => {
    const rule = book.rules.get(hit.id);
    const actions = rule && <Slot name="resultActions" rule={rule} />;
    return { hit, page: path(hit.id), labels: hit.level && <LevelTag level={hit.level.id} />, actions };
  });
  // Who types an abbreviation wants its meaning first; other definitions wait below the rules.
  const isAbbreviated = (term: Term): boolean => term.abbreviations.some((short) => fold(short) === fold(query.trim()));
  return (
    <>
      <FoundTerms terms={terms.filter(isAbbreviated)} />
      <ResultList query={query} scope={key} rows={rows}>
        {hits.length === 0 && <Suggestion page={path()} spelling={suggestion} />}
        <FoundTerms terms={terms.filter((term) => !isAbbreviated(term))} />
      </ResultList>
      <Extras query={query} />
      {doubtful && (
        <Boundary fallback={() => null}>
          <Suspense>
            <OtherGames query={query} hasGuesses={hits.length > 0} />
          </Suspense>
        </Boundary>
      )}
      {hits.length > 0 && <LevelChoice />}
    </>
  );
}

export default function GameResults(): ReactNode {
  const game = useGame();
  const level = useLevel();
  const find = useCallback((query: string) => searchIn(game, level, query), [game, level]);
  const [answer, retry] = useAnswer(find);
  // The page around the results renders more often than they change.
  const answered = useMemo(() => answer?.value && <Answered query={answer.query} results={answer.value} />, [answer]);
  return answered ?? (answer ? <SearchFailure retry={retry} /> : <Searching />);
}
