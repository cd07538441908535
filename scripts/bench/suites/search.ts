/**
 * Search in Node, on the held-out sets only, beside tuned Fuse and tuned MiniSearch on the same rules. The rivals have
 * no snippets, so for a question of fact all three are also scored by whether their first rule holds the answer.
 * Given a folder of games with a `held-out-facts.tsv`, it scores those in place of the bundled ones.
 * Times are over the queries and some nonsense, each asked once after a warm-up on other queries, and ours include snippets.
 */
import { gzipSync } from "node:zlib";
import { compileGames } from "#cli/content/compile-content.ts";
import { loadLemmatiser } from "#cli/dictionary/load-lemmatiser.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import type { CompiledLanguage } from "#core/model/pack.ts";
import { plainText } from "#core/model/passages.ts";
import { buildIndex } from "#core/search/build-index.ts";
import { GameIndex } from "#core/search/game-index.ts";
import type { Results } from "#core/search/results.ts";
import { search } from "#core/search/search.ts";
import { groupBy } from "#core/text/group.ts";
import { type Lemmatiser, NO_DICTIONARY } from "#core/text/lemmatiser.ts";
import { type Measurement, percentile } from "#scripts/bench/measurement.ts";
import { firstScreenOf } from "#scripts/bench/search/first-screen.ts";
import { accuracyOf, type LabelledQuery, readAllQuerySets } from "#scripts/bench/search/query-sets.ts";
import { BUNDLED_QUESTIONS, percentOf, type Question, readQuestions } from "#scripts/bench/search/questions.ts";
import { type Finder, tunedFuse, tunedMiniSearch } from "#scripts/bench/search/rivals.ts";

const NONSENSE = ["qwxz", "asdfghjkl", "pizza hawajska", "zzzz yyyy xxxx", "lorem ipsum dolor sit amet"];
const ON_SCREEN = { bundled: 93, imported: 80 };
const RANK_TARGETS: Record<string, [first: number, topThree: number]> = {
  "book-words": [94, 98],
  "table-talk": [78, 92],
  "table-talk-2": [78, 92],
};

type Games = Map<string, CompiledLanguage[]>;
type Asked = Pick<Question, "game" | "query">;

