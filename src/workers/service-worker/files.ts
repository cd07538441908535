import { PrecacheController } from "workbox-precaching";
import { storageName } from "#site/boot.ts";
import { type PrecacheFile, TIERS } from "#site/precache.ts";
import type { ExtendableEvent } from "./scope.ts";
import { base, precache } from "./site.ts";

/** A download gets this long, and more for each byte, before its connection counts as hanging. */
const BASE_TIMEOUT_MS = 15_000;
const SLOWEST_BYTES_PER_MS = 20;

/** All versions share one cache, keyed by content, so an update downloads only what has changed. */
export const CACHE_NAME = storageName(base, "files");

export const FILES = new Map(
  [...TIERS.flatMap((tier) => precache[tier]), ...precache.onFirstUse].map((file) => [file.url, file]),
);

// Workbox's own install and activate steps go unused: one has no time limit, the other deletes what open tabs need.
const controller = new PrecacheController({ cacheName: CACHE_NAME });
controller.addToCacheList(
  // Chromium keeps a script's compiled code only under its plain address. An asset has its hash in its name anyway.
  [...FILES.values()].map(({ url, integrity }) => ({
    url,
    integrity,
    revision: url.startsWith("assets/") ? null : integrity,
  })),
);

export function cacheKeyOf(url: string): string {
  return controller.getCacheKeyForURL(url) as string;
}

export function readFromCache(url: string): Promise<Response | undefined> {
  return caches.match(cacheKeyOf(url), { cacheName: CACHE_NAME, ignoreVary: true });
}

export async function storedKeys(): Promise<Set<string>> {
  const requests = await (await caches.open(CACHE_NAME)).keys();
  return new Set(requests.map(({ url }) => url));
}

/** A signal that aborts when the file has taken too long, or when `stop` does. */
export function downloadTimeout({ bytes }: PrecacheFile, stop?: AbortSignal): AbortSignal {
  stop?.throwIfAborted();
  // Safari has AbortSignal.any only from 17.4.
  const controller = new AbortController();
  setTimeout(() => controller.abort(), BASE_TIMEOUT_MS + bytes / SLOWEST_BYTES_PER_MS);
  stop?.addEventListener("abort", () => controller.abort());
  return controller.signal;
}

/** Fetches and stores one file. The browser refuses any bytes but the ones that the build wrote. */
export function downloadToCache(
  { url, integrity }: PrecacheFile,
  event: ExtendableEvent,
  signal: AbortSignal,
): Promise<Response> {
  const attempt = (cache: RequestCache): Promise<Response> =>
    controller.strategy.handle({
      event,
      request: new Request(url, { integrity, cache, signal }),
      params: { cacheKey: cacheKeyOf(url), integrity },
    });
  // The HTTP cache spares a first visit a second download, but it may hold an old file or a portal's page.
  return attempt("default").catch(() => attempt("reload"));
}
