import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import type { RunningSite } from "#cli/site/serve-site.ts";
import { type Measurement, median } from "#scripts/bench/measurement.ts";
import { CPU_SLOWDOWN, installSite, type OpenTab, plainTabs } from "#scripts/bench/plain-tabs.ts";

const RUNS = 15;
/** The browser is still busy with a new tab and with closing the one before. */
const SETTLING_MS = 600;

/** The shell shows nothing of its own, so its first text is the page's. */
const FIRST_TEXT = `document.querySelector("main h1") && performance.getEntriesByName("first-contentful-paint")[0]?.startTime`;

/** Milliseconds to the painted page, in a new tab and with the service worker stopped. */
async function reopen(openTab: OpenTab, url: string): Promise<number> {
  const tab = await openTab();
  for (const command of ["ServiceWorker.enable", "ServiceWorker.stopAllWorkers"]) await tab.send(command);
  await sleep(SETTLING_MS);
  await tab.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await tab.send("Page.navigate", { url });
  const painted = await tab.waitFor<number>(FIRST_TEXT);
  await tab.close();
  return painted;
}

/** The site's server accepts connections and never answers. */
async function reopenWhileHanging(openTab: OpenTab, site: RunningSite, address: string): Promise<number> {
  const sockets: Socket[] = [];
  const server = createServer((socket) => sockets.push(socket));
  await once(server.listen(site.port, "127.0.0.1"), "listening");
  const painted = await reopen(openTab, site.url + address);
  server.close();
  for (const socket of sockets) socket.destroy();
  return painted;
}

export async function measureReopening(browser: Browser, folder: string, ruleAddress: string): Promise<Measurement[]> {
  const openTab = await plainTabs(browser);
  const site = await installSite(openTab, folder, ruleAddress);
  const [rule, root]: [number[], number[]] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    rule.push(await reopen(openTab, site.url + ruleAddress));
    root.push(await reopen(openTab, site.url));
  }
  const hanging = await reopenWhileHanging(openTab, site, ruleAddress);
  return [
    { name: "Reopening a rule offline", value: median(rule), unit: "ms" },
    { name: "Reopening the last game offline", value: median(root), unit: "ms" },
    { name: "Reopening a rule while the server hangs", value: hanging, unit: "ms", atMost: 2000 },
  ];
}
