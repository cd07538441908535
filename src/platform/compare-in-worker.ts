import type { Comparison } from "#core/diff/compare-editions.ts";
import type { RuleText } from "#core/diff/match-rules.ts";

/** Matching a thick book takes a phone seconds, and the page must answer meanwhile. */
export function compareInWorker(before: RuleText[], after: RuleText[]): Promise<Comparison> {
  const worker = new Worker(new URL("../workers/compare.ts", import.meta.url), { type: "module" });
  return new Promise<Comparison>((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = reject;
    worker.postMessage([before, after]);
  }).finally(() => worker.terminate());
}
