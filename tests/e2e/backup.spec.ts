import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { BACKUP_PARTS } from "#core/records/backup/format.ts";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, goOfflineWithImporter, pick } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

const FORMAT_1 = readFileSync("tests/fixtures/backup/format-1.json", "utf8");
const RULING = JSON.parse(FORMAT_1).notes[0].text;
const EVERYTHING = "Przypięte zasady1Notatki3Ściągi1Zaimportowane gry1Dołączone dokumenty1";

async function restore(page: Page, text, expected) {
  await pick(page, "kopia.json", text);
  await expect(page.locator("main")).toContainText(`Do dodania:${expected}`);
  await button(page, "Przywróć").click();
  await expect(page.locator("main")).toContainText(`Przywrócono:${expected}`);
}

async function exported(page: Page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Pobierz kopię").click()]);
  return readFileSync(await download.path(), "utf8");
}

const contentOf = (text) => ({ ...JSON.parse(text), created: undefined });

test("a backup moves everything to an empty profile, offline", { tag: "@slow" }, async ({
  page,
  site,
  browser,
  baseURL,
  viewport,
}) => {
  const old = await (await browser.newContext({ baseURL, viewport, serviceWorkers: "block" })).newPage();
  await open(old, "pl/backup/");
  await restore(old, `\uFEFF${FORMAT_1.replaceAll("\n", "\r\n")}`, EVERYTHING);
  const file = await exported(old);
  const identity = { id: "brody", token: expect.any(String) };
  const games = contentOf(FORMAT_1).games.map((game) => ({ ...game, format: 2, pictures: [], identity }));
  const emptyParts = Object.fromEntries(BACKUP_PARTS.map((part) => [part, []]));
  expect(contentOf(file)).toEqual({ ...emptyParts, ...contentOf(FORMAT_1), format: 2, games, pictures: {} });
  await old.context().close();

  await goOfflineWithImporter(page, site);
  await open(page, "pl/backup/");
  await restore(page, file, EVERYTHING);
  await expectAccessible(page);
  await pick(page, "kopia.json", file);
  await expect(page.locator("main")).toContainText("nie ma nic do dodania");
  expect(contentOf(await exported(page))).toEqual(contentOf(file));

  await open(page, "pl/library/brody/");
  await page.getByRole("region", { name: "Przypięte" }).getByRole("link", { name: "Bród" }).click();
  await expect(page.locator(".notice-ruling")).toContainText(RULING);
  await button(page, "Pokaż").click();
  await button(page, "Kod QR").click();
  await expect(page.getByRole("dialog")).toContainText("który ma plik tej gry");

  await open(page, "pl/backup/");
  await restore(page, file.replace("Po zmroku", "Nocą"), "Notatki1");
  await open(page, "pl/notes/");
  await expect(page.locator("main h2")).toHaveText(["Brody i mosty", "Dawna <b>gra</b>"]);
  await expect(page.locator(".notes-text")).toHaveText([RULING, /^Prom/, /^Po zmroku/, /^Nocą/]);
  await expect(page.locator("main img")).toHaveCount(0);
  await expectAccessible(page);
});

test("a backup that cannot be restored changes nothing, and the page says why", async ({ page, site }) => {
  const file = JSON.stringify(JSON.parse(FORMAT_1));
  await goOfflineWithImporter(page, site);
  const session = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await open(page, "pl/backup/");
  const failure = page.locator("main").getByRole("alert");
  for (const [bad, cause] of [
    [file.slice(0, -200), "ucięta"],
    [file.replace('"format":1', '"format":99'), "z nowszej wersji"],
    [file.replace('"kind":"value"', '"kind":7'), "„Notatki”, pozycja 2, pole kind"],
    [file.replace("title: Bród", "tytul: Bród"), "gra brody ma błąd w brody/pl/brod.md"],
  ]) {
    await pick(page, "kopia.json", bad);
    await expect(failure).toContainText(cause);
  }
  await pick(page, "kopia.json", file);
  await button(page, "Przywróć").click();
  await expect(failure).toContainText("brakuje miejsca");
  await button(page, "Pobierz kopię").click();
  await expect(page.locator("main")).toContainText("Nie masz jeszcze nic");
});
