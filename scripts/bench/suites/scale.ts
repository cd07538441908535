/** Builds the bundled games once and ten times over, each in a new process, and loads the same rule page from both. */
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_ROOT } from "#cli/paths.ts";
import { ensureAppBundle } from "#cli/site/app-bundle.ts";
import type { Measurement } from "#scripts/bench/measurement.ts";
import { heavyRuleAddress, measurePageLoad } from "#scripts/bench/site/page-load.ts";
import { copyBundledGames, inTemporaryFolder } from "#scripts/bench/site/workspace.ts";

const BUILDER = join(PACKAGE_ROOT, "scripts", "bench", "site", "timed-build.ts");

async function timedBuild(
  folder: string,
  times: number,
): Promise<{ site: string; seconds: number; megabytes: number }> {
  const [content, site] = [join(folder, `content-${times}`), join(folder, `site-${times}`)];
  await copyBundledGames(content, times);
  return { site, ...JSON.parse(String(execFileSync(process.execPath, ["--import", "tsx", BUILDER, content, site]))) };
}

export function measure(): Promise<Measurement[]> {
  return inTemporaryFolder(async (folder) => {
    await ensureAppBundle(() => {});
    const [once, tenfold] = [await timedBuild(folder, 1), await timedBuild(folder, 10)];
    const address = await heavyRuleAddress(once.site);
    const [few, many] = [await measurePageLoad(once.site, address), await measurePageLoad(tenfold.site, address)];
    return [
      { name: "Building the bundled games", value: once.seconds, unit: "s" },
      {
        name: "Building ten times as many, in times of that",
        value: tenfold.seconds / once.seconds,
        unit: "x",
        atMost: 12,
      },
      { name: "Building ten times as many, peak memory", value: tenfold.megabytes, unit: "MB", atMost: 1000 },
      // Whole kilobytes: the pages differ in their hashes, which gzip to a few bytes more or less.
      { name: "All that a first rule page loads, gzip", value: few.everything, unit: "kB" },
      {
        name: "What it loads more with ten times the games",
        value: Math.round(many.everything - few.everything),
        unit: "kB",
        atMost: 0,
      },
    ];
  });
}
