/**
 * The installed app, in Chromium. Sizes are gzip. The update appends a sentence to one rule of the largest game, and
 * counts every byte that the server then sends, headers included. Reopening takes turns between that rule's page and
 * a bare React, router and i18next page, both with their servers stopped: medians of nine, CPU slowed four times.
 */
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { type BrowserContext, chromium } from "playwright-core";
import { type Figure, median } from "#scripts/bench/figure.ts";
import { buildBarePage } from "#scripts/bench/offline/bare-page.ts";
import { timeToUsable } from "#scripts/bench/offline/reopening.ts";
import { bytesOfUpdate } from "#scripts/bench/offline/update-size.ts";
import { heavyRuleAddress } from "#scripts/bench/site/page-load.ts";
import { copyBundledGames, inTemporaryFolder } from "#scripts/bench/site/workspace.ts";
import { launchOptions } from "#scripts/chromium/find.ts";
import { buildSite } from "#scripts/site/build-site.ts";
import { readTree, type SiteFiles } from "#scripts/site/files.ts";
import { type RunningSite, serveSite } from "#scripts/site/serve-site.ts";
import { tierOf } from "#scripts/site/service-worker.ts";

const RUNS = 9;

function kilobytes(files: SiteFiles, counts: (path: string) => boolean): number {
  return [...files].reduce((sum, [path, data]) => sum + (counts(path) ? gzipSync(data).length : 0), 0) / 1000;
}

/** Leaves the site installed and its server stopped. */
async function install(context: BrowserContext, folder: string, done: string): Promise<RunningSite> {
  const site = await serveSite(folder);
  const page = await context.newPage();
  await page.goto(site.url);
  await page.waitForSelector(`html${done}`, { timeout: 60_000 });
  await page.close();
  await site.stop();
  return site;
}

export function measure(): Promise<Figure[]> {
  return inTemporaryFolder(async (folder) => {
    const [content, before, after] = [join(folder, "content"), join(folder, "before"), join(folder, "after")];
    await copyBundledGames(content, 1);
    await buildSite({ content, out: before });
    const address = await heavyRuleAddress(before);
    const [language = "", game = "", rule] = address.split("/");
    await appendFile(join(content, game, language, `${rule}.md`), "\nJedno zdanie więcej.\n");
    await buildSite({ content, out: after });
    await buildBarePage(join(folder, "bare"));

    const browser = await chromium.launch(launchOptions());
    const context = await browser.newContext({ viewport: { width: 360, height: 740 } });
    const app = await install(context, before, "[data-offline=ready][data-importer=ready]");
    const bare = await install(context, join(folder, "bare"), "[data-offline=ready]");
    const times = { app: [] as number[], bare: [] as number[] };
    for (let run = 0; run < RUNS; run++) {
      times.app.push(await timeToUsable(context, app.url + address));
      times.bare.push(await timeToUsable(context, bare.url));
    }
    const page = await context.newPage();
    await page.goto(app.url + address);
    await page.waitForSelector("html[data-offline=ready]");
    const update = (await bytesOfUpdate(page, after, app.port)) / 1000;
    await browser.close();

    const files = await readTree(after);
    const tier = (name: string): number => kilobytes(files, (path) => tierOf(path) === name);
    const packs = kilobytes(files, (path) => path.startsWith(`packs/${game}.`));
    return [
      { name: "All that the rules need offline", value: tier("rules"), unit: "kB", atMost: 1000 },
      { name: "The importer, stored afterwards", value: tier("importer"), unit: "kB" },
      { name: "Downloaded after one rule changes", value: update, unit: "kB" },
      { name: "The same, against that game's packs", value: update / packs, unit: "x", atMost: 1.2 },
      { name: "Reopening a rule offline", value: median(times.app), unit: "ms" },
      { name: "Reopening the bare page offline", value: median(times.bare), unit: "ms" },
      {
        name: "Reopening, against the bare page",
        value: median(times.app) / median(times.bare),
        unit: "x",
        atMost: 1.3,
      },
    ];
  });
}
