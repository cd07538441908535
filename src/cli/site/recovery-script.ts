import { BOOT_ELEMENT_ID, type Boot, SHELL_FILE, storageName } from "#site/boot.ts";
import { WORKER_FILE, type WorkerRequest } from "#site/precache.ts";

export const LAST_RESORT_ID = "last-resort";

const BLANK_AT_MOST_MS = 5000;

/**
 * Stands inline in every page, because it is needed when the page's other scripts are gone.
 *
 * - `giveUp`: a shell that stays empty shows the last resort, and asks the newest worker to mend the cache and take
 *   over. That is also the way out of a version that cannot start. The app, should it start after all, replaces it.
 * - `catchUp`: a page that came from the network and has lost a file reloads, but only when the server answers with
 *   another version, and only once for its own.
 */
export function recoveryScript({ base, version, prerendered }: Boot): string {
  const text = JSON.stringify;
  const script = `{
    const isOurs = (worker) => worker?.scriptURL === location.origin + ${text(base + WORKER_FILE)};
    const giveUp = async () => {
      const notice = document.getElementById(${text(LAST_RESORT_ID)});
      if (!notice?.hidden) return;
      notice.hidden = false;
      const found = await navigator.serviceWorker?.getRegistration(), newest = found?.waiting ?? found?.active;
      if (isOurs(newest)) newest.postMessage(${text("take-over" satisfies WorkerRequest)});
    };
    const catchUp = async () => {
      const key = ${text(storageName(base, "reloaded"))}, version = ${text(version)};
      try {
        const fromCache = ${!prerendered} && isOurs(navigator.serviceWorker?.controller);
        if (fromCache || sessionStorage.getItem(key) === version) return;
        const shell = await (await fetch(${text(base + SHELL_FILE)}, { cache: "no-store" })).text();
        if (!shell.includes(${text(`id="${BOOT_ELEMENT_ID}"`)}) || shell.includes(version)) return;
        sessionStorage.setItem(key, version);
        location.reload();
      } catch {}
    };
    setTimeout(giveUp, ${BLANK_AT_MOST_MS});
    addEventListener("vite:preloadError", catchUp);
    addEventListener("error", ({ target, error }) => {
      const isDamaged = error instanceof SyntaxError && !document.documentElement.dataset.app;
      if (target.localName === "script" || isDamaged) giveUp(), catchUp();
    }, true);
  }`;
  return script.replace(/\n */g, "");
}
