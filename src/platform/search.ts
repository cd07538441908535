import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import type { Reply, Task } from "#core/search/messages.ts";
import type { Results, SearchOptions } from "#core/search/results.ts";
import { onStoreChange } from "./database.ts";
import { readPackPart } from "./packs.ts";

let worker: Worker | undefined;
let lastId = 0;
const waiting = new Map<number, (reply: Reply) => void>();
const opened = new Map<string, Promise<unknown>>();

/** Whatever was asked fails, and the next search starts a new worker. */
function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
  opened.clear();
  for (const [id, answer] of waiting) answer({ id, error: "The search worker stopped" });
}

function runningWorker(): Worker {
  if (!worker) {
    worker = new Worker(new URL("../workers/search.ts", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => waiting.get(data.id)?.(data));
    worker.addEventListener("error", stopWorker);
  }
  return worker;
}

function ask(task: Task): Promise<Results | undefined> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    waiting.set(id, ({ results, error }) => {
      waiting.delete(id);
      if (error) reject(new Error(error));
      else resolve(results);
    });
    runningWorker().postMessage({ ...task, id });
  });
}

onStoreChange("packs", () => {
  for (const pack of opened.keys()) if (pack.includes("/library/")) opened.delete(pack);
});

async function open(pack: string, game: GameRef, language: Language): Promise<void> {
  runningWorker();
  const [text, index] = await Promise.all([
    readPackPart(game, language, "text"),
    readPackPart(game, language, "index"),
  ]);
  if (!text || !index) throw new Error(`There is no game ${pack}`);
  await ask({ type: "open", pack, text, index });
}

/** Loads a game into the worker, once, and gives its name there. After a failure it tries again. */
export async function prepareSearch(game: GameRef, language: Language): Promise<string> {
  const pack = `${language}/${gameKey(game)}`;
  const opening = opened.get(pack) ?? open(pack, game, language);
  opened.set(pack, opening);
  opening.catch(() => opened.get(pack) === opening && opened.delete(pack));
  await opening;
  return pack;
}

export async function searchGame(
  game: GameRef,
  language: Language,
  query: string,
  options: SearchOptions,
): Promise<Results> {
  return (await ask({ type: "search", pack: await prepareSearch(game, language), query, options })) as Results;
}
