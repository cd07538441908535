import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser } from "playwright-core";
import type { RunningSite } from "#cli/site/serve-site.ts";
import { type Figure, median } from "#scripts/bench/figure.ts";
import { CPU_SLOWDOWN, install, type OpenTab, plainTabs } from "#scripts/bench/plain-tabs.ts";

const RUNS = 25;
/** The browser is still busy with a new tab, and with closing the one before. */
const SETTLING_MS = 600;

/** Runs in the page, before any of its own scripts. The bar of tabs is among the last things that the app draws. */
const NOTE_TIMES = `var times = {};
new MutationObserver(() => {
  if (document.documentElement.dataset.app) times.running ??= performance.now();
  if (times.running && !document.querySelector(".tabs:empty")) times.whole ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-app"] });
new PerformanceObserver((paints) => {
  times.painted ??= paints.getEntriesByName("first-contentful-paint")[0]?.startTime;
}).observe({ type: "paint" });`;

/** Milliseconds from navigation. */
interface Times {
  /** The first text is on the screen, and React has run its first effects. */
  usable: number;
  /** The rest of the page is there too. */
  whole: number;
}

/** In a new tab, and with the service worker stopped. */
async function reopen(openTab: OpenTab, url: string): Promise<Times> {
  const tab = await openTab();
  for (const command of ["ServiceWorker.enable", "ServiceWorker.stopAllWorkers"]) await tab.send(command);
  await tab.send("Page.addScriptToEvaluateOnNewDocument", { source: NOTE_TIMES });
  await sleep(SETTLING_MS);
  await tab.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await tab.send("Page.navigate", { url });
  const { running, painted, whole } = await tab.waitFor<Record<"running" | "painted" | "whole", number>>(
    "times.whole && times.painted && times",
  );
  await tab.close();
  return { usable: Math.max(running, painted), whole: Math.max(whole, painted) };
}

/** The site's server accepts connections and never answers. */
async function reopenWhileHanging(openTab: OpenTab, site: RunningSite, address: string): Promise<Times> {
  const sockets: Socket[] = [];
  const server = createServer((socket) => sockets.push(socket));
  await once(server.listen(site.port, "127.0.0.1"), "listening");
  const times = await reopen(openTab, site.url + address);
  server.close();
  for (const socket of sockets) socket.destroy();
  return times;
}

interface Sites {
  app: string;
  /** Of one of the app's rules. */
  address: string;
  bare: string;
}

export async function reopeningFigures(browser: Browser, { app, address, bare }: Sites): Promise<Figure[]> {
  const openTab = await plainTabs(browser);
  const appSite = await install(openTab, app, address);
  const bareSite = await install(openTab, bare, "", "offline");
  const runs: Record<"rule" | "bare" | "root", Times>[] = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push({
      rule: await reopen(openTab, appSite.url + address),
      bare: await reopen(openTab, bareSite.url),
      root: await reopen(openTab, appSite.url),
    });
  }
  const hanging = await reopenWhileHanging(openTab, appSite, address);

  const names = { bare: "the bare page", rule: "a rule", root: "the last game" };
  const times = (["bare", "rule", "root"] as const).flatMap((page) =>
    (["usable", "whole"] as const).map((moment) => ({
      name: `Reopening ${names[page]} offline, ${moment}`,
      value: median(runs.map((run) => run[page][moment])),
      unit: "ms",
    })),
  );
  // The machine's speed drifts, so each time is set against the bare page's of its own turn.
  const ratios = (["rule", "root"] as const).map((page) => ({
    name: `Reopening ${names[page]}, usable, against the bare page`,
    value: median(runs.map((run) => run[page].usable / run.bare.usable)),
    unit: "x",
    atMost: 1.3,
  }));
  return [
    ...times,
    ...ratios,
    { name: "A whole rule while the server hangs", value: hanging.whole, unit: "ms", atMost: 2000 },
  ];
}
