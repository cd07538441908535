import { readFileSync } from "node:fs";
import { createCanvas } from "@napi-rs/canvas";
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, goOfflineWithImporter, pick, records, save } from "./support/library.ts";
import { print, squeezed } from "./support/pdf.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

const PLACE = "52.2297N 21.0122E";

/** A photo as a phone held upright saves it: on its side, with a note to turn it and a place. Its top is red. */
function cameraPhoto() {
  const canvas = createCanvas(4000, 3000);
  const context = canvas.getContext("2d");
  context.fillStyle = "#d9cfb4";
  context.fillRect(0, 0, 4000, 3000);
  context.fillStyle = "#c00000";
  context.fillRect(0, 0, 800, 3000);
  const turnRight = Buffer.from("4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000", "hex");
  const exif = Buffer.concat([Buffer.from("Exif\0\0"), turnRight, Buffer.from(PLACE)]);
  const jpeg = canvas.toBuffer("image/jpeg");
  return Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, exif.length + 2]), exif, jpeg.subarray(2)]);
}

const CAPTION = "Z Twojego egzemplarza: Mapa <b>brodu</b>";
const photoIn = (scope) => scope.getByRole("img", { name: "Mapa <b>brodu</b>" });
const expectShown = (scope) => expect(photoIn(scope)).toHaveJSProperty("naturalHeight", 2000);

async function savePhoto(page: Page) {
  await pick(page, "IMG_1.jpg", cameraPhoto());
  await page.getByLabel("Podpis (nieobowiązkowo)").fill("Mapa <b>brodu</b>");
  await expectAccessible(page);
  await button(page, "Zapisz").click();
  await expectShown(page.locator(".photo-card"));
}

test("a photo stands under its rule, at the table and on paper, and comes back from a backup @slow", async ({
  page,
  site,
  browser,
}) => {
  const other = await (await browser.newContext({ baseURL: site.url })).newPage();
  await goOfflineWithImporter(other, { ...site, stop: async () => {} });
  await goOfflineWithImporter(page, site);
  await open(page, "pl/rzeka/most/");
  await button(page, "Zdjęcie").click();
  await pick(page, "IMG_1.heic", "ftypheic");
  await expect(page.getByRole("alert")).toContainText("Zapisz go jako JPEG");
  await expectAccessible(page);
  await savePhoto(page);
  await expectAccessible(page);
  const green = await photoIn(page).evaluate((image) => {
    const context = new OffscreenCanvas(image.naturalWidth, 1).getContext("2d");
    context.drawImage(image, 0, 0);
    return context.getImageData(image.naturalWidth - 1, 0, 1, 1).data[1];
  });
  expect(green, "the top's far corner is red").toBeLessThan(20);
  expect((await print(page)).map(({ text }) => text)).toEqual([expect.stringContaining(squeezed(CAPTION))]);

  await button(page, "Powiększ").click();
  await expect(page.getByRole("dialog")).toContainText(CAPTION);
  await page.keyboard.press("Escape");
  await button(page, "Pokaż").click();
  await expectShown(page.getByRole("dialog"));
  await expectAccessible(page);
  await open(page, "pl/rzeka/most/");
  await button(page, "Ściąga").click();
  await page.getByRole("dialog").getByText("Cała zasada").click();
  await page.getByRole("link", { name: "Otwórz ściągę" }).click();
  await expectShown(page.locator("[data-pages]"));
  expect((await print(page))[0].text).toContain(squeezed(CAPTION));

  await open(page, "pl/backup/");
  const download = page.waitForEvent("download");
  await button(page, "Pobierz kopię").click();
  const backup = readFileSync(await (await download).path(), "utf8");
  const kept = Object.values(JSON.parse(backup).pictures).map((base64) => atob(base64));
  expect(kept).toEqual([expect.not.stringMatching(`Exif|${PLACE}`)]);

  await open(other, "pl/backup/");
  await pick(other, "kopia.json", backup);
  await button(other, "Przywróć").click();
  await expect(other.getByText("Przywrócono")).toBeVisible();
  await open(other, "pl/rzeka/most/");
  await expectShown(other);
  await button(other, "Usuń").click();
  await other.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(photoIn(other)).toBeHidden();
  expect(await records(other, "pictures")).toEqual([]);
  await other.context().close();
});

test("a gap leads to a photo, which outlives its game and can be attached to another rule @slow", async ({ page }) => {
  await open(page, "pl/library/");
  const zip = zipSync({
    "brody/game.yaml": strToU8("format: 1\ntitle: Brody\ndocument:\n  title: Zasady\n"),
    "brody/pl/brod.md": strToU8("---\ntitle: Bród\n---\n\nBród leży na środku.\n\n:::gap\nBrakuje mapy.\n:::\n"),
  });
  await pick(page, "brody.zip", zip);
  await save(page);
  await open(page, "pl/library/brody/brod/");
  await button(page, "Dodaj zdjęcie z książki").click();
  await savePhoto(page);
  await expectAccessible(page);

  await open(page, "pl/library/");
  await button(page, "Usuń").click();
  await expect(page.getByRole("dialog")).toContainText("Zdjęcie Mapa");
  await page.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(page.getByRole("link", { name: "Brody", exact: true })).toBeHidden();
  await open(page, "pl/notes/");
  await expectShown(page);
  await expectAccessible(page);
  await button(page, "Przypisz do zasady").click();
  await page.getByRole("dialog").getByRole("button", { name: /Prom/ }).click();
  await page.getByRole("link", { name: "Prom" }).click();
  await expect(page).toHaveURL(/rzeka\/prom/);
  await expectShown(page);
});
