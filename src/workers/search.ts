import { GameIndex } from "#core/search/game-index.ts";
import type { Results, SearchOptions } from "#core/search/results.ts";
import { search } from "#core/search/search.ts";
import { serveJobs } from "./serve-jobs.ts";

const games = new Map<string, GameIndex>();

/** `pack` names one game in one language. */
const SEARCH_JOBS = {
  /** The two files come as text, so that the page never parses them. */
  open({ pack, text, index }: { pack: string; text: string; index: string }): void {
    games.set(pack, new GameIndex(JSON.parse(text), JSON.parse(index)));
  },
  search({ pack, query, options }: { pack: string; query: string; options: SearchOptions }): Results {
    const game = games.get(pack);
    if (!game) throw new Error(`${pack} is not open`);
    return search(game, query, options);
  },
};

export type SearchJobs = typeof SEARCH_JOBS;

serveJobs(SEARCH_JOBS);
