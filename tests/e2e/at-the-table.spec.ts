import { expect, open, test } from "./support/fixtures.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block" });

const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a link in table mode keeps the large type, the turn and the onlooker's language", async ({ page }) => {
  await open(page, "pl/rzeka/most/");
  await button(page, "Pokaż").click();
  await button(page, "Obróć").click();
  await button(page, "in English").click();
  const stage = page.locator(".table-stage[data-turned]");
  await stage.getByRole("link", { name: "a ford" }).click();
  await expect(stage.locator("article")).toContainText("A ford costs 2 inches.");
  await expect(stage.locator("article")).toBeFocused();
  await button(page, "Wróć do poprzedniej zasady").click();
  await expect(stage.locator("h3")).toHaveText("Bridge");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/\/pl\/rzeka\/most\/$/);
});

test("a double click toggles, opens, saves and removes once", async ({ page }) => {
  await open(page, "pl/rzeka/most/");
  await button(page, "Przypnij").dblclick({ delay: 100 });
  await button(page, "Ściąga").dblclick({ delay: 100 });
  await page.getByText("Cała zasada").dblclick();
  await expect(page.getByRole("dialog")).toContainText("ma 1 pozycję");
  await page.keyboard.press("Escape");
  await expect(button(page, "Przypnij")).toHaveAttribute("aria-pressed", "true");

  await open(page, "pl/rzeka/sheets/#sheet=1&items=rule.rzeka.brod_rule.rzeka.most_rule.rzeka.prom");
  // Two presses that are no double click, as on a phone that is slow to answer the first.
  await button(page, "Zapisz u siebie").evaluate((save) => [save.click(), save.click()]);
  await page.getByRole("button", { name: /^Usuń ze ściągi: Przeprawa/ }).dblclick();
  await expect(page.locator(".sheets-items li")).toHaveText([/Most/, /Prom/]);
  await page.getByRole("link", { name: "Moje ściągi" }).click();
  await expect(page.locator(".sheets-link")).toHaveText(["Moja ściąga (2)2 pozycje", "Moja ściąga1 pozycja"]);
});

test.describe("in an English browser", () => {
  test.use({ locale: "en-GB" });

  test("in an English browser the root opens in English until the player chooses Polish", async ({ page }) => {
    await open(page, "");
    await expect(page).toHaveURL(/\/en\/$/);
    await page.getByRole("link", { name: /^PL/ }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", "pl");
    await open(page, "");
    await expect(page).toHaveURL(/\/pl\/$/);
  });
});
