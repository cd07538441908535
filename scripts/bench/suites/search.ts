/**
 * Search in Node, beside tuned Fuse and tuned MiniSearch on the same rules. Accuracy is over the model-labelled sets
 * in tests/fixtures/queries, some of which ours was tuned on. Fuse is slow, so all three are compared on every fourth
 * query. Times are over those and some nonsense, each asked once after a warm-up on other queries, and
 * ours include snippets.
 */
import { gzipSync } from "node:zlib";
import { compileGames } from "#cli/content/compile-content.ts";
import { loadLemmatiser } from "#cli/dictionary/load-lemmatiser.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { assemblePacks } from "#core/compiler/assemble-packs.ts";
import type { CompiledLanguage } from "#core/model/pack.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { GameIndex } from "#core/search/game-index.ts";
import { search } from "#core/search/search.ts";
import { type Lemmatiser, NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { type Measurement, percentile } from "#scripts/bench/measurement.ts";
import { accuracyOf, type LabelledQuery, readAllQuerySets } from "#scripts/bench/search/query-sets.ts";
import { type Finder, tunedFuse, tunedMiniSearch } from "#scripts/bench/search/rivals.ts";

const NONSENSE = ["qwxz", "asdfghjkl", "pizza hawajska", "zzzz yyyy xxxx", "lorem ipsum dolor sit amet"];

function ours(lemmatiser: Lemmatiser): (languages: CompiledLanguage[]) => Finder {
  return (languages) => {
    const { text } = languages[0] as CompiledLanguage;
    const game = new GameIndex(text, buildIndex(languages, text.language, lemmatiser));
    return (query) => search(game, query).hits.map(({ id }) => id);
  };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export async function measure(): Promise<Measurement[]> {
  const [games, lemmatiser, all] = [
    await compileGames(BUNDLED_CONTENT),
    await loadLemmatiser(),
    await readAllQuerySets(),
  ];

  const warmUp = all.filter((_, place) => place % 8 === 1);

  function trial(name: string, open: (languages: CompiledLanguage[]) => Finder, queries: LabelledQuery[]) {
    const finders = new Map(games.map(({ id, languages }) => [id, open(languages)]));
    for (const { game, query } of warmUp) finders.get(game)?.(query);
    const times: number[] = [];
    const find = ({ game, query }: { game: string; query: string }): string[] => {
      const start = performance.now();
      const found = finders.get(game)?.(query) ?? [];
      times.push(performance.now() - start);
      return found;
    };
    const { first, topThree } = accuracyOf(queries, find);
    for (const { id } of games) for (const query of NONSENSE) find({ game: id, query });
    const accuracy: [Measurement, Measurement] = [
      { name: `${name}: right rule first, of ${queries.length}`, value: first, unit: "%" },
      { name: `${name}: in the top three`, value: topThree, unit: "%" },
    ];
    const speed: Measurement[] = [
      { name: `${name}: query time, mean`, value: mean(times), unit: "ms" },
      { name: `${name}: query time, p95`, value: percentile(times, 0.95), unit: "ms" },
    ];
    return { accuracy, measurements: [...accuracy, ...speed], time: mean(times) };
  }

  const [first, topThree] = trial("Ours", ours(lemmatiser), all).accuracy;
  const sample = all.filter((_, place) => place % 4 === 0);
  const own = trial("Ours", ours(lemmatiser), sample);
  const fuse = trial("Tuned Fuse", tunedFuse, sample);
  const indexes = games.flatMap(({ languages }) => assemblePacks(languages, lemmatiser));
  const bytes = indexes.reduce((sum, { index }) => sum + gzipSync(JSON.stringify(index)).length, 0);
  return [
    { ...first, atLeast: 88 },
    { ...topThree, atLeast: 96 },
    ...trial(
      "Ours on held-out queries",
      ours(lemmatiser),
      all.filter(({ heldOut }) => heldOut),
    ).accuracy,
    ...trial("Ours without the dictionary", ours(NO_DICTIONARY), all).accuracy,
    ...own.measurements,
    ...fuse.measurements,
    ...trial("Tuned MiniSearch", tunedMiniSearch, sample).measurements,
    { name: "Our query time as a share of Fuse's", value: (100 * own.time) / fuse.time, unit: "%", atMost: 20 },
    { name: `All ${indexes.length} indexes, gzip`, value: bytes / 1000, unit: "kB", atMost: 330 },
  ];
}
