import type { Page } from "@playwright/test";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

/** A test can neither count real locks nor have one refused, so this stands in for the system. */
async function imitateWakeLocks(page: Page) {
  await page.addInitScript(() => {
    window.locks = new Set();
    const request = async () => {
      if (window.refusing) throw new DOMException("Saving the battery", "NotAllowedError");
      const lock = {
        released: false,
        release: async () => window.locks.delete(Object.assign(lock, { released: true })),
      };
      window.locks.add(lock);
      return lock;
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks.size)).toBe(count);
  const returnToForeground = () =>
    page.evaluate(async () => {
      for (const lock of window.locks) await lock.release();
      document.dispatchEvent(new Event("visibilitychange"));
    });
  return { expectLocks, returnToForeground };
}

test("table mode shows a rule to the opponent, offline", async ({ page, site }) => {
  const { expectLocks } = await imitateWakeLocks(page);
  await goOffline(page, site);
  await open(page, "en/rzeka/most/");
  const english = await page.locator("main .prose").first().textContent();
  await open(page, "pl/rzeka/most/");
  await expectLocks(0);
  await page.getByRole("button", { name: "Pokaż", exact: true }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.locator("h3")).toHaveText(await page.locator("h1").innerText());
  await expectLocks(1);
  await expectAccessible(page);
  expect(await dialog.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  const fontSize = await dialog.locator(".prose").evaluate((text) => parseFloat(getComputedStyle(text).fontSize));
  expect(fontSize).toBeGreaterThanOrEqual(24);

  await dialog.getByRole("button", { name: "Obróć" }).click();
  await expect(dialog.locator(".table-stage")).toHaveCSS("rotate", "180deg");
  await dialog.getByRole("button", { name: "in English" }).click();
  await expect(dialog.locator(".prose")).toHaveText(english);
  await expect(dialog.locator(".source-line")).toContainText("Source");
  await dialog.getByRole("button", { name: "Kod QR" }).click();
  await expect(dialog.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expect(dialog.locator("figcaption")).toHaveText(`${site.url}en/rzeka/most/`);
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/\/pl\//);
  await expectLocks(0);
});

test("the menu's setting keeps the screen awake, or says why it cannot", async ({ page }) => {
  const { expectLocks, returnToForeground } = await imitateWakeLocks(page);
  const dialog = page.getByRole("dialog");
  await open(page, "pl/rzeka/most/");
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByLabel("Nie wygaszaj ekranu").check();
  await page.reload();
  await expectLocks(1);
  await returnToForeground();
  await expectLocks(1);
  await page.getByRole("button", { name: "Menu" }).click();
  await page.evaluate(() => Object.assign(window, { refusing: true }) && undefined);
  await returnToForeground();
  await expect(dialog).toContainText("urządzenie odmówiło");
  await page.evaluate(() => Object.defineProperty(navigator, "wakeLock", { value: undefined }) && undefined);
  await returnToForeground();
  await expect(dialog).toContainText("ta przeglądarka nie umie");
});
