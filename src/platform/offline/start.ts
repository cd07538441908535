import { boot } from "#platform/site.ts";
import { newsChannelName, versionLockName, type WorkerNews } from "#site/precache.ts";
import { watchInstallability } from "./installation.ts";
import { tendCache } from "./readiness.ts";
import { ask, findRegistration } from "./registration.ts";
import { change, offline } from "./state.ts";
import { checkForUpdate, noteLackOfRoom, reviewOffer } from "./updates.ts";

/** A server can come back without the device ever having been offline. */
const RETRY_EVERY_MS = 60_000;

/** Verifies and mends the cache, looks for an update, and then clears out what no tab needs. */
export async function refresh(): Promise<void> {
  await Promise.all([tendCache(), checkForUpdate()]);
  const active = (await findRegistration())?.active;
  // What a broken download has stored is kept for the next try, unless room is the very thing lacking.
  if (active && offline.get().updateFault !== "download") await ask(active, "sweep");
}

function refreshIfVisible(): void {
  if (!document.hidden) refresh();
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
  if (!(await isSupported())) return change({ readiness: isSecureContext ? "unsupported" : "insecure" });
  const { base, version } = boot();
  navigator.locks.request(versionLockName(base, version), { mode: "shared" }, () => new Promise(() => undefined));

  new BroadcastChannel(newsChannelName(base)).onmessage = ({ data }: MessageEvent<WorkerNews>) => {
    if (data === "no-room") noteLackOfRoom();
    if (data === "file-missing") tendCache();
  };
  navigator.serviceWorker.addEventListener("controllerchange", () => Promise.all([tendCache(), reviewOffer()]));
  document.addEventListener("visibilitychange", refreshIfVisible);
  addEventListener("online", refreshIfVisible);
  setInterval(() => offline.get().fault === "download" && refreshIfVisible(), RETRY_EVERY_MS);
  await refresh();
}
