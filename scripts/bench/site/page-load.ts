import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { launchOptions } from "#cli/chromium/find.ts";
import { readTree } from "#cli/site/files.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import type { Catalog, Pack } from "#core/model/pack.ts";
import { packFile } from "#core/model/pack.ts";

export interface PageLoad {
  /** Gzip kilobytes. */
  javascript: number;
  everything: number;
}

/** The heaviest kind of rule page: in the game with the most rules, one that shows a diff. */
export async function heavyRuleAddress(site: string): Promise<string> {
  const catalogJson = [...(await readTree(join(site, "packs")))].find(([name]) => name.startsWith("catalog."))?.[1];
  const [game] = (JSON.parse(String(catalogJson)) as Catalog).pl.toSorted(
    (first, second) => second.ruleCount - first.ruleCount,
  );
  if (!game) throw new Error("The site has no games.");
  const { rules }: Pack = JSON.parse(readFileSync(join(site, packFile(game.id, "pl", game.hash, "text")), "utf8"));
  return `pl/${game.id}/${(rules.find((rule) => rule.changes?.some(({ figure }) => figure)) ?? rules[0])?.id}/`;
}

/** What a first visit to the address fetches before any tap, apart from the service worker's own precaching. */
export async function measurePageLoad(folder: string, address: string): Promise<PageLoad> {
  const site = await serveSite(folder);
  const browser = await chromium.launch(launchOptions());
  const page = await browser.newPage({ viewport: { width: 360, height: 740 }, serviceWorkers: "block" });
  const paths = new Set<string>();
  page.on("request", (request) => paths.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")));
  await page.goto(site.url + address, { waitUntil: "networkidle" });
  await page.waitForSelector("html[data-app=running]");
  // Work that waits for an idle moment counts too.
  await page.waitForTimeout(4000);
  await browser.close();
  await site.stop();
  const kilobytes = (files: string[]): number =>
    files.reduce((sum, path) => sum + gzipSync(readFileSync(join(folder, path))).length, 0) / 1000;
  return {
    javascript: kilobytes([...paths].filter((path) => path.endsWith(".js"))),
    everything: kilobytes([...paths]),
  };
}
