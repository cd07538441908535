import type { Locator } from "@playwright/test";
import { expect, open, test } from "./support/fixtures.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block", permissions: ["clipboard-read"] });

async function copy(paragraph: Locator) {
  await paragraph.selectText();
  await paragraph.page().keyboard.press("ControlOrMeta+C");
  return paragraph.evaluate(() => navigator.clipboard.readText());
}

test("a changed paragraph is copied in the wording in force", async ({ page }) => {
  await open(page, "pl/rzeka/errata/");
  expect(await copy(page.locator("main p:has(del):has(ins)"))).toBe("Bród skraca ruch o 2 cale.");
});

test("the old wording is copied from its own column", async ({ page }) => {
  await page.setViewportSize({ width: 1200, height: 800 });
  await open(page, "pl/rzeka/errata/");
  expect(await copy(page.locator("main p:has(del):not(:has(ins))"))).toBe("Bród skraca ruch o 9 cale.");
});
