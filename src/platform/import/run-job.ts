import type { ImportProgress } from "#core/model/draft.ts";
import { type JobInput, type JobResult, type RunOptions, WorkerClient } from "#platform/worker-client.ts";
import type { ImportJobs } from "#workers/import/jobs.ts";

export type { ChunkPreview, PreviewRequest } from "#workers/import/jobs.ts";
export type { ReadRequest } from "#workers/import/read.ts";

export type JobOptions = RunOptions<ImportProgress>;

export type ImportWorker = WorkerClient<ImportJobs, ImportProgress>;

/** A worker for a run of small jobs. It starts with the first, and its owner stops it. */
export function importWorker(): ImportWorker {
  return new WorkerClient(
    () => new Worker(new URL("../../workers/import/main.ts", import.meta.url), { type: "module" }),
  );
}

/**
 * Runs one job of the import worker, or rejects with a `JobError`. Each job has a worker of its own, so that cancelling
 * it stops no other, and so that the memory which a PDF or the dictionary took is given back when it ends.
 */
export function runJob<Name extends keyof ImportJobs>(
  job: Name,
  input: JobInput<ImportJobs[Name]>,
  options?: JobOptions,
): Promise<JobResult<ImportJobs[Name]>> {
  const client = importWorker();
  return client.run(job, input, options).finally(() => client.stop());
}
