import { useEffect, useRef, useState } from "react";
import type { ImportProgress } from "#core/model/draft.ts";
import { StorageError, type StorageFault } from "#platform/database.ts";
import type { JobOptions } from "#platform/import/run-job.ts";
import { JobError, type JobFailure } from "#platform/worker-client.ts";

export type TaskFailure =
  | JobFailure
  | { code: "storage"; fault: StorageFault }
  | { code: "not-a-document" | "no-match" }
  | { code: "other-book"; pages: number; wanted: number };

/** Work that takes a while and can fail or be cancelled. */
export interface Task {
  running: boolean;
  progress?: ImportProgress;
  failure?: TaskFailure;
  /** Cancels any earlier work. `work` throws a failure or returns one. */
  run(work: (options: JobOptions) => Promise<TaskFailure | undefined>): void;
  cancel(): void;
}

export function failureOf(error: unknown): TaskFailure {
  if (error instanceof JobError) return error.failure;
  if (error instanceof StorageError) return { code: "storage", fault: error.fault };
  return { code: "crashed", message: String(error) };
}

/** The work ends when the component that started it leaves the page. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run" | "cancel">>({ running: false });
  const controller = useRef<AbortController>(undefined);
  useEffect(() => () => controller.current?.abort(), []);
  return {
    ...state,
    async run(work: Parameters<Task["run"]>[0]): Promise<void> {
      controller.current?.abort();
      controller.current = new AbortController();
      const { signal } = controller.current;
      const onProgress = (progress: ImportProgress): void => setState({ running: true, progress });
      setState({ running: true });
      const failure = await work({ signal, onProgress }).catch(failureOf);
      if (!signal.aborted) setState({ running: false, failure });
    },
    cancel(): void {
      controller.current?.abort();
      setState({ running: false });
    },
  };
}
