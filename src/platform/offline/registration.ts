import { messageSW } from "workbox-window/messageSW.js";
import { siteUrl } from "#platform/site.ts";
import { type CacheReport, WORKER_FILE, type WorkerRequest } from "#site/precache.ts";

/** Finds this site's own registration. The browser would also give that of a site further up the same origin. */
export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(siteUrl(""));
  return found?.scope === siteUrl("") ? found : undefined;
}

export async function register(): Promise<void> {
  await navigator.serviceWorker.register(siteUrl(WORKER_FILE));
}

/** Resolves with the first of these states that the worker reaches, or with "redundant" when it is discarded. */
export function waitForState(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<ServiceWorkerState> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (worker.state !== "redundant" && !states.includes(worker.state)) return;
      worker.removeEventListener("statechange", look);
      resolve(worker.state);
    };
    worker.addEventListener("statechange", look);
    look();
  });
}

/** Resolves to undefined when the worker was replaced before it could answer. */
export function askServiceWorker(worker: ServiceWorker, request: WorkerRequest): Promise<CacheReport | undefined> {
  return Promise.race([messageSW(worker, request as never), waitForState(worker).then(() => undefined)]);
}
