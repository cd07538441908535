import { GameIndex } from "#core/search/game-index.ts";
import type { Reply, Request } from "#core/search/messages.ts";
import type { Results } from "#core/search/results.ts";
import { search } from "#core/search/search.ts";

const games = new Map<string, GameIndex>();

const REHEARSALS = 24;

/** Code that has not run yet is several times slower, so the game's own titles are searched, one between real queries. */
function rehearse(game: GameIndex, left: number): void {
  const { rules } = game.text;
  const title = rules[Math.floor((rules.length * (left - 1)) / REHEARSALS)]?.title ?? "";
  search(game, title.slice(0, left));
  if (left > 1) setTimeout(rehearse, 0, game, left - 1);
}

function perform(request: Request): Results | undefined {
  if (request.type === "open") {
    const opened = new GameIndex(JSON.parse(request.text), JSON.parse(request.index));
    if (games.size === 0) setTimeout(rehearse, 0, opened, REHEARSALS);
    games.set(request.pack, opened);
    return undefined;
  }
  const game = games.get(request.pack);
  if (!game) throw new Error(`${request.pack} is not open`);
  return search(game, request.query, request.options);
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  const reply: Reply = { id: request.id };
  try {
    reply.results = perform(request);
  } catch (error) {
    reply.error = String(error);
  }
  postMessage(reply);
});
