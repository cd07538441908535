import { registerRoute } from "workbox-routing";
import { SHARE_TARGET } from "#site/inbox.ts";
import type { PrecacheFile, WorkerRequest } from "#site/precache.ts";
import { answerAddress, answerFile, answerUnlisted, lastResortPage } from "./answers.ts";
import { FILES } from "./files.ts";
import { type ExtendableEvent, worker } from "./scope.ts";
import { answerShare } from "./share-target.ts";
import { broadcast, isAppAddress, sitePathOf } from "./site.ts";
import { deleteDamagedFiles, faultOf, keepOcrWorking, pruneCache, reportOnCache, storeTier } from "./upkeep.ts";

const HASHED_FILE = /^(assets|packs|pictures|importer|sources|ocr|cmaps)\//;

function listedFile(url: URL): PrecacheFile | undefined {
  return FILES.get(sitePathOf(url) ?? "");
}

async function takeOver(event: ExtendableEvent): Promise<void> {
  // Files may have been lost while this version was waiting.
  await deleteDamagedFiles();
  await storeTier("rules", event);
  broadcast("taking-over");
  // This is not awaited, because it settles only after the old worker has stopped.
  worker.skipWaiting();
}

const WORK = new Map<WorkerRequest, (event: ExtendableEvent) => Promise<unknown>>([
  // A hard reload leaves a page without its worker; a waiting worker may not claim one.
  ["report", () => worker.clients.claim().catch(() => undefined)],
  ["rules", (event) => storeTier("rules", event)],
  ["importer", (event) => storeTier("importer", event)],
  ["verify", deleteDamagedFiles],
  ["sweep", pruneCache],
  ["take-over", takeOver],
]);

async function serve(event: ExtendableEvent & MessageEvent): Promise<void> {
  const fault = await WORK.get(event.data)?.(event).then(() => undefined, faultOf);
  event.ports[0]?.postMessage({ ...(await reportOnCache()), fault });
}

// A failed install discards this worker, and the version before it stays as it was.
async function install(event: ExtendableEvent): Promise<void> {
  try {
    await storeTier("rules", event);
  } catch (error) {
    if (faultOf(error) === "full") broadcast("no-room");
    throw error;
  }
  // New rules matter more than OCR, so a failure here does not stop the update.
  await keepOcrWorking(event).catch(() => undefined);
}

worker.addEventListener("install", (event) => event.waitUntil(install(event)));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(serve(event)));

registerRoute(
  ({ url }) => listedFile(url) !== undefined,
  ({ url, event }) => answerFile(listedFile(url) as PrecacheFile, event),
);
registerRoute(
  ({ request, url }) => request.mode === "navigate" && isAppAddress(url),
  ({ event }) => answerAddress(event),
);
registerRoute(
  ({ request }) => request.mode === "navigate",
  ({ request }) => fetch(request).catch(lastResortPage),
);
registerRoute(
  ({ url }) => HASHED_FILE.test(sitePathOf(url) ?? ""),
  ({ request }) => answerUnlisted(request),
);
registerRoute(
  ({ url }) => sitePathOf(url) === SHARE_TARGET.action,
  ({ request }) => answerShare(request),
  "POST",
);
