/**
 * The installed app, in Chromium. Sizes are gzip. The update appends a sentence to one rule of the largest game, and
 * counts every byte that the server then sends, headers included. Reopening takes turns between that rule's page and
 * the site's root, which shows the last game. The server is stopped and the CPU is slowed four times; the results are
 * medians of 15 turns, from the navigation to the first painted text.
 */
import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "#cli/chromium/find.ts";
import { buildSite } from "#cli/site/build-site.ts";
import { readTree, type SiteFiles } from "#cli/site/files.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import { tierOf } from "#cli/site/service-worker.ts";
import type { Measurement } from "#scripts/bench/measurement.ts";
import { measureReopening } from "#scripts/bench/offline/reopening.ts";
import { bytesOfUpdate } from "#scripts/bench/offline/update-size.ts";
import { heavyRuleAddress } from "#scripts/bench/site/page-load.ts";
import { copyBundledGames, inTemporaryFolder } from "#scripts/bench/site/workspace.ts";

function kilobytes(files: SiteFiles, counts: (path: string) => boolean): number {
  return [...files].reduce((sum, [path, data]) => sum + (counts(path) ? gzipSync(data).length : 0), 0) / 1000;
}

export function measure(): Promise<Measurement[]> {
  return inTemporaryFolder(async (folder) => {
    const [content, before, after] = [join(folder, "content"), join(folder, "before"), join(folder, "after")];
    await copyBundledGames(content, 1);
    await buildSite({ content, out: before });
    const address = await heavyRuleAddress(before);
    const [language = "", game = "", rule] = address.split("/");
    await appendFile(join(content, game, language, `${rule}.md`), "\nJedno zdanie więcej.\n");
    await buildSite({ content, out: after });

    const browser = await chromium.launch(launchOptions());
    const reopening = await measureReopening(browser, before, address);
    const app = await serveSite(before);
    const page = await browser.newPage();
    await page.goto(app.url + address);
    await page.waitForSelector("html[data-offline=ready][data-importer=ready]", { timeout: 60_000 });
    await app.stop();
    const update = (await bytesOfUpdate(page, after, app.port)) / 1000;
    await browser.close();

    const files = await readTree(after);
    const tier = (name: string): number => kilobytes(files, (path) => tierOf(path) === name);
    const packs = kilobytes(files, (path) => path.startsWith(`packs/${game}.`));
    return [
      { name: "All that the rules need offline", value: tier("rules"), unit: "kB", atMost: 1200 },
      { name: "The importer, stored afterwards", value: tier("importer"), unit: "kB" },
      { name: "Downloaded after one rule changes", value: update, unit: "kB" },
      { name: "The same, against that game's packs", value: update / packs, unit: "x", atMost: 1.2 },
      ...reopening,
    ];
  });
}
