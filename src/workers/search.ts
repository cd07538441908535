import type { DeviceValues } from "#core/records/game-values.ts";
import { GameIndex } from "#core/search/game-index.ts";
import { readSought } from "#core/search/read-sought.ts";
import type { Results, SearchOptions } from "#core/search/results.ts";
import { search } from "#core/search/search.ts";
import type { Sought } from "#core/search/sought.ts";
import { serveJobs } from "./serve-jobs.ts";

const games = new Map<string, GameIndex>();

function opened(pack: string): GameIndex {
  const game = games.get(pack);
  if (!game) throw new Error(`${pack} is not open`);
  return game;
}

/** `pack` names one game in one language. */
const SEARCH_JOBS = {
  /** The two files come as text, so that the page never parses them. */
  open({ pack, text, index }: { pack: string; text: string; index: string }): void {
    games.set(pack, new GameIndex(JSON.parse(text), JSON.parse(index)));
  },
  fill({ pack, game, device }: { pack: string; game: string; device: DeviceValues }): void {
    opened(pack).fill(game, device);
  },
  search({ pack, query, options }: { pack: string; query: string; options: SearchOptions }): Results {
    return search(opened(pack), query, options);
  },
  read({ pack, query }: { pack: string; query: string }): Sought[] {
    return readSought(opened(pack), query);
  },
};

export type SearchJobs = typeof SEARCH_JOBS;

serveJobs(SEARCH_JOBS);
