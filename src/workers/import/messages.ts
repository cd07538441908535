import type { ImportFailure, ImportProgress } from "#core/model/draft.ts";
import type { Problem } from "#core/model/source.ts";

/** Why a job gave no result. */
export type JobFailure =
  | ImportFailure
  /** A folder, or a file that has gone since it was picked. */
  | { code: "unreadable-file" }
  | { code: "damaged-zip" }
  | { code: "zip-too-large"; files: number; limit: number }
  | { code: "zip-without-game" }
  | { code: "zip-with-games" }
  /** The compiler refuses the game's files. */
  | { code: "problems"; problems: Problem[] }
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
