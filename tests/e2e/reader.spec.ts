import { cutOff, expect, expectAccessible, expectReadyOffline, open, test } from "./support/fixtures.ts";
import { readPdf, squeezed } from "./support/pdf.ts";

const heading = (page) => page.locator("main h1");

test("a newcomer finds a rule, follows a link, and goes on with the server stopped", async ({ page, site }) => {
  const requested: string[] = [];
  page.context().on("request", (request) => requested.push(request.url()));
  await open(page, "");
  await page.getByRole("link", { name: /Robert E. Lee/ }).click();
  await page.locator("header input[type=search]").fill("strefa kontroli");
  await page.locator('[data-query="strefa kontroli"] a').first().click();
  await expect(heading(page)).toHaveText("Strefa kontroli");
  await expect(page.locator("main")).toContainText("Errata i FAQ 1.2, punkt 3.7. Nieoficjalne omówienie");
  await page.locator("main .prose").getByRole("link", { name: "dodatkowej rundzie walki" }).click();
  await expect(page).toHaveURL(/lee\/dodatkowa-runda-walki\/$/);

  await expectReadyOffline(page);
  await cutOff(page, site);
  for (const [game, rule, query] of [
    ["lee", "rajd-kawalerii", "rajd"],
    ["oim", "zgrupowanie-straz-przednia", "straz przednia"],
    ["meg", "ruchy-blokowe", "ruchy blokowe"],
    ["napoleon", "szyk-mieszany", "szyk mieszany"],
  ]) {
    await open(page, `pl/${game}/${rule}/?fbclid=x`);
    const title = await heading(page).innerText();
    await page.locator("input[type=search]").fill(query);
    await expect(page.locator(`[data-query="${query}"] a`).first()).toContainText(title);
  }
  await open(page, "");
  await expect(page).toHaveURL(/pl\/napoleon\/$/);
  expect(requested.filter((url) => !url.startsWith(site.url))).toEqual([]);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("terms, marks and references open in place, by keyboard too", async ({ page }) => {
    await open(page, "pl/lee/szarza-kawalerii/");
    const dialog = page.getByRole("dialog");
    await page.locator("main .mark-conflict [role=button]").first().click();
    await expect(dialog).toContainText("Sprzeczność w źródle");
    await expect(dialog.getByRole("link").first()).toBeVisible();
    const readings = await dialog.locator("li > div").allTextContents();
    await page.keyboard.press("Escape");
    const paper = (await readPdf(await page.pdf())).map(({ text }) => text).join("");
    expect(readings.filter((reading) => paper.includes(squeezed(reading)))).toHaveLength(2);

    await open(page, "pl/lee/strefa-kontroli/");
    const preview = page.locator("main .prose .reference > a").last();
    await preview.focus();
    const scrolled = await page.evaluate(() => scrollY);
    await page.keyboard.press("Space");
    await expect(dialog.getByRole("link", { name: "Otwórz zasadę" })).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    await expect(preview).toBeFocused();
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);

    await open(page, "pl/meg/test-zap-powody/");
    await page.getByRole("button", { name: "ToB", exact: true }).first().click();
    await expect(dialog.getByRole("heading")).toContainText("ToB");
    await expect(dialog.locator(".definition")).not.toBeEmpty();
  });

  test("a reader goes from the contents to a rule with its related rules, and back to the same place", async ({
    page,
    context,
    site,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await open(page, "pl/lee/");
    await page.locator("#chapter_po-walce summary").click();
    const link = page.locator('.contents a[href$="/dodatkowa-runda-walki/"]');
    await link.scrollIntoViewIfNeeded();
    const top = async () => (await link.boundingBox()).y;
    const tappedAt = await top();
    await link.click();
    const related = (name) => page.locator("aside section", { hasText: name });
    await expect(related("W tym samym punkcie").locator('a[href$="/poscig-za-rozbita-brygada/"]')).toBeVisible();
    await expect(related("Odsyłają tutaj").locator('a[href$="/strefa-kontroli/"]')).toBeVisible();
    await expect(page.locator("a[rel=next]")).toHaveAttribute("href", /przyklady-dodatkowej-rundy/);
    await expect(page.locator("main")).toBeFocused();
    await page.getByRole("button", { name: "Udostępnij" }).click();
    await expect(page.getByRole("button", { name: "Skopiowano" })).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(`${site.url}pl/lee/dodatkowa-runda-walki/`);
    await page.goBack();
    // The rule is now among the recent ones, above the contents.
    await expect(page.locator(".notes-shortcuts")).toBeVisible();
    await expect.poll(async () => Math.abs((await top()) - tappedAt)).toBeLessThanOrEqual(1);
  });

  test("a term leads to its rule at the level being read, and a link to another level names it", async ({ page }) => {
    await open(page, "pl/oim/podjazd-test-zwiadu/");
    await expect(page.locator('.prose :has(> a[href$="/zgrupowanie-przyklad-zwiadu/"]) + .tag')).toHaveText(
      "Zgrupowanie",
    );
    await expect(page.locator(".prose .tag")).toHaveCount(1);
    const definition = page.getByRole("dialog");
    await page.getByRole("button", { name: "Zwiadowcy" }).click();
    await expect(definition.getByRole("link")).toHaveAttribute("href", /podjazd-test-zwiadu/);
    await definition.getByRole("link").click();
    await expect(definition).toBeHidden();
    await page.getByRole("button", { name: "test przeciwstawny" }).click();
    await expect(definition.locator("a + .tag")).toHaveText("Zgrupowanie");
  });

  test("the level, language, theme and text size that a reader chooses last to the next visit", async ({ page }) => {
    await open(page, "pl/oim/podjazd-przygotowanie-stolu/");
    await expect(page.locator("main .labels").first()).toContainText("Podjazd");
    await page.getByRole("link", { name: "Ta zasada na poziomie Zgrupowanie" }).click();
    await expect(page.locator("main")).toContainText("72");
    await page.getByRole("link", { name: /in English/ }).click();
    await expect(page).toHaveURL(/en\/oim\/zgrupowanie-przygotowanie-stolu\/$/);
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
    await expect(page.locator("main")).toContainText("An unofficial restatement");

    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await page.getByRole("radio", { name: "Podjazd" }).check();
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("radio", { name: "Dark" }).check();
    await page.getByRole("radio", { name: "Largest" }).check();
    await open(page, "");
    await expect(page).toHaveURL(/en\/oim\/$/);
    await expect(page.locator('.highlights a[href*="/podjazd-efekty-zwiadu/"]')).toBeVisible();
    await expect(page.locator('main a[href*="/zgrupowanie"]')).toHaveCount(0);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 21, 18)");
    await expect(page.locator("body")).toHaveCSS("font-size", "22px");
  });

  test("axe finds no accessibility fault on any kind of page, on a phone or a desktop", { tag: "@slow" }, async ({
    page,
  }) => {
    for (const address of [
      "pl/",
      "pl/oim/",
      "pl/meg/kosci-ostrzalu/",
      "en/napoleon/glossary/",
      "pl/lee/chapter/modyfikatory/",
      "pl/lee/nie-ma/",
    ]) {
      await open(page, address);
      await expectAccessible(page);
    }
    await expect(heading(page)).toHaveText("Nie ma takiej strony");
    await page.setViewportSize({ width: 1360, height: 860 });
    await open(page, "pl/oim/zgrupowanie-straz-przednia/");
    await expect(page.getByRole("navigation", { name: "Spis treści" })).toBeVisible();
    await expectAccessible(page);
  });

  test("a pack that fails to load leaves a way back, and a second try works", async ({ page }) => {
    await open(page, "pl/");
    await page.route("**/packs/meg.*", (route) => route.abort());
    await page.getByRole("link", { name: /Mortem et Gloriam/ }).click();
    await expect(heading(page)).toHaveText("Nie udało się pokazać tej strony");
    await expect(page.getByRole("link", { name: "Wszystkie gry" })).toBeVisible();
    await page.unrouteAll();
    await page.getByRole("button", { name: "Spróbuj ponownie" }).click();
    await expect(heading(page)).toHaveText("Mortem et Gloriam");
  });
});
