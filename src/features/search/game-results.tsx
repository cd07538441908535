import { memo, type ReactNode, Suspense, useCallback, useMemo } from "react";
import type { Term } from "#core/model/game.ts";
import type { Results } from "#core/search/results.ts";
import { fold } from "#core/text/fold.ts";
import { searchGame } from "#platform/search.ts";
import { Boundary } from "#ui/boundary.tsx";
import { useGame, useLevel } from "#ui/game-context.ts";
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

export { prepareSearch as warmUp } from "#platform/search.ts";

const Extras = memo(({ query }: { query: string }): ReactNode => <Slot name="searchExtras" query={query} />);

function Answered({ query, results }: { query: string; results: Results }): ReactNode {
  const { key, book, path } = useGame();
  const { hits, terms, doubtful, suggestion } = results;
  const rows = hits.map((hit) => {
    const rule = book.rules.get(hit.id);
    const actions = rule && <Slot name="resultActions" rule={rule} />;
    return { hit, page: path(hit.id), labels: <LevelTag level={hit.level?.id} />, actions };
  });
  // Who types an abbreviation wants its meaning first; other definitions wait below the rules.
  const isAbbreviated = (term: Term): boolean => term.abbreviations.some((short) => fold(short) === fold(query.trim()));
  return (
    <>
      <FoundTerms terms={terms.filter(isAbbreviated)} />
      <ResultList query={query} scope={key} rows={rows} />
      {hits.length === 0 && <Suggestion page={path()} spelling={suggestion} />}
      <FoundTerms terms={terms.filter((term) => !isAbbreviated(term))} />
      <Extras query={useSettled(query)} />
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
  const { ref, pack } = useGame();
  const level = useLevel();
  const find = useCallback((query: string) => searchGame(ref, pack.language, query, { level }), [ref, pack, level]);
  const [answer, retry] = useAnswer(find);
  // The page around the results renders more often than they change.
  const answered = useMemo(() => answer?.value && <Answered query={answer.query} results={answer.value} />, [answer]);
  return answered ?? (answer ? <SearchFailure retry={retry} /> : <Searching />);
}
