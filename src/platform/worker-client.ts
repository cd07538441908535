import { JobError, type JobReply, type JobRequest, type JobTable } from "#workers/messages.ts";

export { JobError, type JobFailure } from "#workers/messages.ts";

export type JobInput<Job extends JobTable[string]> = Parameters<Job>[0];
export type JobResult<Job extends JobTable[string]> = Awaited<ReturnType<Job>>;

export interface RunOptions<Progress> {
  /**
   * Cancels the job, which then rejects with the signal's reason. Ending the worker is the only way to stop a long
   * computation, so any other job in the same worker rejects too.
   */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

interface PendingJob<Progress> {
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress?(progress: Progress): void;
}

/** The page's side of a worker that calls `serveJobs`. The worker starts on first use, and again after it has stopped. */
export class WorkerClient<Jobs extends JobTable, Progress = never> {
  readonly #createWorker: () => Worker;
  readonly #onStop: (() => void) | undefined;
  readonly #pending = new Map<number, PendingJob<Progress>>();
  #worker: Worker | undefined;
  #lastId = 0;

  /** `onStop` tells the owner that whatever the worker held in memory is gone. */
  constructor(createWorker: () => Worker, onStop?: () => void) {
    this.#createWorker = createWorker;
    this.#onStop = onStop;
  }

  /** Lets the worker load while the page is still fetching its first job's input. */
  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = this.#createWorker();
    worker.onmessage = ({ data }: MessageEvent<JobReply>) => this.#receive(data);
    // A script that could not be fetched gives an event with no message.
    worker.onerror = ({ message }) =>
      this.stop(new JobError(message ? { code: "crashed", message } : { code: "not-loaded" }));
    worker.onmessageerror = () => this.stop(new JobError({ code: "crashed", message: "A reply could not be read" }));
    this.#worker = worker;
    return worker;
  }

  /** Ends the worker, and rejects its unfinished jobs with `reason`. */
  stop(reason: unknown = new DOMException("The worker was stopped", "AbortError")): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#onStop?.();
    for (const { reject } of this.#pending.values()) reject(reason);
  }

  /** Gives the job's result, or rejects with a `JobError`. */
  async run<Name extends keyof Jobs & string>(
    job: Name,
    input: JobInput<Jobs[Name]>,
    { signal, onProgress }: RunOptions<Progress> = {},
  ): Promise<JobResult<Jobs[Name]>> {
    signal?.throwIfAborted();
    const id = ++this.#lastId;
    const cancel = (): void => this.stop(signal?.reason);
    signal?.addEventListener("abort", cancel);
    try {
      return (await new Promise((resolve, reject) => {
        this.#pending.set(id, { resolve, reject, onProgress });
        this.start().postMessage({ id, job, input } satisfies JobRequest);
      })) as JobResult<Jobs[Name]>;
    } finally {
      this.#pending.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  #receive(reply: JobReply): void {
    // A library in the worker may post messages of its own, as pdf.js does, and those belong to no job.
    const job = this.#pending.get(reply.id);
    if (reply.type === "progress") job?.onProgress?.(reply.progress as Progress);
    else if (reply.type === "result") job?.resolve(reply.result);
    else if (reply.type === "failure") job?.reject(new JobError(reply.failure));
  }
}
