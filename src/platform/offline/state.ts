import { createStore } from "#platform/store.ts";
import { type CacheReport, type DownloadFault, isComplete } from "#site/precache.ts";

export type Readiness = "checking" | "saving" | "ready" | "failed" | "insecure" | "unsupported";

export interface OfflineState {
  readiness: Readiness;
  /** Why the rules could not be stored. */
  fault?: DownloadFault;
  /** The cache as the site's active worker last saw it. */
  report?: CacheReport;
  importerFault?: DownloadFault;
  /** Another version than this page's, stored whole and ready to run. */
  offered?: string;
  isUpdating?: boolean;
  updateFault?: DownloadFault;
}

export const offline = createStore<OfflineState>({ readiness: "checking" });

export function updateOfflineState(changes: Partial<OfflineState>): void {
  offline.set({ ...offline.get(), ...changes });
  const { readiness, report } = offline.get();
  const importer = report && isComplete(report.importer) ? "ready" : "missing";
  Object.assign(document.documentElement.dataset, { offline: readiness, importer });
}
