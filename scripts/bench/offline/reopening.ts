import type { BrowserContext } from "playwright-core";

const CPU_SLOWDOWN = 4;

/** Runs in the page, before any of its own scripts. */
const MARK_USABLE = `new MutationObserver(() => performance.mark("usable"))
  .observe(document, { subtree: true, attributeFilter: ["data-app"] })`;

/** Milliseconds from navigation to React's first effect, in a new tab and with the service worker stopped. */
export async function timeToUsable(context: BrowserContext, url: string): Promise<number> {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(MARK_USABLE);
  await page.goto(url);
  await page.waitForSelector("html[data-app=running]");
  const time = await page.evaluate<number>(`performance.getEntriesByName("usable")[0].startTime`);
  await page.close();
  return time;
}
