import type { ImportProgress } from "#core/model/draft.ts";
import type { Jobs } from "#workers/import/jobs.ts";
import { JobError, type Reply } from "#workers/import/messages.ts";

export { JobError, type JobFailure } from "#workers/import/messages.ts";
export type { ReadRequest } from "#workers/import/read.ts";

type Result<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

export interface JobOptions {
  /** Ends the job at once, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: ImportProgress): void;
}

/**
 * Runs one job of the import worker, or rejects with a `JobError`. Each job has a worker of its own: ending the worker
 * is the only way to stop a long computation, and it gives back the memory that a PDF or the dictionary took.
 */
export async function runJob<Name extends keyof Jobs>(
  job: Name,
  input: Parameters<Jobs[Name]>[0],
  { signal, onProgress }: JobOptions = {},
): Promise<Result<Name>> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL("../../workers/import/main.ts", import.meta.url), { type: "module" });
  try {
    return await new Promise<Result<Name>>((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(signal.reason));
      worker.onerror = ({ message }) =>
        reject(new JobError(message ? { code: "crashed", message } : { code: "not-loaded" }));
      // pdf.js posts a greeting of its own, which has none of these types.
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.type === "progress") onProgress?.(data.progress);
        else if (data.type === "result") resolve(data.result as Result<Name>);
        else if (data.type === "failure") reject(new JobError(data.failure));
      };
      worker.postMessage({ job, input });
    });
  } finally {
    worker.terminate();
  }
}
