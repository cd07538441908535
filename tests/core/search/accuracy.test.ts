import { expect, it } from "vitest";
import { loadLemmatiser } from "#cli/dictionary/load-lemmatiser.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { GameIndex } from "#core/search/game-index.ts";
import { search } from "#core/search/search.ts";
import { accuracyOf, readAllQuerySets } from "#scripts/bench/search/query-sets.ts";
import { BUNDLED_IDS, compiledGame } from "#tests/content/compiled.ts";

const lemmatiser = await loadLemmatiser();
const games = new Map(
  (await Promise.all(BUNDLED_IDS.map(compiledGame))).map(({ source, languages }) => [
    source.id,
    new GameIndex(languages[0].text, buildIndex(languages, lemmatiser)),
  ]),
);

it("answers the model-labelled queries about the bundled games", async () => {
  const { first, topThree } = accuracyOf(await readAllQuerySets(), ({ game, query }) =>
    search(games.get(game), query, { limit: 3 }).hits.map(({ id }) => id),
  );
  expect(first).toBeGreaterThanOrEqual(95);
  expect(topThree).toBeGreaterThanOrEqual(98);
});
