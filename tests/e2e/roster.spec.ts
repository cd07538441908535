import type { Page } from "@playwright/test";
import { rosterFragment } from "#core/tools/roster/link.ts";
import { designOf, times } from "#tests/core/tools/roster/armies.ts";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";
import { print, readPdf, squeezed } from "./support/pdf.ts";

const ROSTER = "pl/lee/tools/armia/";

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
const total = (page: Page) => page.getByRole("status", { name: "Suma" });
const units = (page: Page) => page.locator(".roster-summary > strong:first-child");
const limits = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const expectSaved = (page: Page) => expect(page.getByText("Zapisano", { exact: true })).toBeVisible();

/** The app drops a second tap that comes too soon in the same place, so a test that is that quick uses the keyboard. */
const press = (page: Page, name: string | RegExp) => button(page, name).press("Enter");
const unfold = (page: Page, place: number) => page.locator("button.roster-unit-head").nth(place).click();

async function add(page: Page, ...names: string[]) {
  await button(page, "Dodaj jednostki").click();
  for (const name of names) await page.getByRole("dialog").getByRole("button", { name }).click();
  await button(page, "Gotowe").click();
}

async function expectThumbSized(page: Page) {
  const controls = page.locator("main :is(button, select, .input, .choice label, .check, .tool-cited > a):visible");
  const small = await controls.evaluateAll((all) =>
    all.filter((one: HTMLElement) => Math.min(one.offsetWidth, one.offsetHeight) < 44).map((one) => one.outerHTML),
  );
  expect(small).toEqual([]);
}

