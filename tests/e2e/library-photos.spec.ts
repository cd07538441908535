import { photograph, printPage } from "#scripts/bench/photos/photograph.ts";
import { cutOff, expect, expectReadyOffline, open, test } from "./support/fixtures.ts";
import { goOfflineWithImporter, pick } from "./support/library.ts";

const photo = (text) =>
  Buffer.from(
    photograph(printPage(text, { font: "Fira Sans", points: 10, columns: 1, paper: [110, 60] }), {
      degrees: 2,
      blur: 0.7,
      noise: 8,
      shadow: 0.3,
      quality: 80,
    }),
  );
const FORD = photo("# 1.1 Przeprawa\nPiechota przechodzi przez rzekę tylko po moście.");
const FERRY = photo("# 1.2 Promy\nProm zabiera jeden oddział w każdej turze.");

test("photos are read with the site's own OCR files, and again with no server", async ({ page, context, site }) => {
  const addresses = [];
  context.on("request", (request) => addresses.push(request.url()));
  const chunks = page.locator(".library-chunks button");
  await open(page, "pl/library/");
  await expectReadyOffline(page);
  await expect(page.locator("html")).toHaveAttribute("data-importer", "ready", { timeout: 60_000 });
  expect(addresses.filter((address) => address.includes("/ocr/"))).toEqual([]);

  await pick(page, "strona.jpg", FORD);
  await expect(chunks).toHaveText([/Przeprawa/], { timeout: 60_000 });
  expect(addresses.filter((address) => /^http/.test(address) && !address.startsWith(site.url))).toEqual([]);
  expect(addresses.filter((address) => address.includes("eng.traineddata"))).toEqual([]);

  await cutOff(page, site);
  await open(page, "pl/library/");
  await page.locator("input[type=file]").setInputFiles([
    { name: "10.jpg", mimeType: "image/jpeg", buffer: FERRY },
    { name: "9.jpg", mimeType: "image/jpeg", buffer: FORD },
  ]);
  await expect(chunks).toHaveText([/Przeprawa/, /Promy/], { timeout: 60_000 });
});

test("a first photo with no server asks for a connection", async ({ page, site }) => {
  await goOfflineWithImporter(page, site);
  await open(page, "pl/library/");
  await pick(page, "strona.jpg", FORD);
  await expect(page.getByRole("alert")).toContainText("wymaga połączenia", { timeout: 60_000 });
});
