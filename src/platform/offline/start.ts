import { boot } from "#platform/site.ts";
import { broadcastChannelName, versionLockName, type WorkerBroadcast } from "#site/precache.ts";
import { watchInstallability } from "./installation.ts";
import { completeCache } from "./readiness.ts";
import { askServiceWorker, findRegistration } from "./registration.ts";
import { offline, updateOfflineState } from "./state.ts";
import { checkForUpdate, noteFullDisk, offerNewestVersion } from "./updates.ts";

/** A server can come back without the device ever having been offline. */
const RETRY_EVERY_MS = 60_000;

/** Verifies and mends the cache, looks for an update, and then clears out what no tab needs. */
export async function refreshOfflineCopy(): Promise<void> {
  await Promise.all([completeCache(), checkForUpdate()]);
  const active = (await findRegistration())?.active;
  // The files of a broken download are kept for the next try, unless it broke because the disk is full.
  if (active && offline.get().updateFault !== "download") await askServiceWorker(active, "sweep");
}

function refreshIfVisible(): void {
  if (!document.hidden) refreshOfflineCopy();
}

/** Some private windows have the interface and refuse its use. */
async function isSupported(): Promise<boolean> {
  if (import.meta.env.DEV) return false;
  return findRegistration().then(
    () => "locks" in navigator,
    () => false,
  );
}

export async function startOffline(): Promise<void> {
  watchInstallability();
  if (!(await isSupported())) return updateOfflineState({ readiness: isSecureContext ? "unsupported" : "insecure" });
  const { base, version } = boot();
  navigator.locks.request(versionLockName(base, version), { mode: "shared" }, () => new Promise(() => undefined));

  new BroadcastChannel(broadcastChannelName(base)).onmessage = ({ data }: MessageEvent<WorkerBroadcast>) => {
    if (data === "no-room") noteFullDisk();
    if (data === "file-missing") completeCache();
  };
  navigator.serviceWorker.addEventListener("controllerchange", () =>
    Promise.all([completeCache(), offerNewestVersion()]),
  );
  document.addEventListener("visibilitychange", refreshIfVisible);
  addEventListener("online", refreshIfVisible);
  setInterval(() => offline.get().fault === "download" && refreshIfVisible(), RETRY_EVERY_MS);
  await refreshOfflineCopy();
}
