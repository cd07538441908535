import type { Locator, Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, goOffline, open, test } from "./support/fixtures.ts";
import { SMALL_SITE } from "./support/sites.ts";

const result = (page: Page) => page.getByRole("status", { name: /^(Wynik|Result)$/ });
const totals = (page: Page) => result(page).locator("dd");
const button = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("button", { name });
const pick = (page: Page, name: string) => choose(page.getByRole("radio", { name, exact: true }));
const tick = (page: Page, name: string | RegExp) => choose(page.getByRole("checkbox", { name }));
const enter = (page: Page, name: string | RegExp, value: number) =>
  page.getByRole("spinbutton", { name }).fill(String(value));

/** Playwright's `check` wants the change at once, but a tool that has just opened shows it only when it follows its store. */
async function choose(option: Locator) {
  if (!(await option.isChecked())) await option.click();
  await expect(option).toBeChecked();
}

async function openTool(page: Page, name: string | RegExp) {
  await page.getByRole("navigation").getByRole("link", { name: "Narzędzia" }).click();
  await page.locator(".tool-list").getByRole("link", { name }).click();
  await expect(page.locator(".tool-bar")).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
}

test("Lee's calculators work offline, and lead to their rules and back", async ({ page, site }) => {
  test.slow();
  await goOffline(page, site);
  await open(page, "pl/lee/modyfikatory-morale/");
  await page.getByRole("link", { name: "Kalkulator: Wartość bojowa" }).click();
  await pick(page, "Szarżująca kawaleria");
  await expect(page.getByRole("radio", { name: "Od tyłu" })).toHaveCount(0);
  await pick(page, "Mur");
  await expect(totals(page)).toHaveText(["11 lub 9", "10 lub 8"]);
  await expect(result(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await page.getByRole("radio", { name: /mur jak płot/ }).check();
  await page
    .locator(".tool-lines")
    .getByRole("link", { name: /^§ 10\.4/ })
    .first()
    .click();
  await expect(page).toHaveURL(/szarza-kawalerii\/#p-/);
  await expect(page.locator(new URL(page.url()).hash)).toContainText("+4");

  await openTool(page, /^Koszt i profil brygady/);
  await pick(page, "Weterani");
  await pick(page, "Gwintowana");
  await tick(page, "Regiment lekkiej piechoty");
  await expect(totals(page)).toHaveText(["160", "9", "6", "5", "5", "7"]);
  await pick(page, "Ogromna");
  await button(page, "Wyczyść").dblclick();
  await expect(page.getByRole("radio", { name: "Ogromna" })).not.toBeChecked();
  await button(page, "Przywróć").click();
  await open(page, "en/lee/tools/koszt-brygady/");
  await expect(result(page)).toContainText("no larger than typical");

  await open(page, "pl/lee/?q=koszt+brygady");
  await expect(page.getByRole("region", { name: "Narzędzia" }).getByRole("link")).toHaveText([
    /Koszt i profil brygady/,
  ]);
});

test("the turn stepper and the look-ups work offline", { tag: "@slow" }, async ({ page, site }) => {
  test.slow();
  await goOffline(page, site);
  await open(page, "pl/meg/tools/tura/");
  await button(page, "Wszystkie kroki").click();
  await page.getByRole("dialog").getByRole("button", { name: /^6\.3/ }).click();
  await button(page, /^Tura 2$/).click();
  await button(page, "Dalej").click();
  await page.reload();
  await expect(page.getByRole("main").getByRole("status")).toHaveText(/Tura 2\s*Krok 2 z 24\s*1\.2/);
  await expectAccessible(page);

  await openTool(page, /^Kto przechodzi test ZaP/);
  await pick(page, "Przedarcie się");
  await enter(page, /^Kolumny/, 4);
  await expect(result(page)).toHaveText("2 testy, natychmiast");
  await openTool(page, /^Czy szarża/);
  await enter(page, /^Odległość/, 4);
  await expect(result(page)).toHaveText("Nie musi szarżować");
  await openTool(page, /^Największy blok/);
  await pick(page, "LD");
  await expect(totals(page)).toHaveText(["5"]);

  await open(page, "pl/napoleon/tools/kontrola-punktu/");
  await expect(page.getByRole("note").first()).toContainText("wycofan");
  await enter(page, "Przeciwnik: Zwartość piechoty", 4);
  await expect(result(page)).toContainText("Przeciwnik: kontrola punktu");
  await openTool(page, /^Czy bitwa/);
  await enter(page, /^Poziomy morale/, 3);
  await expect(result(page)).toContainText("Załamanie");
  await openTool(page, /^Następca/);
  await pick(page, "6");
  await expect(result(page)).toContainText("Agresywny");
});

test.describe("a game without tools", () => {
  test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block" });

  test("a game without tools has no tab for them, and their address says so", async ({ page }) => {
    await open(page, "pl/rzeka/tools/");
    await expect(page.getByRole("main")).toContainText("Ta gra nie ma kalkulatorów");
    await expect(page.getByRole("link", { name: "Narzędzia" })).toHaveCount(0);
  });
});
