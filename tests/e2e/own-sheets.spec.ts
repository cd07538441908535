import { expect, open, test } from "./support/fixtures.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block" });

async function addRule(page, count) {
  await page.getByRole("button", { name: "Ściąga", exact: true }).click();
  await page.getByRole("checkbox", { name: "Cała zasada" }).check();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(`ma ${count} `);
}

test("rules go to the sheet that was opened, and not to the newest", async ({ page }) => {
  for (const name of ["Moja ściąga", "Moja ściąga (2)"]) {
    await open(page, "pl/rzeka/sheets/");
    await page.getByRole("button", { name: "Nowa ściąga" }).click();
    await expect(page.locator("h1")).toHaveText(name);
  }
  await page.getByRole("link", { name: "Moje ściągi" }).click();
  await page.getByRole("link", { name: /^Moja ściąga ?0/ }).click();
  await page.getByRole("link", { name: "Dodaj zasady" }).click();
  await page.locator("main").getByRole("link", { name: /Prom/ }).click();
  await addRule(page, 1);
  await page.getByRole("link", { name: "Otwórz ściągę" }).click();
  await expect(page.locator("h1")).toHaveText("Moja ściąga");
});

test("a sheet's link that was cut short says so, with or without a rule left in it", async ({ page }) => {
  await open(page, "pl/rzeka/sheets/#sheet=1&length=31&title=Sp");
  await expect(page.locator("main")).toContainText("nie została w nim żadna zasada");
  await open(page, "pl/rzeka/sheets/#sheet=1&length=31&title=Spory&items=rule.rzeka.most_rule.rz");
  await expect(page.locator("main")).toContainText("brakuje końca ściągi");
  await expect(page.locator(".sheet-paper")).toContainText(/Most.*Ściąga jest niepełna/);
});
