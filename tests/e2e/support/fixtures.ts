import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { type RunningSite, serveSite } from "#cli/site/serve-site.ts";
import { BUNDLED_SITE } from "./sites.ts";

export { expect };

/** Each test has a server of its own, which it may stop; `page.goto("pl/")` leads there. */
export const test = base.extend<{ siteFolder: string; site: RunningSite; pageErrors: string[] }>({
  /** A test that is not about the bundled games sets `SMALL_SITE` with `test.use`, which installs more quickly. */
  siteFolder: [BUNDLED_SITE, { option: true }],
  site: async ({ siteFolder }, use) => {
    const site = await serveSite(siteFolder, { compressed: false });
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  /** An uncaught error, a failed hydration or a breach of the policy fails any test. One that expects them empties the list. */
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (event) => errors.push(event.error().message));
      context.on(
        "console",
        (message) => message.text().includes("Content Security Policy") && errors.push(message.text()),
      );
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** React puts a property of its own on each element that it has taken over. A sheet's pages are plain copies. */
function prerenderedControls() {
  return [...document.querySelectorAll("#root :is(a, button, input, select, textarea):not(.sheet-pages *)")]
    .filter((control) => !Object.keys(control).some((key) => key.startsWith("__reactFiber")))
    .map((control) => control.outerHTML);
}

/**
 * Opens an address and waits until the app, and not just its prerendered page, is there. The parts whose code comes
 * later count too: until then their buttons do nothing, and their links load a new page.
 */
export async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator("html")).toHaveAttribute("data-app", "running");
  await expect.poll(() => page.evaluate(prerenderedControls), { intervals: [25, 50, 100] }).toEqual([]);
}

export async function expectReadyOffline(page: Page) {
  await expect(page.locator("html")).toHaveAttribute("data-offline", "ready", { timeout: 60_000 });
}

/** Stops the server and empties the HTTP cache, which leaves the service worker alone to answer. */
export async function cutOff(page: Page, site: Pick<RunningSite, "stop">) {
  await site.stop();
  const session = await page.context().newCDPSession(page);
  await session.send("Network.clearBrowserCache");
}

/** One visit to the home page, and then no server. */
export async function goOffline(page: Page, site: RunningSite) {
  await open(page, `${site.url}pl/`);
  await expectReadyOffline(page);
  await cutOff(page, site);
}

export async function expectNoSidewaysScroll(page: Page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url()).toBeLessThanOrEqual(
    0,
  );
}

/** axe finds nothing in either theme, and the page fits the screen's width. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`);
    expect(found, `${page.url()} ${colorScheme}`).toEqual([]);
  }
  await expectNoSidewaysScroll(page);
}
