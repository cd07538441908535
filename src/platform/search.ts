import { type GameRef, gameKey } from "#core/model/addresses.ts";
import type { Language } from "#core/model/language.ts";
import type { Reply, Task } from "#core/search/messages.ts";
import type { Results, SearchOptions } from "#core/search/results.ts";
import { onStoreChange } from "./database.ts";
import { readPackPart } from "./packs.ts";
import { hasFailed, loading } from "./resource.ts";

/** A search worker, started on first use, and the games that are open in it. */
export class Searcher {
  readonly #followsTyping: boolean;
  readonly #waiting = new Map<number, (reply: Reply) => void>();
  readonly #opened = new Map<string, Promise<unknown>>();
  /** Each game's last search, which may have begun on a guess at what a key would type. */
  readonly #latest = new Map<string, { asked: string; results: Promise<Results> }>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor({ followsTyping }: { followsTyping: boolean }) {
    this.#followsTyping = followsTyping;
    onStoreChange("packs", () => {
      for (const pack of this.#opened.keys()) if (pack.includes("/library/")) this.#opened.delete(pack);
    });
  }

  /** Whatever was asked fails, and the next search starts a new worker. */
  #stop(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#opened.clear();
    for (const [id, answer] of this.#waiting) answer({ id, error: "The search worker stopped" });
  }

  #running(): Worker {
    if (!this.#worker) {
      this.#worker = new Worker(new URL("../workers/search.ts", import.meta.url), { type: "module" });
      this.#worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => this.#waiting.get(data.id)?.(data));
      this.#worker.addEventListener("error", () => this.#stop());
    }
    return this.#worker;
  }

  #ask(task: Task): Promise<Results | undefined> {
    return new Promise((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, ({ results, error }) => {
        this.#waiting.delete(id);
        if (error) reject(new Error(error));
        else resolve(results);
      });
      this.#running().postMessage({ ...task, id });
    });
  }

  async #open(pack: string, game: GameRef, language: Language): Promise<void> {
    this.#running();
    this.#latest.delete(pack);
    const rehearse = this.#followsTyping && this.#opened.size === 0;
    const [text, index] = await Promise.all([
      readPackPart(game, language, "text"),
      readPackPart(game, language, "index"),
    ]);
    if (!text || !index) throw new Error(`There is no game ${pack}`);
    await this.#ask({ type: "open", pack, text, index, rehearse });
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
    const asked = JSON.stringify([query, options]);
    const latest = this.#latest.get(pack);
    if (latest?.asked === asked && !hasFailed(latest.results)) return latest.results;
    const results = loading(this.#ask({ type: "search", pack, query, options }) as Promise<Results>);
    this.#latest.set(pack, { asked, results });
    return results;
  }
}

export const typingSearcher = new Searcher({ followsTyping: true });

/** Opening a game holds its worker up for many keys' time, so a look at the other games has a worker of its own. */
export const asideSearcher = new Searcher({ followsTyping: false });
