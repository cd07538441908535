import type { Page } from "@playwright/test";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";

const results = (page: Page, query: string) => page.locator(`[data-query="${query}"] a`);

test("a search from a rule page leads to the passage, and Back to the results", async ({ page }) => {
  await open(page, "pl/lee/strefa-kontroli/");
  expect(page.workers()).toEqual([]);
  const field = page.getByRole("searchbox");
  await page.getByRole("button", { name: "Szukaj", exact: true }).click();
  await page.keyboard.type("ile kosztuje milicja");
  const best = results(page, "ile kosztuje milicja").first();
  await expect(best).toContainText("Koszt: 75$");
  await expect(best.locator("mark").first()).toHaveText("Milicja");
  await expectAccessible(page);

  await best.click();
  await expect(page.locator("[data-target]")).toContainText("Milicja");
  await field.focus();
  await expect(page.getByRole("button", { name: "ile kosztuje milicja" })).toBeVisible();
  await page.goBack();
  await expect(best).toBeVisible();
  await expect(field).toHaveValue("ile kosztuje milicja");
  await page.goBack();
  await expect(page).toHaveURL(/strefa-kontroli\/$/);

  // A phone keyboard's unfinished word, in the middle of the text.
  await field.fill("rajd ii");
  await field.evaluate((input: HTMLInputElement) => input.setSelectionRange(5, 5));
  const session = await page.context().newCDPSession(page);
  for (const text of ["kaw", "kawaler"]) {
    await session.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await expect(results(page, `rajd ${text}ii`).first()).toContainText("Rajd kawalerii");
  }
  await expect(field).toHaveValue("rajd kawalerii");
  expect(await field.evaluate((input: HTMLInputElement) => input.selectionStart)).toBe(12);
});

test("with no server, search covers levels, other games and all games", async ({ page, site }) => {
  await goOffline(page, site);
  await open(page, "pl/oim/?q=table+size");
  await page.getByRole("radio", { name: "Zgrupowanie" }).check();
  await expect(results(page, "table size").first()).toContainText(/Zgrupowanie.*72/);

  await page.getByRole("searchbox").fill("fechmistrze");
  await expect(page.locator('[data-query="fechmistrze"]')).toBeEmpty();
  await page.getByRole("link", { name: /^MeG:/ }).click();
  await expect(results(page, "fechmistrze").first()).toHaveAttribute("href", /^\/pl\/meg\//);

  await open(page, "pl/?q=przygwozdzenie");
  for (const game of ["Robert E. Lee", "Napoleon"]) {
    await expect(results(page, "przygwozdzenie").filter({ hasText: game }).first()).toBeVisible();
  }
  await expectAccessible(page);
});

test("results say what was searched, and a question outside it gets no figure", async ({ page }) => {
  await open(page, "pl/oim/?q=zasięg+muszkietu");
  await expect(page.locator("[data-scope]")).toContainText("bez zasad ruchu i walki");
  await expect(page.locator("[data-scope] a")).toHaveAttribute("href", "/pl/library/");
  await expect(page.locator("[data-missing]")).toContainText("muszkietu");
  await expect(page.locator("[data-query]")).not.toContainText("cali");
});

test("the home page puts a named game first, and finds tools and a rule's ruling", async ({ page }) => {
  await open(page, "pl/lee/rajd-kawalerii/");
  await page.getByRole("button", { name: "Notatka" }).click();
  await page.getByRole("radio", { name: "Orzeczenie" }).check();
  await page.locator("textarea").fill("Konnica wraca o świcie");
  await page.getByRole("button", { name: "Zapisz", exact: true }).click();
  await expect(page.locator("textarea")).toBeHidden();

  await open(page, "pl/?q=meg+ruch+artylerii");
  await expect(results(page, "meg ruch artylerii").first()).toHaveAttribute("href", /^\/pl\/meg\//);
  await page.getByRole("searchbox").fill("rajd");
  await expect(results(page, "rajd").first()).toContainText("Konnica wraca o świcie");
  await page.getByRole("searchbox").fill("jazda wraca");
  await expect(page.locator(".notes-found mark")).toHaveText(["Konnica", "wraca"]);
  await page.getByRole("searchbox").fill("koszt brygady");
  await expect(page.locator('a[href="/pl/lee/tools/koszt-brygady/"]')).toBeVisible();
});

test("a tap on a result before the typing has paused still leaves a way back", async ({ page }) => {
  await page.clock.install();
  await open(page, "pl/lee/strefa-kontroli/");
  await page.getByRole("searchbox").focus();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.type("i");
  await expect(results(page, "i").first()).toBeVisible();
  await page.keyboard.type("le kosztuje milicja");
  const best = results(page, "ile kosztuje milicja").first();
  await expect(best).toBeVisible();
  await expect(page).toHaveURL(/lee\/\?q=i$/);

  await best.click();
  await expect(page.locator("[data-target]")).toContainText("Milicja");
  await page.clock.resume();
  await page.goBack();
  await expect(best).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Strefa kontroli");
  await expect(page.getByRole("searchbox")).toHaveValue("");
});

test("Back from a search returns to the place that was being read", async ({ page }) => {
  await open(page, "pl/lee/");
  const top = () => page.evaluate(() => scrollY);
  await page.mouse.move(180, 400);
  await page.mouse.wheel(0, 600);
  await expect.poll(top).toBe(600);
  for (const enter of ["type", "insertText"] as const) {
    await page.keyboard.press("/");
    await page.keyboard[enter]("zoc");
    // This link shows that the page, and not only the browser, has the new address.
    await expect(page.locator('header a[href="/en/lee/?q=zoc"]')).toBeAttached();
    await expect(results(page, "zoc").first()).toBeInViewport();
    await page.goBack();
    await expect.poll(top).toBe(600);
    await page.getByRole("searchbox").blur();
  }
});

test("a long burst of typing and deleting changes the address only twice", async ({ page }) => {
  await page.clock.install();
  await open(page, "pl/lee/strefa-kontroli/");
  await page.getByRole("searchbox").focus();
  await page.clock.pauseAt(Date.now() + 60_000);
  const addresses: string[] = [];
  page.on("framenavigated", (frame) => addresses.push(new URL(frame.url()).search));
  for (let round = 0; round < 10; round++) for (const key of ["m", "Backspace"]) await page.keyboard.press(key);
  await page.keyboard.type("zoc");
  await page.clock.resume();
  await expect(page).toHaveURL(/\?q=zoc$/);
  expect(addresses).toEqual(["?q=m", "?q=zoc"]);
});

test("text typed before the app has started is searched for", async ({ page }) => {
  let start = () => {};
  const held = new Promise<void>((resolve) => (start = resolve));
  await page.route(/entry-client/, (route) => held.then(() => route.continue()));
  await page.goto("pl/lee/strefa-kontroli/", { waitUntil: "commit" });
  await page.getByRole("searchbox").fill("rajd");
  start();
  await expect(results(page, "rajd").first()).toContainText("Rajd kawalerii");
});

test("search keeps answering on a page that the browser has translated", async ({ page }) => {
  // Like a browser's translator, this swaps every text node for elements of its own.
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts)
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: text.data }));
    });
  const queries = ["mor", "morale", "morale brygady", "zoc", "qqqq", "koszt brygady", "rajd"];
  async function textsOfResults(beforeEach: () => unknown) {
    await open(page, "pl/lee/?q=");
    const texts: unknown[] = [];
    for (const query of queries) {
      await beforeEach();
      await page.getByRole("searchbox").fill(query);
      const container = page.locator(`[data-query="${query}"]`);
      texts.push(await container.textContent(), await page.locator("main [role=status]").textContent());
    }
    return texts;
  }
  expect(await textsOfResults(translate)).toEqual(await textsOfResults(() => {}));
});

