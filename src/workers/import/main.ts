import { ImportError } from "#core/importer/import-error.ts";
import type { ImportProgress } from "#core/model/draft.ts";
import { JOBS, type Jobs } from "./jobs.ts";
import { JobError, type JobFailure, type Reply } from "./messages.ts";

type Job = (input: unknown, onProgress: (progress: ImportProgress) => void) => unknown;

function reply(message: Reply): void {
  postMessage(message);
}

function failureOf(error: unknown): JobFailure {
  if (error instanceof ImportError || error instanceof JobError) return error.failure;
  return { code: "crashed", message: String(error) };
}

async function run({ data }: MessageEvent<{ job: keyof Jobs; input: unknown }>): Promise<void> {
  try {
    const result = await (JOBS[data.job] as Job)(data.input, (progress) => reply({ type: "progress", progress }));
    reply({ type: "result", result });
  } catch (error) {
    reply({ type: "failure", failure: failureOf(error) });
  }
}

addEventListener("message", run, { once: true });
