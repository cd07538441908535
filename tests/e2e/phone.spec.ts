import type { Page } from "@playwright/test";
import { expect, open, test } from "./support/fixtures.ts";
import { button } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block" });

/** Has the page see what a phone's Home Screen app shows it. The first share is refused, as one long after a tap is. */
function imitateHomeScreenApp(page: Page, system = "iOS") {
  return page.addInitScript((system) => {
    if (system === "iOS") navigator.standalone = true;
    const realMatch = matchMedia;
    window.matchMedia = (query) => realMatch(query.replace("display-mode: fullscreen", "display-mode: browser"));
    window.shares = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.shares.push(files[0].name) === 1) throw new DOMException("No tap", "NotAllowedError");
    };
    window.print = () => {};
  }, system);
}

test("a Home Screen app that calls itself fullscreen counts as installed", async ({ page }) => {
  await imitateHomeScreenApp(page);
  await open(page, "pl/status/");
  await expect(page.getByText("Rozjemca jest zainstalowany")).toBeVisible();
});

test("a Home Screen app saves a file through the share sheet, and says so until that has worked", async ({ page }) => {
  await imitateHomeScreenApp(page);
  await open(page, "pl/rzeka/most/");
  await button(page, "Przypnij").click();
  await expect(button(page, "Przypnij")).toHaveAttribute("aria-pressed", "true");
  await open(page, "pl/backup/");
  await button(page, "Pobierz kopię").click();
  const warning = page.getByText("Plik nie został jeszcze zapisany");
  await expect(warning).toBeVisible();
  await button(page, "Zapisz plik").click();
  await expect(warning).toBeHidden();
  expect(await page.evaluate(() => window.shares)).toEqual(Array(2).fill(expect.stringMatching(/^rozjemca-/)));
});

test("a hint follows a tap on Print only while no printing has begun", async ({ page }) => {
  await imitateHomeScreenApp(page);
  await page.clock.install();
  await open(page, "pl/rzeka/print/");
  const hint = page.getByText("Nie ma okna drukowania?");
  await button(page, "Drukuj").click();
  await page.clock.runFor(3000);
  await expect(hint).toBeVisible();
  await button(page, "Drukuj").click();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.clock.runFor(3000);
  await expect(hint).toBeHidden();
});

test("nothing to read or tap lies under the notch of a phone held sideways", async ({ page, context }) => {
  const NOTCH = 59;
  const session = await context.newCDPSession(page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: NOTCH, right: NOTCH, bottom: 21 } });
  const underNotch = () =>
    page.locator("a, button, input, h1, h2, h3, p").evaluateAll(
      (elements, notch) =>
        elements
          .filter((element) => {
            const { left, right, width } = element.getBoundingClientRect();
            return width > 1 && (left < notch || right > innerWidth - notch);
          })
          .map((element) => element.outerHTML),
      NOTCH,
    );
  // Panels come up from the bottom at the first width, and stand beside what was tapped at the second.
  for (const width of [667, 852]) {
    await page.setViewportSize({ width, height: 393 });
    await open(page, "pl/rzeka/most/");
    for (const name of ["tabor", "Pokaż", "Menu"]) {
      await button(page, name).click();
      await expect(page.getByRole("dialog")).toBeVisible();
      expect(await underNotch(), `${name} at ${width} px`).toEqual([]);
      await page.keyboard.press("Escape");
    }
  }
});

test("the installed app on Android downloads a backup, which the share sheet would refuse @slow", async ({ page }) => {
  await imitateHomeScreenApp(page, "Android");
  await open(page, "pl/rzeka/most/");
  await button(page, "Przypnij").click();
  await expect(button(page, "Przypnij")).toHaveAttribute("aria-pressed", "true");
  await open(page, "pl/backup/");
  const download = page.waitForEvent("download");
  await button(page, "Pobierz kopię").click();
  expect((await download).suggestedFilename()).toMatch(/^rozjemca-/);
});