test("a roster is built, reloaded, shared, printed and fought offline", { tag: "@slow" }, async ({ page, site }) => {
  await goOffline(page, site);
  await open(page, "pl/lee/?q=rozpiska");
  await page.locator(".tool-list").getByRole("link", { name: "Rozpiska armii" }).click();
  await expect(button(page, "Konfederacja")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Konfederacja").click();
  await page.getByLabel("Nazwa").fill("<b>Dolina</b>");
  await page.getByLabel("Limit punktów").fill("500");
  await add(page, "Stonewall Brigade", "Piechota Konfederacji", "Kawaleria Konfederacji", "Artyleria średnio");
  await expect(total(page)).toContainText("410 / 500 $");

  await unfold(page, 1);
  await page.getByRole("radio", { name: /^Weterani/ }).check();
  await page.getByRole("radio", { name: /^Broń gwintowana/ }).check();
  await page.getByRole("radio", { name: /^Wzmocniona/ }).check();
  await page.getByLabel("Własna nazwa").fill("Brygada Hilla");
  await expect(page.locator(".roster-unit-open")).toContainText("Ruch 9 WB 6 M 5 ZW 5");
  await expect(limits(page, "Naruszone")).toContainText("najwyżej typowej");
  await expect(total(page)).toBeInViewport({ ratio: 1 });
  await expectThumbSized(page);
  await expectAccessible(page);
  await button(page, "Cofnij").click();
  await expect(limits(page, "Naruszone")).toHaveCount(0);
  await expect(limits(page, "Zależy od odczytania")).toContainText("jak zaokrąglać");
  await expect(limits(page, "Niesprawdzone")).toContainText("Organizacja armii");

  await button(page, "Wyżej").scrollIntoViewIfNeeded();
  const thumb = await button(page, "Wyżej").boundingBox();
  await press(page, "Wyżej");
  await expect(units(page).first()).toHaveText("Brygada Hilla");
  expect(Math.abs((await button(page, "Wyżej").boundingBox()).y - thumb.y)).toBeLessThan(2);
  await press(page, "Powiel");
  await expect(total(page)).toContainText("580 / 500 $");
  await press(page, "Usuń");
  await expect(units(page).first()).toHaveText("Piechota Konfederacji");
  await press(page, "Cofnij");
  await press(page, "Cofnij");
  await expectSaved(page);
  await page.reload();
  const names = ["Brygada Hilla", "Stonewall Brigade", "Kawaleria Konfederacji", "Artyleria średniodystansowa"];
  await expect(units(page)).toHaveText(names);
  await expect(total(page)).toContainText("445 / 500 $");
  await expect(page.getByRole("main")).not.toContainText(/legaln/i);

  const [paper, ...more] = await print(page);
  expect(more).toEqual([]);
  for (const text of ["<b>Dolina</b>", "445 / 500", ...names, "W rzucie na WB", "Organizacja armii"]) {
    expect(paper.text).toContain(squeezed(text));
  }
  expect(paper.text).not.toContain("Texas");

  await button(page, "Udostępnij").click();
  const link = await page.getByLabel("Link do rozpiski", { exact: true }).inputValue();
  await expectAccessible(page);
  await open(page, link.slice(0, -9));
  await expect(page.getByRole("alert")).toContainText("Link jest ucięty");
  await page.getByLabel("Link do cudzej rozpiski").fill(link);
  await button(page, "Otwórz").click();
  await expect(page.getByRole("heading", { name: "<b>Dolina</b>" })).toBeVisible();
  await expect(units(page)).toHaveText(names);
  await expectAccessible(page);

  await open(page, ROSTER + rosterFragment(designOf("unia", ["piechota regiment", "wolverines"], { name: "Rywal" })));
  await button(page, "Zapisz kopię").click();
  await page.getByRole("link", { name: "Walka", exact: true }).click();
  const result = page.getByRole("status", { name: "Wynik" }).locator("dd");
  await page
    .getByLabel("Twoja jednostka z rozpiski")
    .selectOption({ label: "Brygada Hilla · Weterani · Broń gwintowana" });
  await expect(result).toHaveText(["7", "5"]);
  await page.getByRole("radio", { name: "Wręcz" }).check();
  await expect(result).toHaveText(["6", "5"]);
  await page.getByLabel("Przeciwnik z rozpiski").selectOption({ label: "Wolverines (Custer’s Brigade)" });
  await page.getByRole("radio", { name: "Las, zabudowa" }).check();
  await expect(result).toHaveText(["12", "11"]);
  await expectThumbSized(page);
  await expectAccessible(page);
  await press(page, "Zamień strony");
  await expect(page.getByRole("radio", { name: "Kawaleria konno", exact: true })).toBeChecked();
  await expect(result).toHaveText(["6", "5"]);
  await press(page, "Zamień strony");
  await page.reload();
  await expect(result).toHaveText(["12", "11"]);
});

test("two tabs that change one roster keep both changes", { tag: "@slow" }, async ({ page, context }) => {
  await open(page, ROSTER + rosterFragment(designOf("unia", ["piechota", "balon", "zuawi latarnia"])));
  await button(page, "Zapisz kopię").click();
  await expectSaved(page);
  const other = await context.newPage();
  // This tab never hears of the other's changes, as when it was frozen in the background.
  await other.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} }));
  await open(other, page.url());
  await expect(units(other)).toHaveCount(3);
  await add(page, "Iron Brigade");
  await expectSaved(page);
  await add(other, "Kawaleria Unii");
  await expect(units(page)).toHaveText(["Piechota Unii", "balon", "Żuawi", "Iron Brigade", "Kawaleria Unii"]);
  await expect(page.locator(".roster-units")).toContainText(/nie ma już na liście armii \(balon\).*latarnia/);

  await button(page, "Usuń rozpiskę").click();
  await expect(page.getByText("Usunięto rozpiskę")).toBeVisible();
  await expect(page.getByRole("main")).toBeFocused();
  await press(page, "Cofnij");
  await expect(units(page)).toHaveCount(5);
});

test("fifteen units print on one page, and sixty run on whole", { tag: "@slow" }, async ({ page }) => {
  const brigades = [
    "iron regiment",
    "wolverines",
    "piechota berdan",
    "piechota weterani gwintowana regiment",
    "kawaleria",
  ];
  const army = [...brigades, "zuawi", "milicja", ...times(2, "darmowa"), "dalekie x3 konna", "krotkie x3"];
  const generals = ["wodz $50 adiutanci", "general-korpusu $30", "general-dywizji $20", "general-dywizji $20"];
  await open(page, ROSTER + rosterFragment(designOf("unia", [...army, ...generals], { limit: 1200 })));
  await expect(units(page)).toHaveCount(15);
  const [paper, ...more] = await readPdf(await page.pdf({ format: "A4" }));
  expect([paper.size, paper.clipped, more]).toEqual([[210, 297], [], []]);
  expect(paper.text).toContain("Naruszone");

  await open(page, ROSTER + rosterFragment(designOf("unia", times(60, "piechota"))));
  await expect(units(page)).toHaveCount(60);
  await expect(page.locator(".roster-boxes i")).toHaveCount(240);
  const pages = await print(page);
  expect(pages.flatMap(({ clipped }) => clipped)).toEqual([]);
  expect(pages.flatMap(({ text }) => text.match(/PiechotaUnii/g) ?? [])).toHaveLength(60);
});
