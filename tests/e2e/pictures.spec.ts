import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { serveSite } from "#cli/site/serve-site.ts";
import { bitmap, svg, ZONE } from "#tests/fixtures/pictures.ts";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";
import { button, pick, records, save } from "./support/library.ts";
import { buildTestSite, SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

const CHARGE = `---
title: Szarża
pages: [12, 13]
printedPages: ["10", "11"]
---
Wynik ![tarcza](../pictures/tarcza.png) zatrzymuje szarżę z :unsure[12]{picture=../pictures/slowo.png} cali.

![Strefa kontroli sięga na 3 cale](../pictures/strefa.svg "Strefa kontroli")

1. Odwrót.
2. Postój.
4. Natarcie.

![Oddział, strzałka i flanka](../pictures/plan.webp)
`;
const GAME = {
  "brody/game.yaml": "format: 2\ntitle: Brody\naccent: navy\ndocument: { title: Podręcznik }\n",
  "brody/pl/szarza.md": CHARGE,
  "brody/pl/mapa.md": "---\ntitle: Mapa\n---\nZnak ![mostu](../pictures/most.svg) na mapie.",
  // As it is saved, this file runs its script when its own address is opened.
  "brody/pictures/most.svg": svg(
    '<metadata><script>window.hasRun = true</script></metadata><rect width="9" height="9"/>',
  ),
  "brody/pictures/tarcza.png": bitmap("png", 48, 48),
  "brody/pictures/slowo.png": bitmap("png", 90, 30),
  "brody/pictures/strefa.svg": ZONE,
  "brody/pictures/plan.webp": bitmap("webp", 1200, 1800),
};

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, file]) => [path, typeof file === "string" ? strToU8(file) : file]),
    ),
  );
const plan = (page: Page) => page.locator("main").getByRole("img", { name: "Oddział, strzałka i flanka" });
const widthOf = async (locator: Locator) => Math.round((await locator.boundingBox()).width);

async function expectShown(image: Locator) {
  await image.scrollIntoViewIfNeeded();
  await expect.poll(() => image.evaluate((element) => element.naturalWidth)).toBeGreaterThan(0);
}

async function downloadBy(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path());
}

test.describe("a bundled game's pictures", () => {
  test.describe.configure({ mode: "default" });
  let folder: string;
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a hook's needs from this pattern
  test.beforeAll(async ({}, info) => {
    folder = await buildTestSite(info.outputPath(), GAME);
  });

  test("a bundled game's pictures show offline in a rule, in search and on a sheet", async ({ page }) => {
    const site = await serveSite(folder);
    await goOffline(page, site);
    await open(page, `${site.url}pl/brody/szarza/`);
    await expectShown(page.locator("main p").getByRole("img", { name: "tarcza" }));
    await expectShown(plan(page));
    await expect(page.locator("figure figcaption")).toHaveText("Strefa kontroli");
    await expect(page.locator(".source-line")).toContainText("Brody, Podręcznik, s. 10–11.");
    await expect(page.locator("main ol li").last()).toHaveAttribute("value", "4");
    await expectAccessible(page);

    await page.emulateMedia({ colorScheme: "dark" });
    await expect(page.locator("figure rect")).toHaveCSS("fill", "rgb(157, 187, 238)");
    await expect(plan(page)).toHaveCSS("background-color", "rgb(248, 243, 233)");
    await page.getByRole("button", { name: "Niepewny odczyt" }).click();
    await expectShown(page.getByRole("dialog").locator("img"));

    await open(page, `${site.url}pl/brody/?q=flanka`);
    await expectShown(page.locator('[data-query="flanka"] img'));

    await open(page, `${site.url}pl/brody/print/`);
    await expect(page.locator("[data-pages]")).toHaveAttribute("data-pages", "1");
    const printed = await page
      .locator(".sheet-pages img")
      .evaluateAll((images) => images.map((image) => image.naturalWidth));
    expect(printed).toEqual([320, 48, 1200]);
    const [body, figure] = await Promise.all(
      [".sheet-body", "figure"].map((part) => page.locator(`.sheet-pages ${part}`).last().boundingBox()),
    );
    expect(figure.y + figure.height).toBeLessThanOrEqual(body.y + body.height);
    await expect(page.locator(".sheet-pages .sheet-foot")).toContainText("(?) Niepewny odczyt");
  });

  test("a picture runs no script when its own address is opened", async ({ page }) => {
    const site = await serveSite(folder);
    await page.goto(`${site.url}pl/brody/mapa/`);
    await page.goto(await page.locator("main img").evaluate((image) => image.src));
    await expect(page.locator("rect")).toHaveCount(1);
    expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
    await site.stop();
  });

  test("a picture opens on the whole screen to zoom, until Back, Escape or the button closes it", async ({ page }) => {
    const site = await serveSite(folder);
    await open(page, `${site.url}pl/brody/`);
    await page.locator("main").getByRole("link", { name: "Szarża" }).click();
    const viewer = page.getByRole("dialog", { name: "Powiększona ilustracja" });
    const enlarge = () => button(page, "Powiększ").last().click();
    await enlarge();
    const image = viewer.locator("img");
    await expectShown(image);
    const whole = await widthOf(image);
    await expectAccessible(page);
    await button(page, "Przybliż").click();
    await expect.poll(() => widthOf(image)).toBeGreaterThan(1.5 * whole);
    await button(page, "Oddal").click();
    await expect.poll(() => widthOf(image)).toBe(whole);

    const touch = await page.context().newCDPSession(page);
    for (const spread of [20, 40, 60, 80]) {
      const touchPoints = [-1, 1].map((side, id) => ({ id, x: 180 + side * spread, y: 300 }));
      await touch.send("Input.dispatchTouchEvent", { type: spread === 20 ? "touchStart" : "touchMove", touchPoints });
    }
    await expect.poll(() => widthOf(image)).toBeGreaterThan(1.5 * whole);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });

    await page.goBack();
    await expect(viewer).toHaveCount(0);
    for (const close of [() => page.keyboard.press("Escape"), () => button(page, "Zamknij").click()]) {
      await enlarge();
      await expect(viewer).toBeVisible();
      await close();
      await expect(page.locator(".picture-viewer")).toHaveCount(0);
      await expect(page.locator("h1")).toHaveText("Szarża");
    }
    await page.goBack();
    await expect(page).toHaveURL(`${site.url}pl/brody/`);
    await site.stop();
  });

  test("an enlarged picture has its step in the history as soon as it shows", async ({ page }) => {
    const site = await serveSite(folder);
    await open(page, `${site.url}pl/brody/szarza/`);
    await page.evaluate(() =>
      new MutationObserver(() => {
        if (document.querySelector(".picture-viewer")) window.stepsAtOpening ??= history.length;
      }).observe(document.body, { childList: true, subtree: true }),
    );
    const steps = await page.evaluate(() => history.length);
    await button(page, "Powiększ").last().click();
    await expect.poll(() => page.evaluate(() => window.stepsAtOpening)).toBe(steps + 1);
    await site.stop();
  });
});

