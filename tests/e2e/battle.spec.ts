import type { Page } from "@playwright/test";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";
import { records } from "./support/library.ts";

const result = (page: Page) => page.getByRole("status", { name: "Wynik" });
const totals = (page: Page) => result(page).locator("dd");
const stage = (page: Page) => page.locator(".battle-step [role=status] h2");
const recalled = (page: Page) => page.locator(".tool-recalled .tool-cited > span");
const button = (page: Page, name: string | RegExp) => page.getByRole("main").getByRole("button", { name });
const enter = (page: Page, name: string, value: number) => page.getByRole("spinbutton", { name }).fill(String(value));
const give = (page: Page, name: string, holder: string) =>
  page.getByRole("group", { name }).getByRole("radio", { name: holder }).check();

async function next(page: Page, title: string) {
  await page.locator(".tool-pager .button-primary").click();
  await expect(stage(page)).toHaveText(title);
  await expect(stage(page)).toBeInViewport();
  await expect(page.locator(".battle-bar")).toBeInViewport({ ratio: 1 });
}

async function jump(page: Page, name: string) {
  await button(page, "Wszystkie kroki").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

test("a battle is played offline to its score, through a reload and a correction", { tag: "@slow" }, async ({
  page,
  site,
}) => {
  await goOffline(page, site);
  await open(page, "pl/oim/tools/");
  await expect(page.locator(".tool-list li")).toHaveText([/^Bitwa Podjazd/, /^Bitwa Zgrupowanie/]);
  await page.locator(".tool-list a").first().click();

  await next(page, "Siła armii i kolory");
  await enter(page, "Przeciwnik: Punkty Siły", 16);
  await expect(page.getByRole("main")).toContainText("Ja: Niebieski · Przeciwnik: Czerwony");
  await next(page, "Rozmiar stołu i teren");
  await next(page, "Scenariusz");
  await next(page, "Fortele Niebieskiego");
  await button(page, "Więcej: Staranne rozpoznanie").click({ clickCount: 3 });
  await expect(result(page)).toContainText("Fortele przekraczają budżet.");
  await enter(page, "Staranne rozpoznanie", 1);
  await expect(totals(page)).toHaveText(["6", "3", "3"]);
  await expectAccessible(page);
  await next(page, "Efekty Losowe");
  await page.getByRole("checkbox", { name: "Panika" }).check();
  await page.getByRole("checkbox", { name: "Opóźnienie" }).check();
  await next(page, "Znaczniki celu");
  await expect(recalled(page)).toHaveText(["Staranne rozpoznanie"]);
  await next(page, "Test Zwiadu");
  await give(page, "Kto wygrał test?", "Ja");
  await next(page, "Efekty Zwiadu");
  await give(page, "Pozoranci", "Przeciwnik");
  await next(page, "Wystawienie armii");
  await expect(page.getByRole("main")).toContainText("Strefy rozstawienia są w książce");
  await expect(recalled(page)).toHaveText([/Opóźnienie/, "Przeciwnik: Pozoranci"]);
  await expectAccessible(page);

  await next(page, "Runda 1");
  await expect(recalled(page)).toHaveText([/Panika/]);
  await give(page, "Pierwszy znacznik", "Ja");
  await expectAccessible(page);
  await next(page, "Runda 2");
  await expect(recalled(page)).toHaveCount(0);
  await give(page, "Drugi znacznik", "Ja");
  await enter(page, "Ja: Jednostki za progiem", 2);
  await next(page, "Runda 3");
  await expect.poll(() => records(page, "battles")).toMatchObject([{ round: 3 }]);
  await page.reload();
  await expect(stage(page)).toHaveText("Runda 3");
  await expect(totals(page)).toHaveText(["4 : 4"]);

  await jump(page, "Siła armii i kolory");
  await enter(page, "Przeciwnik: Punkty Siły", 12);
  await button(page, "Wróć: Runda 3").click();
  await expect(button(page, /Fortele przekraczają budżet/)).toBeVisible();
  await jump(page, "Siła armii i kolory");
  await enter(page, "Przeciwnik: Punkty Siły", 16);
  await button(page, "Wróć: Runda 3").click();
  await expect(button(page, /Fortele przekraczają budżet/)).toHaveCount(0);

  await next(page, "Runda 4");
  await next(page, "Runda 5");
  await next(page, "Punkty zwycięstwa");
  await enter(page, "Przeciwnik: Inne jednostki", 2);
  await expect(totals(page)).toHaveText(["8 : 4"]);
  await expect(result(page)).toContainText("Ja: zwycięstwo");
  await expectAccessible(page);

  await button(page, "Nowa bitwa").dblclick();
  await expect(stage(page)).toHaveText("Armie");
  await button(page, "Przywróć").click();
  await expect(totals(page)).toHaveText(["8 : 4"]);
});

test.describe("ways into a battle", () => {
  test.use({ serviceWorkers: "block" });

  test("a former tool's address, a rule and search lead to a step without moving the battle", { tag: "@slow" }, async ({
    page,
  }) => {
    await open(page, "pl/oim/tools/zgrupowanie-punkty-zwyciestwa/");
    await expect(stage(page)).toHaveText("Punkty zwycięstwa");
    await give(page, "Pierwszy znacznik", "Ja");
    await button(page, /Przykład z książki/).dblclick();
    await expect(totals(page)).toHaveText(["8 : 7 lub 9 : 7"]);
    await expectAccessible(page);
    await button(page, "Zamknij przykład").click();
    await expect(totals(page)).toHaveText(["6 : 4"]);
    await jump(page, "Runda 2");
    await expect(page).toHaveURL(/tools\/zgrupowanie-bitwa\/$/);
    await expect.poll(() => records(page, "battles")).toMatchObject([{ round: 2 }]);

    await open(page, "pl/oim/zgrupowanie-efekty-losowe/");
    await page.getByRole("link", { name: "Bitwa: Efekty Losowe" }).click();
    await expect(stage(page)).toHaveText("Efekty Losowe");
    await open(page, "pl/oim/?q=punkty+zwyciestwa");
    const found = page.getByRole("region", { name: "Narzędzia" }).getByRole("link");
    await expect(found).toHaveText([/^Bitwa: Punkty zwycięstwa Podjazd/, /^Bitwa: Punkty zwycięstwa Zgrupowanie/]);
    await found.last().click();
    await expect(totals(page)).toHaveText(["6 : 4"]);
    await open(page, "en/oim/tools/zgrupowanie-bitwa/");
    await expect(stage(page)).toHaveText("Round 2");
  });

  test("a battle that a backup put beside the one in play can be switched to and back", { tag: "@slow" }, async ({
    page,
  }) => {
    await open(page, "pl/oim/tools/podjazd-bitwa/");
    await jump(page, "Runda 2");
    await expect.poll(() => records(page, "battles")).toMatchObject([{ round: 2 }]);
    const [inPlay] = await records(page, "battles");
    await records(page, "battles", [{ ...inPlay, id: `${inPlay.id}-2`, round: 4, reached: 4 }]);
    await page.reload();
    await button(page, "Przełącz").press("Enter");
    await expect(stage(page)).toHaveText("Runda 4");
    await expect.poll(() => records(page, "battles")).toMatchObject([{ round: 4 }, { round: 2 }]);
  });
});
