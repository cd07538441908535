import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { unzipSync } from "fflate";
import { PDFDocument } from "pdf-lib";
import { compileContent } from "#cli/content/compile-content.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import { importDocument } from "#core/importer/import-document.ts";
import { packPartId } from "#core/records/imported-game.ts";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, fixture, goOfflineWithImporter, pick, records, save } from "./support/library.ts";

const BOOK = `Brody i mosty

1.1 Przeprawa
Bród kosztuje 2 cale ruchu. Wozy czekają na moście, patrz 1.3.

1.2 Promy
Prom zabiera jeden oddział na turę.

1.3 Mosty
Most uniesie dwa wozy. Żołnierz w ogniu traci turę.

1.4 Reklama
Kup nasze figurki.
`;

const chunks = (page) => page.locator(".library-chunks button");

test("offline, a pasted text is corrected, saved, searched, compiled again and deleted @slow", async ({
  page,
  site,
}) => {
  await goOfflineWithImporter(page, site);
  await page.getByRole("link", { name: "Dodaj grę z własnego" }).click();
  await page.getByText("Wklej tekst").click();
  await page.getByLabel("Wklejony tekst").fill(BOOK);
  await button(page, "Wczytaj tekst").click();
  await expect(chunks(page)).toHaveText([/Przeprawa/, /Promy/, /Mosty/, /Reklama/]);
  await page.getByLabel("Nazwa gry").fill("Rzeka <b>");

  const edit = async (chunk, action) => {
    await chunks(page).filter({ hasText: chunk }).click();
    await button(page, action).click();
  };
  await chunks(page).first().click();
  await expect(page.getByRole("dialog")).toContainText("Wozy czekają na moście, patrz 1.3.");
  await expectAccessible(page);
  await page.getByLabel("Tytuł").fill("Brodzenie");
  await page.keyboard.press("Enter");
  await edit("Mosty", "Usuń");
  await expect(chunks(page)).toHaveCount(3);
  await button(page, "Cofnij").click();
  await edit("Reklama", "Usuń");
  await edit("Promy", "Połącz z poprzednim");
  await expect(page.getByRole("dialog")).toContainText(/Wozy czekają.*Prom zabiera/);
  await button(page, "Gotowe").click();
  await expect(chunks(page)).toHaveText([/Brodzenie/, /Mosty/]);
  await expectAccessible(page);
  await save(page);
  await expectAccessible(page);

  // As a later release would find them: one part in an older format, and one gone.
  const stale = { id: packPartId("rzeka-b", "pl", "text"), format: 0, json: "{}" };
  await records(page, "packs", [stale, packPartId("rzeka-b", "pl", "index")]);
  await open(page, "pl/library/rzeka-b/przeprawa/");
  await expect(page.locator("main")).toContainText(/Brodzenie.*Bród kosztuje.*1\.2 Promy.*Prom zabiera/);
  expect(await records(page, "packs")).toHaveLength(4);
  // Only the dictionary knows that "ogień" and "ogniu" are one word.
  await page.getByRole("searchbox").fill("ogien");
  await expect(page.locator('[data-query="ogien"] a')).toHaveText([/Mosty/]);

  await open(page, "pl/");
  await expect(page.getByRole("link", { name: /^Rzeka <b>/ })).toBeVisible();
  await open(page, "pl/library/");
  await button(page, "Usuń").click();
  await page.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(page.getByRole("heading", { name: "Twoje gry" })).toBeHidden();
  expect([await records(page, "games"), await records(page, "packs")]).toEqual([[], []]);
});

