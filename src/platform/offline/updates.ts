import { boot } from "#platform/site.ts";
import type { DownloadFault } from "#site/precache.ts";
import { completeCache } from "./readiness.ts";
import { askServiceWorker, findRegistration, register, waitForInstall, waitForState } from "./registration.ts";
import { offline, updateOfflineState } from "./state.ts";

const ANSWER_WITHIN_MS = 10_000;

/** Until the server has been asked, a worker of another version than the page's may be the older of the two. */
let hasChecked = false;
let isDiskFull = false;
const installs = new WeakMap<ServiceWorker, Promise<void>>();

function failInstall(fault: DownloadFault, isFirst: boolean): void {
  updateOfflineState(isFirst ? { readiness: "failed", fault } : { updateFault: fault });
}

/** The worker may report a full disk before or after the browser reports that the install failed. */
export function noteFullDisk(): void {
  isDiskFull = true;
  const { fault, updateFault } = offline.get();
  updateOfflineState({ fault: fault && "full", updateFault: updateFault && "full" });
}

/** Offers the newest stored version, if it is not the one that this page runs. */
export async function offerNewestVersion(): Promise<void> {
  const registration = await findRegistration();
  if (!registration || registration.installing) return;
  const { waiting, active } = registration;
  const newest = waiting ?? (hasChecked && !offline.get().updateFault ? active : null);
  const report = newest && (await askServiceWorker(newest, "report"));
  if (!report) return;
  const isOther = report.version !== boot().version;
  updateOfflineState({ offered: isOther ? report.version : undefined });
  // After a rollback or a hard reload, the page already runs the waiting version. Otherwise that version may start
  // unasked once all tabs have closed, and must then find its importer in the cache.
  if (waiting) askServiceWorker(waiting, isOther ? "importer" : "take-over");
}

async function watchInstall(worker: ServiceWorker, isFirst: boolean): Promise<void> {
  isDiskFull = false;
  updateOfflineState(isFirst ? { readiness: offline.get().fault ? "failed" : "saving" } : { isUpdating: true });
  const state = await waitForInstall(worker);
  updateOfflineState({ isUpdating: false, updateFault: undefined });
  if (state === "redundant") failInstall(isDiskFull ? "full" : "download", isFirst);
}

/** Follows an install to its end, whichever tab began it. */
async function followInstall({ installing, active }: ServiceWorkerRegistration): Promise<void> {
  if (!installing) return;
  if (!installs.has(installing)) installs.set(installing, watchInstall(installing, !active).then(offerNewestVersion));
  await installs.get(installing);
}

/** Installs the site, or looks for a newer version and stores it. False when the server gave no usable answer. */
export async function checkForUpdate(): Promise<boolean> {
  const known = await findRegistration();
  const follow = (registration?: ServiceWorkerRegistration): Promise<void> | undefined => {
    if (registration) registration.onupdatefound = () => followInstall(registration);
    return registration && followInstall(registration);
  };
  follow(known);
  if (!known?.active && !offline.get().fault) updateOfflineState({ readiness: "saving", report: undefined });
  const request = (known?.active ? known.update().then(() => known) : register()).then((registration) => {
    // The install is followed from here, since the answer may come after the wait below has ended, and a first
    // install that fails at once leaves no registration to be found.
    follow(registration);
    return true;
  });
  const silence = new Promise<boolean>((resolve) => setTimeout(resolve, ANSWER_WITHIN_MS, false));
  const answered = await Promise.race([request.catch(() => false), silence]);
  const registration = await findRegistration();
  if (registration?.installing) await follow(registration);
  else if (!answered && !registration?.active) failInstall("download", true);
  hasChecked = true;
  await offerNewestVersion();
  return answered;
}

/** Reloads this tab alone. The others keep their version, whose files stay in the cache while they are open. */
export async function acceptUpdate(): Promise<void> {
  const waiting = (await findRegistration())?.waiting;
  if (waiting) {
    const fault = (await askServiceWorker(waiting, "take-over"))?.fault;
    if (fault) return updateOfflineState({ offered: undefined, updateFault: fault });
    await waitForState(waiting, "activated");
  }
  location.reload();
}

/** Replaces damaged and missing files of this site. It deletes nothing that works, and never opens the database. */
export async function repairCache(): Promise<void> {
  const active = (await findRegistration())?.active;
  if (active) await askServiceWorker(active, "verify");
  await Promise.all([completeCache(), checkForUpdate()]);
}
