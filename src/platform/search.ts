import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import type { Results, SearchOptions } from "#core/search/results.ts";
import type { Sought } from "#core/search/sought.ts";
import type { SearchJobs } from "#workers/search.ts";
import { onStoreChange } from "./database.ts";
import { isFromDevice, readPackPart } from "./packs.ts";
import { storedEvents } from "./stored-events.ts";
import { storedValues } from "./stored-values.ts";
import { WorkerClient } from "./worker-client.ts";

/** A search worker, started on first use, and the games that are open in it. */
export class Searcher {
  readonly #opened = new Map<string, Promise<unknown>>();
  /** The open games that the worker has filled with the values and events as they now are. */
  readonly #filled = new Set<string>();
  readonly #forgetValues = (): void => this.#filled.clear();
  readonly #worker = new WorkerClient<SearchJobs>(
    () => new Worker(new URL("../workers/search.ts", import.meta.url), { type: "module" }),
    () => this.#opened.clear(),
  );

  constructor() {
    onStoreChange("packs", () => {
      for (const pack of this.#opened.keys()) if (isFromDevice(pack)) this.#opened.delete(pack);
    });
  }

  async #open(pack: string, game: GameRef, language: Language): Promise<void> {
    this.#worker.start();
    const [text, index] = await Promise.all([
      readPackPart(game, language, "text"),
      readPackPart(game, language, "index"),
    ]);
    if (!text || !index) throw new Error(`There is no game ${pack}`);
    await this.#worker.run("open", { pack, text, index });
    this.#filled.delete(pack);
  }

  async #fill(pack: string, game: string): Promise<void> {
    if (this.#filled.has(pack)) return;
    for (const store of [storedValues, storedEvents]) store.subscribe(this.#forgetValues);
    this.#filled.add(pack);
    await this.#worker.run("fill", { pack, game, device: { values: storedValues.get(), events: storedEvents.get() } });
  }

  /** Loads a game into the worker, once, and gives its name there. After a failure it tries again. */
  async prepare(game: GameRef, language: Language): Promise<string> {
    const pack = `${language}/${gameKey(game)}`;
    const opening = this.#opened.get(pack) ?? this.#open(pack, game, language);
    this.#opened.set(pack, opening);
    opening.catch(() => this.#opened.get(pack) === opening && this.#opened.delete(pack));
    await opening;
    return pack;
  }

  async search(game: GameRef, language: Language, query: string, options: SearchOptions): Promise<Results> {
    const pack = await this.prepare(game, language);
    await this.#fill(pack, gameKey(game));
    return this.#worker.run("search", { pack, query, options });
  }

  /** How the game reads a query's words, for matching texts that are not in its index. */
  async read(game: GameRef, language: Language, query: string): Promise<Sought[]> {
    return this.#worker.run("read", { pack: await this.prepare(game, language), query });
  }
}

export const typingSearcher = new Searcher();

/** Opening a game holds its worker up for many keys' time, so a look at the other games has a worker of its own. */
export const backgroundSearcher = new Searcher();
