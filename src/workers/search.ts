import { GameIndex } from "#core/search/game-index.ts";
import type { Reply, Request } from "#core/search/messages.ts";
import type { Results } from "#core/search/results.ts";
import { search } from "#core/search/search.ts";

const games = new Map<string, GameIndex>();

function perform(request: Request): Results | undefined {
  if (request.type === "open") {
    games.set(request.pack, new GameIndex(JSON.parse(request.text), JSON.parse(request.index)));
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
