import { expect, open, test } from "./support/fixtures.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] });

test("a typed filter is shared and printed, and reaches the address once", async ({ page, site }) => {
  await page.clock.install();
  await open(page, "pl/rzeka/errata/");
  await page.getByRole("button", { name: /^Zmienione/ }).click();
  await expect(page).toHaveURL(/kind=changed$/);
  await expect(page.getByRole("button", { name: /^Zmienione/ })).toHaveAttribute("aria-pressed", "true");
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.replaced = 0;
    history.replaceState = (...parameters) => ++window.replaced && replace(...parameters);
  });
  await page.getByLabel("Słowo lub punkt").pressSequentially("przeprawa");
  await page.clock.resume();
  await page.getByRole("button", { name: "Udostępnij" }).click();
  const filtered = `${site.url}pl/rzeka/errata/?kind=changed&text=przeprawa`;
  await expect(page).toHaveURL(filtered);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(filtered);
  expect(await page.evaluate(() => window.replaced)).toBe(1);

  const named = page.getByText("Rodzaj zmiany: Zmienione · Słowo lub punkt: przeprawa");
  await expect(named).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(named).toBeVisible();
});
