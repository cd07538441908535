import { type CacheReport, isComplete } from "#site/precache.ts";
import { ask, findRegistration } from "./registration.ts";
import { change, offline } from "./state.ts";

/** Only ever from a fresh look into the cache. A failure stays on show until a later try has ended. */
function publish(report: CacheReport | undefined): void {
  if (!report) return;
  const fault = isComplete(report.rules) ? undefined : (report.fault ?? offline.get().fault);
  change({ report, fault, readiness: isComplete(report.rules) ? "ready" : fault ? "failed" : "saving" });
}

/** Checks the cache against the active version's list, and has whatever is missing stored: the rules first. */
export async function tendCache(): Promise<void> {
  const worker = (await findRegistration())?.active;
  if (!worker) return;
  let report = await ask(worker, "report");
  publish(report);
  if (report && !isComplete(report.rules)) {
    report = await ask(worker, "rules");
    publish(report);
  }
  if (report && isComplete(report.rules) && !isComplete(report.importer)) {
    report = await ask(worker, "importer");
    publish(report);
  }
  change({ importerFault: report?.fault });
}
