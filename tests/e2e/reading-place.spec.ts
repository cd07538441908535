import type { Locator } from "@playwright/test";
import { storageName } from "#site/boot.ts";
import { banner, test as hostTest, install, returnToForeground } from "./faults/host.ts";
import { expect, goOffline, open, test } from "./support/fixtures.ts";

const topOf = async (passage: Locator) => Math.round((await passage.boundingBox())?.y ?? Number.NaN);

/** Playwright's own click scrolls the page to bring a button of the sticky header into view. */
const tap = (control: Locator) => control.dispatchEvent("click");

/** Scrolls the passage to just below the header, and returns a check that it is there again. */
async function read(passage: Locator) {
  await passage.evaluate((element) => {
    const header = document.querySelector(".header")?.getBoundingClientRect();
    scrollBy(0, element.getBoundingClientRect().top - Number(header?.bottom) - 4);
  });
  const top = await topOf(passage);
  expect(await passage.evaluate(() => scrollY)).toBeGreaterThan(200);
  return () => expect.poll(async () => Math.abs((await topOf(passage)) - top)).toBeLessThanOrEqual(1);
}

hostTest("accepting an update keeps the passage that was being read", async ({ page, host }) => {
  await install(page, "pl/brody/przeprawa/");
  await host.deploy("b");
  await returnToForeground(page);
  await expect(banner(page)).toContainText("Jest nowa wersja");
  const expectSamePlace = await read(page.getByText("Krok 15."));
  await Promise.all([page.waitForEvent("load"), tap(page.getByRole("button", { name: "Zaktualizuj" }))]);
  await expect(page.locator("html")).toHaveAttribute("data-app", "running");
  await expectSamePlace();
});

test("a reload keeps the place among search results, and Back then finds the place before them", async ({
  page,
  site,
}) => {
  await goOffline(page, site);
  await open(page, "pl/lee/");
  await page.locator("#chapter_walka summary").click();
  const expectContents = await read(page.locator("#chapter_walka li").nth(4));
  await page.keyboard.press("/");
  await page.keyboard.insertText("morale");
  await expect(page.locator("[data-query=morale] li")).toHaveCount(12);
  const expectResults = await read(page.locator("[data-query=morale] li").nth(4));
  await page.reload();
  await expectResults();
  await page.goBack();
  await expectContents();
});

test("the other language opens at the passage that was being read", async ({ page }) => {
  await open(page, "pl/lee/chapter/patrole/");
  const expectSamePlace = await read(page.locator(".chapter-rule h2").nth(4));
  await tap(page.getByRole("link", { name: /^EN/ }));
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expectSamePlace();
});

test("an address that is opened afresh starts at its top", async ({ page }) => {
  await open(page, "pl/lee/");
  await read(page.locator("#chapter_teren"));
  await open(page, "pl/oim/");
  await open(page, "pl/lee/");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a rule, its game and its language are remembered by the time they show", async ({ page }) => {
  await open(page, "pl/");
  const names = ["rules:lee", "game", "language"].map((name) => storageName("/", name));
  // An observer runs before the next task, so it sees what a reload at that very moment would leave stored.
  const remembered = await page.evaluate(
    (names) =>
      new Promise((resolve) => {
        new MutationObserver(() => {
          if (document.querySelector("main .actions"))
            resolve(names.map((name) => JSON.parse(localStorage.getItem(name))?.value));
        }).observe(document.body, { childList: true, subtree: true });
        history.pushState(null, "", "/en/lee/strefa-kontroli/");
        dispatchEvent(new PopStateEvent("popstate"));
      }),
    names,
  );
  expect(remembered).toEqual([["strefa-kontroli"], "lee", "en"]);
});
