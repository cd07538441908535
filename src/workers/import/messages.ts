import type { ImportFailure, ImportProgress } from "#core/model/draft.ts";

/** Why a job gave no result. */
export type JobFailure =
  | ImportFailure
  /** The worker's files could not be fetched: there is no network, and they are not stored yet. */
  | { code: "not-loaded" }
  | { code: "crashed"; message: string };

export type Reply =
  | { type: "progress"; progress: ImportProgress }
  | { type: "result"; result: unknown }
  | { type: "failure"; failure: JobFailure };

export class JobError extends Error {
  readonly failure: JobFailure;

  constructor(failure: JobFailure) {
    super(`Import failed: ${JSON.stringify(failure)}`);
    this.failure = failure;
  }
}
