import type { ImportJobFailure } from "./import/failures.ts";

/** What a worker can do, by name. A job takes one cloneable input and a function that reports its progress. */
export type JobTable = Record<string, (input: never, onProgress: (progress: unknown) => void) => unknown>;

/** Why a job gave no result. */
export type JobFailure =
  /** The worker's files could not be fetched: there is no network, and they are not stored yet. */
  | { code: "not-loaded" }
  /** The job threw an error that nobody foresaw, or its worker died. */
  | { code: "crashed"; message: string }
  | ImportJobFailure;

/** A job throws this in its worker, and the page gets one with the same failure. */
export class JobError extends Error {
  readonly failure: JobFailure;

  constructor(failure: JobFailure) {
    super(`A worker's job failed: ${JSON.stringify(failure)}`);
    this.failure = failure;
  }
}

export interface JobRequest {
  id: number;
  job: string;
  input: unknown;
}

/** `id` names the request. Any number of progress reports come before its one result or failure. */
export type JobReply =
  | { id: number; type: "progress"; progress: unknown }
  | { id: number; type: "result"; result: unknown }
  | { id: number; type: "failure"; failure: JobFailure };