interface Engine {
  name: string;
  find(asked: Asked): string[];
  times: number[];
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const percent = (name: string, value: number, atLeast?: number): Measurement => ({ name, value, unit: "%", atLeast });

function ofGame<Value>(values: Map<string, Value>, game: string): Value {
  const value = values.get(game);
  if (!value) throw new Error(`A question is about ${game}, and there is no such game.`);
  return value;
}

function ours(games: Games, lemmatiser: Lemmatiser): (asked: Asked) => Results {
  const indexes = new Map(
    [...games].map(([id, languages]) => {
      const { text } = languages[0] as CompiledLanguage;
      return [id, new GameIndex(text, buildIndex(languages, lemmatiser))];
    }),
  );
  return ({ game, query }) => search(ofGame(indexes, game), query);
}

function engineOf(name: string, find: Engine["find"]): Engine {
  const times: number[] = [];
  const timed = (asked: Asked): string[] => {
    const start = performance.now();
    const found = find(asked);
    times.push(performance.now() - start);
    return found;
  };
  return { name, find: timed, times };
}

function rival(name: string, games: Games, open: (languages: CompiledLanguage[]) => Finder): Engine {
  const finders = new Map([...games].map(([id, languages]) => [id, open(languages)]));
  return engineOf(name, ({ game, query }) => ofGame(finders, game)(query));
}

function ranksOf({ name, find }: Engine, set: string, queries: LabelledQuery[], targets: number[] = []): Measurement[] {
  const { first, topThree } = accuracyOf(queries, find);
  return [
    percent(`${name}, ${set}: right rule first, of ${queries.length}`, first, targets[0]),
    percent(`${name}, ${set}: in the top three`, topThree, targets[1]),
  ];
}

/** A pattern is written for a snippet, so a row's cells are set side by side as they are there. */
function withAnsweringRules(games: Games, facts: Question[]): LabelledQuery[] {
  return facts.map(({ game, query, answer }) => {
    const rules = ofGame(games, game)[0]?.text.rules ?? [];
    const answering = rules.filter(({ title, body }) =>
      answer?.test(`${title} ${plainText(body)}`.replace(/ \| |\n/g, " ")),
    );
    return { game, query, kind: "question", answers: answering.map(({ id }) => id), set: "facts", heldOut: true };
  });
}

export async function measure(folder?: string): Promise<Measurement[]> {
  const lemmatiser = await loadLemmatiser();
  const compiled = await compileGames(folder ?? BUNDLED_CONTENT);
  const isOwn = ({ text }: CompiledLanguage): number => Number(text.language === text.game.language);
  const games: Games = new Map(
    compiled.map(({ id, languages }) => [id, languages.toSorted((one, other) => isOwn(other) - isOwn(one))]),
  );
  const ask = ours(games, lemmatiser);
  const idsBy = (own: typeof ask) => (asked: Asked) => own(asked).hits.map(({ id }) => id);
  const own = engineOf("Ours", idsBy(ask));
  const fuse = rival("Tuned Fuse", games, tunedFuse);
  const engines = [own, rival("Tuned MiniSearch", games, tunedMiniSearch), fuse];

  const facts = await readQuestions(folder ?? BUNDLED_QUESTIONS, "held-out-facts.tsv");
  const isOnScreen = (fact: Question): boolean => firstScreenOf(ask(fact)).some((text) => fact.answer?.test(text));
  const ofFacts = [
    percent(
      `Answer on the first screen, of ${facts.length}`,
      percentOf(facts, isOnScreen),
      ON_SCREEN[folder ? "imported" : "bundled"],
    ),
    percent(
      "The same questions: first result shown as partial",
      percentOf(facts, (fact) => ask(fact).hits[0]?.lacks),
    ),
    ...engines.flatMap((engine) => ranksOf(engine, "facts", withAnsweringRules(games, facts))),
  ];
  if (folder) return ofFacts;

  const outside = (await readQuestions(BUNDLED_QUESTIONS, "held-out-outside.tsv")).map(ask);
  const hasNoAnswer = ({ hits: [first] }: Results): boolean => !first || first.lacks !== undefined;
  const all = await readAllQuerySets();
  const sets = [
    ...groupBy(
      all.filter(({ heldOut }) => heldOut),
      ({ set }) => set,
    ),
  ];
  for (const { find, times } of engines) {
    for (const query of all.filter(({ heldOut }, place) => !heldOut && place % 8 === 1)) find(query);
    times.length = 0;
    for (const game of games.keys()) for (const query of NONSENSE) find({ game, query });
  }
  const bare = engineOf("Ours without the dictionary", idsBy(ours(games, NO_DICTIONARY)));
  const ranks = sets.flatMap(([set, queries]) =>
    [...engines, bare].flatMap((engine) => ranksOf(engine, set, queries, engine === own ? RANK_TARGETS[set] : [])),
  );
  const indexes = compiled.map(({ languages }) => buildIndex(languages, lemmatiser));
  const bytes = indexes.reduce((sum, index) => sum + gzipSync(JSON.stringify(index)).length, 0);
  return [
    ...ofFacts,
    percent(
      `Outside the documents: warned beyond the scope line, of ${outside.length}`,
      percentOf(outside, (results) => hasNoAnswer(results) || results.missing.length + results.readAs.length > 0),
    ),
    percent("Outside the documents: no result, or the first is partial", percentOf(outside, hasNoAnswer)),
    ...ranks,
    ...engines.flatMap(({ name, times }) => [
      { name: `${name}: query time, mean`, value: mean(times), unit: "ms" },
      { name: `${name}: query time, p95`, value: percentile(times, 0.95), unit: "ms" },
    ]),
    {
      name: "Our query time as a share of Fuse's",
      value: (100 * mean(own.times)) / mean(fuse.times),
      unit: "%",
      atMost: 20,
    },
    { name: `All ${indexes.length} indexes, gzip`, value: bytes / 1000, unit: "kB", atMost: 330 },
  ];
}
