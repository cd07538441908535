import { SHELL_FILE } from "#site/boot.ts";
import { lastResortHtml } from "#site/last-resort.ts";
import type { PrecacheFile } from "#site/precache.ts";
import { CACHE_NAME, downloadTimeout, downloadToCache, readFromCache } from "./files.ts";
import type { FetchEvent } from "./scope.ts";
import { broadcast, precache } from "./site.ts";
import { storeTier } from "./upkeep.ts";

/** How long a page may take to arrive when the cache cannot answer. */
const PAGE_WITHIN_MS = 4000;

export function lastResortPage(): Response {
  const head = [
    `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">`,
    `<meta name="color-scheme" content="light dark"><title>Rozjemca</title>`,
    "<style>body{max-width:36rem;margin:2rem auto;padding:0 1rem;font:1.1rem/1.5 system-ui,sans-serif}",
    "a{display:block;padding:.6rem 0}</style>",
  ].join("");
  return new Response(`<!doctype html><html lang="pl">${head}<main><h1>Rozjemca</h1>${lastResortHtml()}</main>`, {
    status: 503,
    headers: {
      "Content-Type": "text/html",
      "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
    },
  });
}

async function shellIfItCanStart(): Promise<Response | undefined> {
  const files = await Promise.all(precache.startup.map(readFromCache)).catch(() => [undefined]);
  return files.every(Boolean) ? files[precache.startup.indexOf(SHELL_FILE)] : undefined;
}

/** Answers with the stored shell, without using the network. If that cannot start, the host answers instead. */
export async function answerAddress(event: FetchEvent): Promise<Response> {
  const shell = await shellIfItCanStart();
  if (shell) return shell;
  broadcast("file-missing");
  event.waitUntil(storeTier("rules", event).catch(() => undefined));
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PAGE_WITHIN_MS));
  // The HTTP cache may still hold a page whose files are long gone.
  const fromHost = fetch(event.request, { cache: "no-cache" }).catch(() => undefined);
  const page = await Promise.race([fromHost, tooLate]);
  return page && page.status < 500 ? page : lastResortPage();
}

export async function answerFile(file: PrecacheFile, event: FetchEvent): Promise<Response> {
  const stored = await readFromCache(file.url).catch(() => undefined);
  if (stored) return stored;
  if (!precache.onFirstUse.includes(file)) broadcast("file-missing");
  const signal = downloadTimeout(file);
  // A file that cannot be stored, as on a full disk, can still be shown.
  return downloadToCache(file, event, signal).catch(() => fetch(event.request, { signal }));
}

/** A tab on another version asks for files that this one does not list. They carry their hash in their name. */
export async function answerUnlisted(request: Request): Promise<Response> {
  const options = { cacheName: CACHE_NAME, ignoreSearch: true, ignoreVary: true };
  return (await caches.match(request, options).catch(() => undefined)) ?? fetch(request);
}