test("a game's contents give way to results, and return when the field is emptied", { tag: "@slow" }, async ({
  page,
}) => {
  const listed = page.locator(".highlights a").last();
  await open(page, "pl/lee/");
  const ruleCount = await page.locator(".contents li a").count();
  expect(ruleCount).toBeGreaterThan(100);
  for (const address of ["pl/lee/", "pl/lee/?q=rajd"]) {
    await open(page, address);
    await page.getByRole("searchbox").fill("");
    await expect(listed).toBeVisible();
    await page.keyboard.type("m");
    await expect(results(page, "m").first()).toBeVisible();
    await expect(listed).toBeHidden();

    await page.keyboard.press("Backspace");
    await page.keyboard.type("zoc");
    await expect(page).toHaveURL(/\?q=zoc$/);
    await expect(results(page, "zoc").first()).toBeVisible();
    await expect(listed).toBeHidden();
    await page.getByRole("searchbox").fill("");
    await expect(listed).toBeVisible();
    await expect(page.locator(".contents li a")).toHaveCount(ruleCount);
    const href = await listed.getAttribute("href");
    await listed.click();
    await expect(page).toHaveURL(String(href));
  }
});

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 }, hasTouch: false });

  test("the keyboard alone searches and chooses", async ({ page }) => {
    await open(page, "pl/lee/");
    await page.keyboard.press("/");
    await page.keyboard.type("zoc");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Strefa kontroli");

    await page.keyboard.press("Control+k");
    await page.keyboard.type("10.23");
    const second = await results(page, "10.23").nth(1).getAttribute("href");
    for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
    await expect(page).toHaveURL(String(second));
  });

  test("Ctrl opens a result in a new tab", async ({ page, context }) => {
    await open(page, "pl/lee/?q=rajd");
    await expect(results(page, "rajd").first()).toBeVisible();
    await page.getByRole("searchbox").fill("morale");
    await expect(results(page, "morale")).toHaveCount(12);
    const last = results(page, "morale").last();
    await expect(last.locator("mark").first()).toBeVisible();
    const [tab] = await Promise.all([context.waitForEvent("page"), last.click({ modifiers: ["Control"] })]);
    await expect(tab).toHaveURL(String(await last.getAttribute("href")));
    await expect(page).toHaveURL(/\?q=morale$/);
  });
});
