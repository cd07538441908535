import { cutOff, expect, expectAccessible, open } from "#tests/e2e/support/fixtures.ts";
import { acceptUpdate, install, returnToForeground, test } from "./host.ts";

test("an update names the rules that it changed in every opened game, and in either language @slow", async ({
  page,
  host,
}) => {
  await install(page);
  for (const game of ["mosty", "brody"]) {
    await open(page, `pl/${game}/changes/`);
    await expect(page.locator("main")).toContainText("Nic się nie zmieniło");
  }
  await open(page, "pl/");
  await host.deploy("b");
  await returnToForeground(page);
  await acceptUpdate(page);
  const news = page.getByRole("link", { name: /^Aktualizacja zmieniła 3 zasady/ });
  await expect(news).toContainText(/Brody: .*Ruch.* · Mosty: Ruch/);
  await cutOff(page, host);
  await page.reload();
  await expect(news).toBeVisible();
  await expectAccessible(page);

  await news.click();
  await page.getByRole("link", { name: /^Porównaj brzmienia.*Mosty/ }).click();
  await expect(news).toHaveCount(0);
  await expect(page.locator("main del, main ins")).toHaveText(["2", "3"]);
  await page.getByRole("link", { name: /^EN/ }).click();
  await expect(page.locator("h1")).toHaveText("What changed since you last looked");
  await expect(page.locator("main del, main ins")).toHaveText(["2", "3"]);

  await page.getByRole("button", { name: "Mark as read" }).click();
  await expect(page.locator("main")).toContainText("Nothing has changed");
  await open(page, "pl/changes/");
  await expect(page.locator("main")).toContainText("Przeprawa zmieniona");
  await expect(page.locator("main h2")).toHaveText(["Brody"]);
});
