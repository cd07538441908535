import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { PDFDocument, rgb, StandardFonts } from "pdf-lib";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, fixture, goOfflineWithImporter, pick, records, save } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

/** Each page is a list of lines. One that starts with "!" is red. */
async function bookOf(pages, ballast = 0) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const lines of pages) {
    const page = pdf.addPage([600, 800]);
    lines.forEach((line, place) => {
      const color = rgb(line.startsWith("!") ? 0.9 : 0, 0, 0);
      page.drawText(line.replace("!", ""), { x: 60, y: 700 - place * 14, size: 10, font, color });
    });
  }
  if (ballast) await pdf.attach(randomBytes(ballast), "ballast.bin");
  return pdf.save();
}

const PAGES = [
  ["1.1 Fords", "A ford costs 2 inches of movement."],
  [
    "1.2 Ferries",
    "A ferry takes one unit in a turn.",
    ...Array(40).fill(""),
    "1.3 Bridges",
    "A bridge bears two wagons.",
  ],
  ["1.4 Night", "Nobody crosses at night."],
];

const viewer = (page) => page.getByRole("dialog", { name: "Pokaż w książce" });

/** The share of dark pixels under the frame, in the page's own picture. */
const inkInFrame = (drawing) =>
  drawing.evaluate(async (svg) => {
    const image = Object.assign(new Image(), { src: svg.querySelector("image").getAttribute("href") });
    await image.decode();
    const { x, y, width, height } = svg.querySelector("rect").getBBox();
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, -x, -y);
    const { data } = context.getImageData(0, 0, width, height);
    return data.filter((value, at) => at % 4 === 0 && value < 100).length / (data.length / 4);
  });

test("offline, a rule opens its page of the player's file, which no export holds and deleting removes", {
  tag: "@slow",
}, async ({ page, site }) => {
  const book = await bookOf(PAGES);
  await goOfflineWithImporter(page, site);
  await open(page, "pl/library/");
  await pick(page, "rivers.pdf", book);
  await page.getByRole("button", { name: /Bridges/ }).click();
  expect(await inkInFrame(page.getByRole("img", { name: "Strona 2 Twojego pliku" }))).toBeGreaterThan(0.01);
  await button(page, "Gotowe").click();
  await save(page);

  await open(page, "pl/library/rivers/bridges/");
  await button(page, "Pokaż w książce").click();
  const frame = viewer(page).locator("rect");
  await expect(frame).toBeInViewport({ ratio: 1 });
  expect((await frame.boundingBox()).width).toBeGreaterThan(200);
  await expectAccessible(page);
  await button(page, "Następna strona").click();
  await expect(viewer(page).getByRole("img", { name: "Strona 3 Twojego pliku" })).toBeVisible();
  await expect(frame).toHaveCount(0);
  await expect(button(page, "Następna strona")).toBeDisabled();
  await page.goBack();
  await expect(viewer(page)).toBeHidden();
  await expect(page.locator("h1")).toHaveText("Bridges");

  await open(page, "pl/library/");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Eksportuj").click()]);
  const zip = readFileSync(await download.path());
  expect(Object.keys(unzipSync(zip)).filter((path) => !/\.(?:md|yaml)$/.test(path))).toEqual([]);
  await button(page, "Usuń").click();
  await page.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(page.getByRole("heading", { name: "Twoje gry" })).toBeHidden();
  expect(await records(page, "books")).toEqual([]);

  await pick(page, "rivers.zip", zip);
  await save(page);
  await open(page, "pl/library/rivers/bridges/");
  await button(page, "Pokaż w książce").click();
  await expect(viewer(page)).toContainText("Wskaż swój egzemplarz");
  await pick(page, "other.pdf", await bookOf(PAGES.slice(1)));
  await expect(page.getByRole("alert")).toContainText("To inny dokument");
  await pick(page, "reprint.pdf", await bookOf(PAGES.toReversed()));
  await expect(viewer(page)).toContainText("To może nie być plik");
  await button(page, "Wskaż inny").click();
  await pick(page, "renamed.pdf", book);
  await expect(frame).toBeInViewport();
  await expect(viewer(page)).not.toContainText("To może nie być plik");
  expect(await records(page, "books")).toHaveLength(1);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a protected file asks for its password again on the next visit, and replacing its game removes it", {
    tag: "@slow",
  }, async ({ page }) => {
    await open(page, "pl/library/");
    await pick(page, "tajne.pdf", fixture("protected.pdf"));
    await page.getByLabel("Hasło").fill("brod");
    await page.keyboard.press("Enter");
    await page.getByLabel("Nazwa gry").fill("Tajne");
    await save(page);
    const [{ files }] = await records(page, "games");
    await open(page, `pl/library/tajne/${files.at(-1).path.slice("pl/".length, -".md".length)}/`);
    await button(page, "Pokaż w książce").click();
    await page.getByLabel("Hasło").fill("brod");
    await page.keyboard.press("Enter");
    await expect(viewer(page).locator("rect").first()).toBeVisible();

    await open(page, "pl/library/");
    await pick(page, "tajne.txt", "1.1 Noc\nNikt nie przechodzi.\n\n1.2 Dzień\nPrzechodzą wszyscy.");
    await page.getByLabel("Zastąp").check();
    await save(page);
    expect(await records(page, "books")).toEqual([]);
  });

  test("with no room for its file a game is still saved, and the player is told", async ({ page, site }) => {
    const session = await page.context().newCDPSession(page);
    await session.send("Storage.overrideQuotaForOrigin", { origin: new URL(site.url).origin, quotaSize: 1_000_000 });
    await open(page, "pl/library/");
    await pick(page, "rivers.pdf", await bookOf(PAGES, 1_500_000));
    await save(page);
    await expect(page.getByText("Zabrakło miejsca na sam plik")).toBeVisible();
    expect([(await records(page, "games")).length, (await records(page, "books")).length]).toEqual([1, 0]);
  });

  test("red text of unknown meaning stays in force until the player says that it was withdrawn", async ({ page }) => {
    const lines = [
      "These are the errata.",
      "",
      "1.1 Fords",
      "Wagons wait at every ford until the next turn.",
      "!They never swim.",
      "",
      "1.2 Night",
      "Nobody crosses at night.",
    ];
    const expectInForce = async (count) => {
      await page.getByRole("button", { name: /Fords/ }).click();
      await expect(page.locator(".library-chunk-text")).toContainText("Wagons wait");
      await expect(page.locator(".library-chunk-text > [lang]").getByText("never swim")).toHaveCount(count);
      await button(page, "Gotowe").click();
    };
    await open(page, "pl/library/");
    await pick(page, "a.pdf", await bookOf([lines]));
    await expect(page.getByRole("note")).toContainText("They never swim.");
    await expectInForce(1);
    await button(page, "Został wycofany").click();
    await expect(page.getByRole("note")).toBeHidden();
    await expect(page.getByRole("radio", { name: "errata" })).toBeChecked();
    await expectInForce(0);
  });
});