test.describe("an imported game's pictures", () => {
  test.use({ serviceWorkers: "block" });

  test("an imported game's pictures come back from its zip and from a backup", async ({ page }) => {
    await open(page, "pl/library/");
    await pick(page, "brody.zip", zipOf(GAME));
    await save(page);
    await open(page, "pl/library/brody/szarza/");
    await expectShown(plan(page));
    await open(page, "pl/library/brody/print/");
    await expect(page.locator("[data-pages]")).toHaveAttribute("data-pages", "1");
    await expect(page.locator(".sheet-pages figure img")).toHaveJSProperty("naturalWidth", 1200);

    await open(page, "pl/backup/");
    const backup = await downloadBy(page, button(page, "Pobierz kopię"));
    await open(page, "pl/library/");
    expect(unzipSync(await downloadBy(page, button(page, "Eksportuj")))).toEqual(unzipSync(zipOf(GAME)));
    await page.getByRole("button", { name: /^Usuń/ }).click();
    await page.getByRole("dialog").getByRole("button", { name: /^Usuń/ }).click();
    await expect.poll(() => records(page, "pictures")).toEqual([]);

    await open(page, "pl/backup/");
    await pick(page, "kopia.json", backup);
    await button(page, "Przywróć").click();
    await expect(page.locator("main")).toContainText("Przywrócono");
    await open(page, "pl/library/brody/szarza/");
    await expectShown(plan(page));
  });

  test("a game that was stored before there were pictures opens with a pack in the current format", async ({
    page,
  }) => {
    const [game] = JSON.parse(readFileSync("tests/fixtures/backup/format-1.json", "utf8")).games;
    const entry = { id: "brody", title: "Brody", shortTitle: "Brody", accent: "slate", hash: "0", ruleCount: 1 };
    await open(page, "pl/rzeka/");
    await expect.poll(() => page.evaluate(() => indexedDB.databases())).toHaveLength(1);
    await records(page, "games", [{ ...game, entries: { pl: entry, en: entry } }]);
    await records(page, "packs", [{ id: "brody/pl/text", format: 1, json: "{}" }]);
    await open(page, "pl/library/brody/brod/");
    await expect(page.locator("h1")).toHaveText("Bród", { timeout: 60_000 });
    await expect.poll(() => records(page, "games")).toMatchObject([{ format: 2, files: game.files, pictures: [] }]);
  });
});