test("offline, PDFs import without the APIs that older Safari lacks", { tag: "@slow" }, async ({ page, site }) => {
  const removeApis = () => {
    delete ReadableStream.prototype[Symbol.asyncIterator];
    delete ReadableStream.prototype.values;
    delete Promise.withResolvers;
    delete Promise.try;
  };
  await goOfflineWithImporter(page, site);
  await page.addInitScript(removeApis);
  await open(page, "pl/library/");
  // A worker gets its job, and so loads pdf.js, only once it has lost them too.
  let stripped = 0;
  await page.exposeFunction("stripWorker", async () => {
    await expect.poll(() => page.workers().length).toBe(1);
    await page.workers()[0].evaluate(removeApis);
    stripped++;
  });
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.job === "read") globalThis.stripWorker().then(() => postMessage.call(this, message));
      else postMessage.call(this, message);
    };
  });

  const alert = page.getByRole("alert");
  await pick(page, "tajne.pdf", fixture("protected.pdf"));
  await expect(alert).toHaveText("Ten PDF jest chroniony hasłem.");
  await page.getByLabel("Hasło").fill("most");
  await page.keyboard.press("Enter");
  await expect(alert).toHaveText("To hasło nie otwiera pliku.");
  await page.getByLabel("Hasło").fill("brod");
  await page.keyboard.press("Enter");
  await expect(chunks(page).last()).toContainText("4.2");
  await button(page, "Odrzuć").click();

  const pdf = await PDFDocument.create();
  pdf.addPage();
  await pick(page, "skan.pdf", await pdf.save());
  await expect(alert).toContainText("Nie udało się odczytać tekstu");
  pdf.addPage().drawText("1.1 Wagons wait at a ford.", { x: 50, y: 700, size: 10 });
  await pick(page, "polowa.pdf", await pdf.save());
  await expect(page.getByRole("note")).toContainText("Bez tekstu (puste lub z ilustracją): 1");
  await button(page, "Odrzuć").click();

  await pick(page, "errata.pdf", fixture("errata.pdf"));
  await page.getByLabel("Nazwa gry").fill("Poprawki");
  await save(page);
  expect(stripped).toBe(6);
  await open(page, "pl/library/poprawki/errata/");
  await expect(page.locator("main del").first()).toHaveText("4");
  await expect(page.locator("main ins").first()).toHaveText("2");
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("the built worker and Node make the same game, and its zip goes both ways", async ({ page }, testInfo) => {
    const bytes = fixture("rulebook.txt");
    await open(page, "pl/library/");
    await pick(page, "rulebook.txt", bytes);
    await save(page);
    const [game] = await records(page, "games");
    expect(game.files).toEqual(draftFiles(await importDocument({ name: "rulebook.txt", bytes })).files);

    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Eksportuj").click()]);
    const zip = readFileSync(await download.path());
    for (const [path, content] of Object.entries(unzipSync(zip))) {
      mkdirSync(dirname(testInfo.outputPath("content", path)), { recursive: true });
      writeFileSync(testInfo.outputPath("content", path), content);
    }
    const { problems, games } = await compileContent(testInfo.outputPath("content"));
    expect(problems).toEqual([]);
    const inNode = games[0].packs.flatMap(({ pack, index }) => [JSON.stringify(pack), JSON.stringify(index)]).sort();
    const stored = async () => (await records(page, "packs")).map(({ json }) => json).sort();
    expect(await stored()).toEqual(inNode);

    await pick(page, download.suggestedFilename(), zip);
    await page.getByLabel("Zastąp").check();
    await save(page);
    expect((await records(page, "games"))[0].updatedAt).toBeGreaterThan(game.updatedAt);
    expect(await stored()).toEqual(inNode);
  });

  test("bad input is named, and a cancelled or unsaved import leaves nothing", async ({ page, site }) => {
    const session = await page.context().newCDPSession(page);
    const origin = new URL(site.url).origin;
    await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await open(page, "pl/library/");
    const alert = page.getByRole("alert");
    for (const [name, content, message] of [
      ["a.txt", "", "Dokument jest pusty."],
      ["a.odt", "PK", "Pliku .odt nie da się wczytać"],
      ["a.pdf", fixture("errata.pdf").subarray(0, 3000), "Plik jest ucięty"],
      ["a.zip", "PK", "Plik ZIP jest ucięty"],
    ]) {
      await pick(page, name, content);
      await expect(alert).toContainText(message);
    }
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(101 * 1024 * 1024)], "a.pdf"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    });
    await expect(alert).toHaveText("Plik ma 101 MB, a limit to 100 MB.");

    await page.route("**/importer/**", () => {});
    await pick(page, "a.txt", BOOK);
    await button(page, "Anuluj").click();
    await expect(page.getByRole("progressbar")).toBeHidden();
    await page.route("**/importer/**", (route) => route.abort());
    await pick(page, "a.txt", BOOK);
    await expect(alert).toContainText("Import nie jest jeszcze zapisany");
    await page.unrouteAll({ behavior: "ignoreErrors" });

    await pick(page, "a.txt", Buffer.from("1.1 Za\xBF\xF3\xB3\xE6 g\xEA\x9Cl\xB9 ja\x9F\xF1", "latin1"));
    await expect(page.getByLabel("Kodowanie")).toHaveValue("windows-1250");
    await expectAccessible(page);
    await button(page, "Wczytaj ponownie").click();
    await expect(chunks(page)).toHaveText([/Zażółć gęślą jaźń/]);

    await button(page, "Zapisz").click();
    await expect(alert).toContainText(/Nie zapisano.*miejsca/, { timeout: 60_000 });
    await expect(chunks(page)).toHaveCount(1);
    await session.send("Storage.overrideQuotaForOrigin", { origin });
    expect([await records(page, "games"), await records(page, "packs")]).toEqual([[], []]);
    await save(page);
  });

  test("a long document is previewed a page at a time", async ({ page }) => {
    const entry = (_, place) => `${Math.floor(place / 50) + 1}.${(place % 50) + 1} Oddział numer ${place + 1} czeka.`;
    await open(page, "pl/library/");
    await pick(page, "a.txt", Array.from({ length: 2000 }, entry).join("\n\n"));
    await expect(chunks(page)).toHaveCount(50, { timeout: 60_000 });
    await button(page, "Następna strona").click();
    await expect(chunks(page).first()).toContainText("numer 51 ");
    await page.getByLabel("Znajdź fragment").fill("oddzial numer 1999");
    await chunks(page).click();
    await expect(page.getByRole("dialog")).toContainText("Fragment 1999 z 2000");
  });

  test("active content stays text wherever a game is shown", async ({ page, site, context }) => {
    const requests = [];
    context.on("request", (request) => request.url().includes("spy") && requests.push(request.url()));
    const flag = "localStorage.ran=1";
    const active = `<img src="${site.url}spy.png" onerror="${flag}"> <script>${flag}</script> [kliknij](javascript:${flag}) ![obraz](${site.url}spy.png)`;
    const version = (extra) =>
      `# Pułapki\n\n## 1.1 Sidła <img src=spy onerror="${flag}">\n\nSidła kosztują 2 cale. ${extra}\n\n## 1.2 Wnyki\n\nWnyki kosztują 1 cal. ${active}\n`;
    const expectInert = async () => {
      await expect(page.locator("main")).toContainText("onerror");
      await expect(page.locator('main :is(img, script, [onerror], a[href^="javascript"])')).toHaveCount(0);
    };
    await open(page, "pl/library/");
    await pick(page, "a.md", version(""));
    await save(page);
    await pick(page, "a.md", version(active));
    await expect(page.getByLabel("Zachowaj obie")).toBeChecked();
    await expectInert();
    await save(page);
    await page.getByRole("link", { name: "Porównaj wersje" }).click();
    await expect(page.locator("main ins").first()).toContainText("onerror");
    await expectInert();
    for (const address of ["wnyki/", "?q=onerror", "print/"]) {
      await open(page, `pl/library/pulapki-2/${address}`);
      await expectInert();
    }
    await page.pdf();
    expect(await page.evaluate(() => localStorage.ran)).toBeUndefined();
    expect(requests).toEqual([]);
  });
});
