import type { Comparison } from "#core/diff/compare-editions.ts";
import type { ComparedRule } from "#core/match/match-rules.ts";
import type { CompareJobs } from "#workers/compare.ts";
import { WorkerClient } from "./worker-client.ts";

/** Matching a thick book takes a phone seconds, and the page must answer meanwhile. */
export function compareInWorker(
  before: ComparedRule[],
  after: ComparedRule[],
  signal: AbortSignal,
): Promise<Comparison> {
  const client = new WorkerClient<CompareJobs>(
    () => new Worker(new URL("../workers/compare.ts", import.meta.url), { type: "module" }),
  );
  return client.run("compare", { before, after }, { signal }).finally(() => client.stop());
}
