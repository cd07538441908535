import { storageName } from "#site/boot.ts";
import {
  type CacheReport,
  type DownloadFault,
  OCR_FOLDER,
  type Tier,
  type TierReport,
  versionLockName,
  type WorkerBroadcast,
} from "#site/precache.ts";
import { CACHE_NAME, cacheKeyOf, downloadTimeout, downloadToCache, FILES, readFromCache, storedKeys } from "./files.ts";
import { type ExtendableEvent, worker } from "./scope.ts";
import { base, channel, isAppAddress, precache } from "./site.ts";

const DOWNLOADS_AT_ONCE = 4;

/** Every worker that stores files shares this lock, so one version never prunes files that another counts on. */
const CACHE_LOCK = storageName(base, "cache");

const downloads = new Map<Tier, { done: Promise<void>; stop: AbortController }>();

// A new worker cannot take over until the old one has finished all of its work.
channel.addEventListener("message", ({ data }: MessageEvent<WorkerBroadcast>) => {
  if (data === "taking-over") for (const { stop } of downloads.values()) stop.abort();
});

export function faultOf(error: unknown): DownloadFault {
  return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "download";
}

async function downloadMissing(tier: Tier, event: ExtendableEvent, stop: AbortSignal): Promise<void> {
  const stored = await storedKeys();
  const queue = precache[tier].filter(({ url }) => !stored.has(cacheKeyOf(url))).values();
  const takeTurns = async (): Promise<void> => {
    for (const file of queue) await downloadToCache(file, event, downloadTimeout(file, stop));
  };
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, takeTurns));
}

/** Stores what a tier lacks. The first failure ends it, and the next try goes on from there. */
export function storeTier(tier: Tier, event: ExtendableEvent): Promise<void> {
  const running = downloads.get(tier);
  if (running) return running.done;
  const stop = new AbortController();
  const done = navigator.locks
    .request(CACHE_LOCK, { mode: "shared" }, () => downloadMissing(tier, event, stop.signal))
    .finally(() => {
      stop.abort();
      downloads.delete(tier);
    });
  downloads.set(tier, { done, stop });
  return done;
}

/** Where OCR has been used, an update brings the importer and the new forms of the stored OCR files along at once. */
export async function keepOcrWorking(event: ExtendableEvent): Promise<void> {
  const nameOf = (url: string): string => url.replace(/\?.*/, "").replace(/.*\//, "");
  const stored = await storedKeys();
  const names = new Set([...stored].filter((key) => key.includes(base + OCR_FOLDER)).map(nameOf));
  if (names.size === 0) return;
  await storeTier("importer", event);
  for (const file of precache.onFirstUse)
    if (names.has(nameOf(file.url)) && !stored.has(cacheKeyOf(file.url)))
      await downloadToCache(file, event, downloadTimeout(file));
}

async function integrityOf(response: Response): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", await response.arrayBuffer());
  return `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`;
}

/** Reads each stored file and deletes only the damaged ones, so running it offline loses nothing that works. */
export async function deleteDamagedFiles(): Promise<void> {
  const cache = await caches.open(CACHE_NAME);
  for (const { url, integrity } of FILES.values()) {
    const response = await readFromCache(url);
    if (response && (await integrityOf(response).catch(() => "")) !== integrity) {
      await cache.delete(cacheKeyOf(url), { ignoreVary: true });
    }
  }
}

/** A tab that holds no lock yet may be of any version. Tabs are counted, as a lock does not reliably name its tab. */
async function isOnlyVersionInUse(): Promise<boolean> {
  const [tabs, { held = [] }] = await Promise.all([
    worker.clients.matchAll({ type: "window", includeUncontrolled: true }),
    navigator.locks.query(),
  ]);
  const ownLock = versionLockName(base, precache.version);
  const current = held.filter(({ name }) => name === ownLock).length;
  const { installing, waiting } = worker.registration;
  return !installing && !waiting && tabs.filter(({ url }) => isAppAddress(new URL(url))).length <= current;
}

/** Deletes other versions' files, unless a tab or an update may still need them. */
export async function pruneCache(): Promise<void> {
  await navigator.locks.request(CACHE_LOCK, { ifAvailable: true }, async (lock) => {
    if (!lock || !(await isOnlyVersionInUse())) return;
    const cache = await caches.open(CACHE_NAME);
    const needed = new Set([...FILES.keys()].map(cacheKeyOf));
    for (const request of await cache.keys()) if (!needed.has(request.url)) await cache.delete(request);
  });
}

export async function reportOnCache(): Promise<CacheReport> {
  const keys = await storedKeys().catch(() => new Set<string>());
  const reportOn = (tier: Tier): TierReport => {
    const stored = precache[tier].filter(({ url }) => keys.has(cacheKeyOf(url)));
    const storedBytes = stored.reduce((sum, { bytes }) => sum + bytes, 0);
    return { files: precache[tier].length, stored: stored.length, storedBytes };
  };
  return { version: precache.version, rules: reportOn("rules"), importer: reportOn("importer") };
}
