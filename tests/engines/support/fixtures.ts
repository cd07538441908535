import { writeFile } from "node:fs/promises";
import { test as base } from "@playwright/test";
import { SMALL_SITE } from "#tests/e2e/support/sites.ts";
import type { Driver } from "./driver.ts";
import { startFirefox } from "./firefox.ts";
import { type Host, startHost } from "./host.ts";
import { playerAt } from "./player.ts";
import { startWebKit } from "./webkit.ts";

export { expect } from "@playwright/test";

const ENGINES = { firefox: startFirefox, webkit: startWebKit };

/** Each test has a server and a new profile of its own, in the engine that its project is named after. */
export const test = base.extend<{ host: Host; driver: Driver; player: ReturnType<typeof playerAt> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost(SMALL_SITE);
    await use(host);
    await host.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  driver: async ({}, use, info) => {
    const driver = await ENGINES[info.project.name]();
    await use(driver);
    // The picture is for people to look at, so a browser that gives none fails no test.
    await driver.screenshot().then(
      (picture) => writeFile(info.outputPath("screen.png"), picture),
      (error) => console.warn(`No screenshot of "${info.title}": ${error}`),
    );
    await driver.close();
  },
  player: ({ driver, host }, use) => use(playerAt(driver, host)),
});
