/**
 * A first visit to a rule page. Its JavaScript is the most that any kind of rule loads, in either language. The scores
 * are from Lighthouse's mobile preset (median of three) over gzip on loopback.
 */
import { join } from "node:path";
import lighthouse from "lighthouse";
import { chromium } from "playwright-core";
import { launchOptions } from "#cli/chromium/find.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { buildSite } from "#cli/site/build-site.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import { type Measurement, median } from "#scripts/bench/measurement.ts";
import { heavyRuleAddress, measurePageLoad, variedRuleAddresses } from "#scripts/bench/site/page-load.ts";
import { inTemporaryFolder } from "#scripts/bench/site/workspace.ts";

const DEBUGGING_PORT = 9377;
const RUNS = 3;

async function lighthouseScore(url: string): Promise<number> {
  const scores: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const browser = await chromium.launch({ ...launchOptions(), args: [`--remote-debugging-port=${DEBUGGING_PORT}`] });
    const report = await lighthouse(url, { port: DEBUGGING_PORT, onlyCategories: ["performance"] });
    await browser.close();
    scores.push(100 * (report?.lhr.categories.performance?.score ?? 0));
  }
  return median(scores);
}

export function measure(): Promise<Measurement[]> {
  return inTemporaryFolder(async (folder) => {
    const out = join(folder, "site");
    await buildSite({ content: BUNDLED_CONTENT, out });
    const address = await heavyRuleAddress(out);
    const sizes: number[] = [];
    for (const rule of await variedRuleAddresses(out)) sizes.push((await measurePageLoad(out, rule)).javascript);
    const site = await serveSite(out);
    const scores = { rule: await lighthouseScore(site.url + address), home: await lighthouseScore(site.url) };
    await site.stop();
    return [
      { name: "JavaScript of a rule page before any tap, gzip", value: Math.max(...sizes), unit: "kB", atMost: 150 },
      { name: "Lighthouse mobile performance, rule page", value: scores.rule, unit: "", atLeast: 95 },
      { name: "Lighthouse mobile performance, home page", value: scores.home, unit: "", atLeast: 95 },
    ];
  });
}
