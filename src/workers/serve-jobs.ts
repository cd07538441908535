import { JobError, type JobFailure, type JobReply, type JobRequest, type JobTable } from "./messages.ts";

function reply(message: JobReply): void {
  postMessage(message);
}

/**
 * Makes this worker answer the page's `WorkerClient`. `failureOf` names the failure behind an error that the worker's
 * own libraries throw; an error that it does not know is reported as a crash.
 */
export function serveJobs(jobs: JobTable, failureOf?: (error: unknown) => JobFailure | undefined): void {
  addEventListener("message", async ({ data: { id, job, input } }: MessageEvent<JobRequest>) => {
    try {
      const work = jobs[job];
      if (!work) throw new Error(`There is no job "${job}"`);
      const result = await work(input as never, (progress) => reply({ id, type: "progress", progress }));
      reply({ id, type: "result", result });
    } catch (error) {
      const known = error instanceof JobError ? error.failure : failureOf?.(error);
      reply({ id, type: "failure", failure: known ?? { code: "crashed", message: String(error) } });
    }
  });
}
