import { photograph, printPage } from "#scripts/bench/photos/photograph.ts";
import { acceptUpdate, banner, install, returnToForeground, test } from "./faults/host.ts";
import { cutOff, expect, open } from "./support/fixtures.ts";
import { button, pick } from "./support/library.ts";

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

test("photos are read with the site's own OCR files, and again after an update with no server", {
  tag: "@slow",
}, async ({ page, context, host }) => {
  const addresses = [];
  context.on("request", (request) => addresses.push(request.url()));
  const chunks = page.locator(".library-chunks button");
  await install(page, "pl/library/");
  expect(addresses.filter((address) => address.includes("/ocr/"))).toEqual([]);

  await pick(page, "strona.jpg", FORD);
  await button(page, "Wczytaj 1 stronę").click();
  await expect(chunks).toHaveText([/Przeprawa/], { timeout: 60_000 });
  expect(addresses.filter((address) => /^http/.test(address) && !address.startsWith(host.url))).toEqual([]);
  expect(addresses.filter((address) => address.includes("eng.traineddata"))).toEqual([]);

  await host.deploy("b");
  await returnToForeground(page);
  await expect(banner(page)).toContainText("Jest nowa wersja");
  await cutOff(page, host);
  await acceptUpdate(page);
  await open(page, "pl/library/");
  await page.locator("input[type=file]").setInputFiles([
    { name: "10.jpg", mimeType: "image/jpeg", buffer: FERRY },
    { name: "9.jpg", mimeType: "image/jpeg", buffer: FORD },
  ]);
  await expect(page.locator(".library-photos li")).toHaveText([/9\.jpg/, /10\.jpg/]);
  await button(page, "Przesuń stronę 2 wyżej").click();
  await button(page, "Wczytaj 2 strony").click();
  await expect(chunks).toHaveText([/Promy/, /Przeprawa/], { timeout: 60_000 });
  await chunks.last().click();
  await expect(page.getByRole("img", { name: "Strona 2 Twojego pliku" }).locator("rect").first()).toBeVisible();
});

test("a first photo with no server asks for a connection", async ({ page, host }) => {
  await install(page, "pl/library/");
  await cutOff(page, host);
  await pick(page, "strona.jpg", FORD);
  await button(page, "Wczytaj 1 stronę").click();
  await expect(page.getByRole("alert")).toContainText("wymaga połączenia", { timeout: 60_000 });
});
