import { siteUrl } from "#platform/site.ts";
import type { Feature } from "#ui/feature.ts";

async function install(): Promise<void> {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  await navigator.serviceWorker.register(siteUrl("sw.js"));
  await navigator.serviceWorker.ready;
  document.documentElement.dataset.offline = "ready";
}

const offline: Feature = { start: install };

export default offline;
