import { GameIndex } from "#core/search/game-index.ts";
import type { Results, SearchOptions } from "#core/search/results.ts";
import { search } from "#core/search/search.ts";
import { serveJobs } from "./serve-jobs.ts";

const games = new Map<string, GameIndex>();

const REHEARSALS = 24;
const SLICE_MS = 4;

/** Code that has not run yet is several times slower, so some of the game's own titles are searched for, half misspelt. */
function* rehearse(game: GameIndex): Generator<void> {
  const { rules } = game.text;
  for (let round = 0; round < REHEARSALS; round++) {
    const title = rules[Math.floor((rules.length * round) / REHEARSALS)]?.title ?? "";
    const typed = title.slice(0, REHEARSALS - round);
    yield void search(game, round % 2 ? typed : typed.replace(/(\S\S)\S(\S)/g, "$1$2"));
  }
  yield* game.prepare();
}

/** Real queries get their turn between the slices. */
function inSlices(steps: Generator<void>): void {
  const end = performance.now() + SLICE_MS;
  while (performance.now() < end) if (steps.next().done) return;
  setTimeout(inSlices, 0, steps);
}

/** `pack` names one game in one language. */
const SEARCH_JOBS = {
  /** The two files come as text, so that the page never parses them. */
  open(request: { pack: string; text: string; index: string; rehearse: boolean }): void {
    const opened = new GameIndex(JSON.parse(request.text), JSON.parse(request.index));
    if (request.rehearse) setTimeout(inSlices, 0, rehearse(opened));
    games.set(request.pack, opened);
  },
  search({ pack, query, options }: { pack: string; query: string; options: SearchOptions }): Results {
    const game = games.get(pack);
    if (!game) throw new Error(`${pack} is not open`);
    return search(game, query, options);
  },
};

export type SearchJobs = typeof SEARCH_JOBS;

serveJobs(SEARCH_JOBS);
