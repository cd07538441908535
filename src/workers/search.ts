import { GameIndex } from "#core/search/game-index.ts";
import type { Reply, Request } from "#core/search/messages.ts";
import type { Results } from "#core/search/results.ts";
import { search } from "#core/search/search.ts";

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

function perform(request: Request): Results | undefined {
  if (request.type === "open") {
    const opened = new GameIndex(JSON.parse(request.text), JSON.parse(request.index));
    if (request.rehearse) setTimeout(inSlices, 0, rehearse(opened));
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
