import { type CacheReport, isComplete } from "#site/precache.ts";
import { askServiceWorker, findRegistration } from "./registration.ts";
import { offline, updateOfflineState } from "./state.ts";

/** Readiness is only ever set from a fresh report on the cache. A failure stays on show until a later try has ended. */
function publish(report: CacheReport | undefined): void {
  if (!report) return;
  const fault = isComplete(report.rules) ? undefined : (report.fault ?? offline.get().fault);
  updateOfflineState({ report, fault, readiness: isComplete(report.rules) ? "ready" : fault ? "failed" : "saving" });
}

/** Checks the cache against the active version's list, and has whatever is missing stored: the rules first. */
export async function completeCache(): Promise<void> {
  const worker = (await findRegistration())?.active;
  if (!worker) return;
  let report = await askServiceWorker(worker, "report");
  publish(report);
  if (report && !isComplete(report.rules)) {
    report = await askServiceWorker(worker, "rules");
    publish(report);
  }
  if (report && isComplete(report.rules) && !isComplete(report.importer)) {
    report = await askServiceWorker(worker, "importer");
    publish(report);
  }
  updateOfflineState({ importerFault: report?.fault });
}
