import { unreliableDatabase } from "#tests/e2e/support/database.ts";
import { expect, open } from "#tests/e2e/support/fixtures.ts";
import { banner, expectInches, navigate, notes, press, test, writeNote } from "./host.ts";

test.use({ serviceWorkers: "block" });

const storedGames = (page) => page.locator(".offline-facts > div", { hasText: "Własne gry" }).locator("dd");

/** Opens the site's database as another release would, with one store, and holds on to it. */
function holdDatabase(page, version: number, store: string) {
  return page.evaluate(
    ([asked, name]) =>
      new Promise<void>((resolve) => {
        const request = indexedDB.open("rozjemca:/:data", asked);
        request.onupgradeneeded = () => request.result.createObjectStore(name, { keyPath: "id" });
        request.onsuccess = () => resolve(void Object.assign(window, { held: request.result }));
      }),
    [version, store] as const,
  );
}

test("a tab outlasts upgrades of its database, blocked or not", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("fonts/OFL.txt");
  await holdDatabase(other, 1, "notes");
  await open(page, "pl/status/");
  await expect(banner(page)).toContainText("Inna karta");
  await other.reload();
  await expect(banner(page)).toHaveCount(0);
  await expect(storedGames(page)).toHaveText("0");

  await navigate(page, "/pl/brody/ruch/");
  await writeNote(page, "Także wozy");
  await holdDatabase(other, 9, "future");
  await navigate(page, "/pl/mosty/ruch/");
  await expect(page.locator("main")).toContainText("Mosty kosztują");
  await writeNote(page, "Bez wozów");
  await open(page, "pl/brody/ruch/");
  await expect(notes(page)).toHaveText(["Także wozy"]);
  await navigate(page, "/pl/status/");
  await expect(storedGames(page)).toHaveText("0");
  await expect(banner(page)).toHaveCount(0);
});

test("the rules stay readable while a lost database connection is reopened", async ({ page }) => {
  const database = await unreliableDatabase(page);
  const loseConnection = async (reopening) => {
    await navigate(page, "/pl/brody/ruch/");
    await expectInches(page, 2);
    await database.setOpening(reopening);
    await database.closeConnections();
    await navigate(page, "/pl/status/");
  };
  await open(page, "pl/status/");
  await loseConnection("works");
  await expect(storedGames(page)).toHaveText("0");
  await loseConnection("fails");
  await expect(banner(page)).toContainText("Wbudowane zasady działają");
  await navigate(page, "/pl/mosty/ruch/");
  await expectInches(page, 2);
  await database.setOpening("works");
  await press(page, "Ponów");
  await expect(banner(page)).toHaveCount(0);
});

test("a database that never answers is given up on", async ({ page }) => {
  const database = await unreliableDatabase(page);
  await page.clock.install();
  await page.goto("fonts/OFL.txt");
  await database.setOpening("hangs");
  await open(page, "pl/brody/ruch/");
  await expectInches(page, 2);
  await page.clock.runFor(10_000);
  await expect(banner(page)).toContainText("Wbudowane zasady działają");
});
