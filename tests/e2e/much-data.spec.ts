import { readFileSync } from "node:fs";
import { NOTE_FORMAT } from "#core/records/note.ts";
import { storeRecords } from "./support/database.ts";
import { expect, open, test } from "./support/fixtures.ts";
import { pick } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block" });

const FORMAT_1 = JSON.parse(readFileSync("tests/fixtures/backup/format-1.json", "utf8"));

test("among many notes, only those that are needed are drawn", async ({ page }) => {
  // Each card formats its date whenever it is drawn.
  await page.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(Intl.DateTimeFormat.prototype, "format");
    window.cardsDrawn = 0;
    Object.defineProperty(Intl.DateTimeFormat.prototype, "format", {
      get() {
        window.cardsDrawn++;
        return get.call(this);
      },
    });
  });
  await open(page, "pl/rzeka/notes/");
  await expect(page.getByText("Nie masz tu jeszcze notatek")).toBeVisible();
  const notes = Array.from({ length: 70 }, (_, place) => ({
    ...FORMAT_1.notes[0],
    ...{
      format: NOTE_FORMAT,
      id: `n${place}`,
      game: "rzeka",
      rule: place % 2 ? "most" : "prom",
      text: `Spór ${place}`,
    },
  }));
  await storeRecords(page, "notes", notes);
  await open(page, "pl/notes/");
  await page.getByText("Edytuj").first().click();
  await expect(page.locator("textarea")).toBeFocused();
  const drawn = await page.evaluate(() => window.cardsDrawn);
  expect(drawn).toBeGreaterThanOrEqual(notes.length);
  await page.keyboard.type(" dalej");
  await expect(page.locator("textarea")).toHaveValue(/ dalej$/);
  expect(await page.evaluate(() => window.cardsDrawn)).toBe(drawn);

  await open(page, "pl/rzeka/?q=spór");
  await expect(page.locator(".notes-found a")).toHaveCount(10);
  await page.getByRole("button", { name: "Więcej notatek (zostało 60)" }).click();
  await expect(page.locator(".notes-found a")).toHaveCount(60);
});

test("renaming a sheet cuts its pages again only when the name takes another line", async ({ page }) => {
  await open(page, "pl/rzeka/sheets/#sheet=1&title=Spory&items=rule.rzeka.brod_rule.rzeka.most");
  await page.getByRole("button", { name: "Zapisz u siebie" }).click();
  await page.getByLabel("Nazwa").press("End");
  const paper = await page.locator("[data-pages] .sheet-paper").elementHandle();
  await page.keyboard.type(" i żale");
  await expect(page.locator(".sheet-paper .sheet-title")).toHaveText("Spory i żale");
  expect(await paper.evaluate((first) => first.isConnected)).toBe(true);
  await page.getByLabel("Nazwa").fill("WWWWWWW ".repeat(10));
  await expect.poll(() => paper.evaluate((first) => first.isConnected)).toBe(false);
  await expect(page.locator(".sheet-paper .sheet-title")).toContainText("WWW");
});

test("a restore compiles all its games in one worker, and shows its progress", async ({ page }) => {
  await open(page, "pl/backup/");
  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.evaluate(() => {
    const main = document.querySelector("main");
    window.said = "";
    new MutationObserver(() => {
      window.said += main.textContent;
    }).observe(main, { subtree: true, childList: true, characterData: true });
  });
  const games = ["a", "b", "c"].map((id) => ({ ...FORMAT_1.games[0], id }));
  await pick(page, "kopia.json", JSON.stringify({ ...FORMAT_1, games }));
  await expect(page.locator("main")).toContainText("Zaimportowane gry3");
  expect(workers).toHaveLength(1);
  expect(await page.evaluate(() => window.said)).toContain("Przygotowywanie gry 1 z 3");
});
