import { type ReactNode, useMemo } from "react";
import type { Term } from "#core/model/game.ts";
import type { Results } from "#core/search/results.ts";
import { fold } from "#core/text/fold.ts";
import { typingSearcher } from "#platform/search.ts";
import { type OpenGame, useGame } from "#ui/game-context.ts";
import { LevelChoice } from "#ui/level-choice.tsx";
import { PagePart } from "#ui/page-part.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";
import { Slot } from "#ui/slot.tsx";
import { FoundTerms } from "./found-terms.tsx";
import { OtherGames } from "./other-games.tsx";
import { ResultList } from "./result-list.tsx";
import { passageAddress } from "./result-row.tsx";
import type { RowAction } from "./scopes.tsx";
import { Suggestion } from "./suggestion.tsx";
import type { Findings } from "./use-search.ts";
import { useSettled } from "./use-settled.ts";

/** Notes and tools are searched on the page's own thread, so they wait for a gap in the typing. */
const EXTRAS_AFTER_MS = 250;

function Extras({ query }: { query: string }): ReactNode {
  const settled = useSettled(query, EXTRAS_AFTER_MS);
  return useMemo(() => settled && <Slot name="searchExtras" query={settled} />, [settled]);
}

function GameResults({ query, results, Action }: { query: string; results: Results; Action: RowAction }): ReactNode {
  const { key, book, path } = useGame();
  const { hits, terms, doubtful, suggestion } = results;
  const rows = hits.map((hit) => {
    const rule = book.rules.get(hit.id);
    const actions = rule && <Action rule={rule} />;
    return { hit, page: path(hit.id), labels: hit.level && <LevelTag level={hit.level.id} />, actions };
  });
  // Who types an abbreviation wants its meaning first; other definitions wait below the rules.
  const isAbbreviated = (term: Term): boolean => term.abbreviations.some((short) => fold(short) === fold(query.trim()));
  return (
    <>
      <FoundTerms terms={terms.filter(isAbbreviated)} />
      <ResultList query={query} scope={key} rows={rows} />
      {hits.length === 0 && <Suggestion page={path()} spelling={suggestion} />}
      <FoundTerms terms={terms.filter((term) => !isAbbreviated(term))} />
      <Extras query={query} />
      {doubtful && (
        <PagePart>
          <OtherGames query={query} hasGuesses={hits.length > 0} />
        </PagePart>
      )}
      {hits.length > 0 && <LevelChoice />}
    </>
  );
}

export function warmUpGame({ ref, pack }: OpenGame): Promise<unknown> {
  return typingSearcher.prepare(ref, pack.language);
}

export async function findInGame(
  game: OpenGame,
  query: string,
  level: string | undefined,
  Action: RowAction,
): Promise<Findings> {
  const { language } = game.pack;
  const results = await typingSearcher.search(game.ref, language, query, { level });
  const [best] = results.hits;
  return {
    view: <GameResults key={language} query={query} results={results} Action={Action} />,
    best: best && passageAddress(game.path(best.id), best),
  };
}
