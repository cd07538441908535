import "#i18n/search-results-texts.ts";
import { memo, type ReactNode } from "react";
import type { Term } from "#core/model/game.ts";
import type { Results } from "#core/search/results.ts";
import { fold } from "#core/text/fold.ts";
import { typingSearcher } from "#platform/search.ts";
import { type OpenGame, useGame } from "#ui/game-context.ts";
import { LevelChoice } from "#ui/level-choice.tsx";
import { PagePart } from "#ui/page-part.tsx";
import { LevelTag } from "#ui/rule/labels.tsx";
import { Extras } from "./extras.tsx";
import { FoundTerms } from "./found-terms.tsx";
import { NamedGames, OtherGames } from "./other-games.tsx";
import { ResultList } from "./result-list.tsx";
import { passageAddress } from "./result-row.tsx";
import { GameScopeLine, UnmetWords } from "./scope-line.tsx";
import type { RowAction } from "./scopes.tsx";
import { Suggestion } from "./suggestion.tsx";
import type { Findings } from "./use-search.ts";

/** No key changes it. */
const Scope = memo(GameScopeLine);

function GameResults({ query, results, Action }: { query: string; results: Results; Action: RowAction }): ReactNode {
  const { key, pack, book, path } = useGame();
  const { hits, terms, missing, readAs, doubtful, suggestion } = results;
  const rows = hits.map((hit) => {
    const rule = book.rules.get(hit.id);
    const actions = rule && <Action rule={rule} />;
    const labels =
      hit.level && [hit, ...(hit.twins ?? [])].map(({ id, level }) => <LevelTag key={id} level={level?.id} />);
    return { hit, game: key, page: path(hit.id), labels, actions };
  });
  // Who types an abbreviation wants its meaning first; other definitions wait below the rules.
  const isAbbreviated = (term: Term): boolean => term.abbreviations.some((short) => fold(short) === fold(query.trim()));
  return (
    <>
      <PagePart>
        <NamedGames query={query} />
      </PagePart>
      <Scope game={pack.game} />
      <UnmetWords missing={missing} readAs={readAs} />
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
