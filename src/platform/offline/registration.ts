import { messageSW } from "workbox-window/messageSW.js";
import { siteUrl } from "#platform/site.ts";
import { type CacheReport, WORKER_FILE, type WorkerRequest } from "#site/precache.ts";

/** Firefox stops a worker that has had no new event for a minute, however busy it is. */
const ASK_AGAIN_EVERY_MS = 10_000;

/** Finds this site's own registration. The browser would also give that of a site further up the same origin. */
export async function findRegistration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = await navigator.serviceWorker.getRegistration(siteUrl(""));
  return found?.scope === siteUrl("") ? found : undefined;
}

export function register(): Promise<ServiceWorkerRegistration> {
  return navigator.serviceWorker.register(siteUrl(WORKER_FILE));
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

/**
 * Repeats the request until it is answered, which keeps a busy worker running and makes a stopped one take up its work
 * again. Resolves to undefined when the worker was replaced before it could answer.
 */
export function askServiceWorker(worker: ServiceWorker, request: WorkerRequest): Promise<CacheReport | undefined> {
  let timer: ReturnType<typeof setInterval>;
  const answer = new Promise<CacheReport>((resolve) => {
    const ask = (): Promise<void> => messageSW(worker, request as never).then(resolve);
    timer = setInterval(ask, ASK_AGAIN_EVERY_MS);
    ask();
  });
  return Promise.race([answer, waitForState(worker).then(() => undefined)]).finally(() => clearInterval(timer));
}

/** Waits for the end of the worker's install, and keeps it running until then. */
export function waitForInstall(worker: ServiceWorker): Promise<ServiceWorkerState> {
  const timer = setInterval(() => askServiceWorker(worker, "report"), ASK_AGAIN_EVERY_MS);
  return waitForState(worker, "installed", "activating", "activated").finally(() => clearInterval(timer));
}
