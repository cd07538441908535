import type { BookCopy, DrawnPage } from "#workers/import/book.ts";
import { importWorker } from "./run-job.ts";

export type { BookCopy, DrawnPage };

const PAGES_KEPT = 8;

/** A player's copy of a document, open in a worker of its own that draws its pages. */
export class OpenBook {
  readonly #copy: BookCopy;
  readonly #worker = importWorker();
  readonly #drawn = new Map<number, DrawnPage>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(copy: BookCopy) {
    this.#copy = copy;
  }

  /** Pages are drawn one at a time, so those that were leafed past meanwhile, and aborted, are never drawn. */
  page(page: number, signal: AbortSignal): Promise<DrawnPage> {
    const drawing = this.#queue.then(async () => {
      signal.throwIfAborted();
      const drawn = this.#drawn.get(page) ?? (await this.#worker.run("drawPage", { ...this.#copy, page }));
      this.#drawn.delete(page);
      this.#drawn.set(page, drawn);
      for (const old of [...this.#drawn.keys()].slice(0, -PAGES_KEPT)) this.#drawn.delete(old);
      return drawn;
    });
    this.#queue = drawing.catch(() => undefined);
    return drawing;
  }

  /** Gives the worker's memory back. The next page starts it again. */
  close(): void {
    this.#worker.stop();
  }
}
