import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { ZONE } from "#tests/fixtures/pictures.ts";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, goOfflineWithImporter, pick, records, save } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, permissions: ["clipboard-read", "clipboard-write"] });

const rule = (title, text) => strToU8(`---\ntitle: ${title}\n---\n\n${text}\n`);

/** A game whose ford costs `inches`. Its second version has lost its wall. */
function gameZip(inches) {
  return zipSync({
    "brody/game.yaml": strToU8("format: 1\ntitle: Brody\ndocument:\n  title: Zasady przepraw\n"),
    "brody/pl/brod.md": rule("Bród", `Bród kosztuje ${inches} cale.\n\n![Strefa brodu](../pictures/strefa.svg)`),
    "brody/pl/prom.md": rule("Prom", "Prom zabiera jeden oddział."),
    ...(inches === 2 && { "brody/pl/mur.md": rule("Mur", "Mur daje +2 do obrony.") }),
    "brody/pictures/strefa.svg": ZONE,
  });
}

async function importGame(page: Page, inches, isReplacing = false) {
  await open(page, "pl/library/");
  await pick(page, "brody.zip", gameZip(inches));
  if (isReplacing) await page.getByLabel("Zastąp").check();
  await save(page);
}

async function downloaded(page: Page, action = "Przekaż") {
  await button(page, action).click();
  const download = page.waitForEvent("download");
  await button(page, "Pobierz plik").click();
  return readFileSync(await (await download).path());
}

async function sharedLink(page: Page) {
  await button(page, "Udostępnij").click();
  await expect(page.getByText("Skopiowano")).toBeVisible();
  return page.evaluate(() => navigator.clipboard.readText());
}

async function writeNote(page: Page, address, text) {
  await open(page, address);
  await button(page, "Notatka").click();
  await page.locator(".notes-editor textarea").fill(text);
  await button(page, "Zapisz").click();
  await expect(page.locator(".notes-saved")).toBeVisible();
}

async function receive(page: Page, file) {
  await open(page, "pl/library/");
  await pick(page, "załącznik (1)", file);
}

async function accept(page: Page, action) {
  await button(page, action).click();
  await expect(page.getByText("Zapisano:")).toBeVisible();
}

test("a game is handed to an empty profile offline, where its links then open @slow", async ({
  page,
  site,
  browser,
}) => {
  const other = await (await browser.newContext()).newPage();
  await goOfflineWithImporter(other, { ...site, stop: async () => {} });
  await goOfflineWithImporter(page, site);
  await importGame(page, 2);
  await writeNote(page, "pl/library/brody/brod/", "Tajna notatka");
  const ruleLink = await sharedLink(page);
  await button(page, "Ściąga").click();
  await page.getByRole("dialog").getByText("Cała zasada").click();
  await page.getByRole("link", { name: "Otwórz ściągę" }).click();
  await expect(page.getByText("otworzą się tylko u tych")).toBeVisible();
  const sheetLink = await sharedLink(page);

  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      window.sent = { name: file.name, type: file.type, text: await file.text() };
    };
  });
  await open(page, "pl/library/");
  await button(page, "Przekaż").click();
  await button(page, "Wyślij").click();
  const { text: file, ...sent } = await (await page.waitForFunction(() => window.sent)).jsonValue();
  expect(sent).toEqual({ name: "brody.rozjemca.txt", type: "text/plain" });
  await expectAccessible(page);

  await open(other, ruleLink);
  await expect(other.getByRole("heading", { name: "Potrzebny jest plik gry" })).toBeVisible();
  await expectAccessible(other);
  await pick(other, "brody.txt", file.slice(0, -40));
  await expect(other.getByRole("alert")).toContainText("ucięty lub uszkodzony");
  await expectAccessible(other);
  await pick(other, "brody.txt", file);
  await expect(other.getByText("podręcznik · 3 zasady")).toBeVisible();
  await expectAccessible(other);
  expect(await records(other, "games")).toEqual([]);
  await button(other, "Dodaj grę").click();
  await expect(other).toHaveURL(`${site.url}pl/library/brody/brod/`);
  await expect(other.getByRole("main")).toContainText("Bród kosztuje 2 cale.");
  await expect(other.getByRole("img", { name: "Strefa brodu" })).toBeVisible();
  expect(await records(other, "notes")).toEqual([]);

  await open(other, sheetLink);
  await expect(other.locator(".sheet-paper").first()).toContainText(/Bród kosztuje 2\scale/);
  await other.context().close();
});

test("a game handed again is updated in place, and an unrelated one of its name is left alone @slow", async ({
  page,
  browser,
  site,
}) => {
  await importGame(page, 2);
  const first = await downloaded(page);
  await importGame(page, 3, true);
  const second = await downloaded(page);
  await open(page, "pl/library/brody/brod/");
  await expect.poll(() => sharedLink(page)).toContain("?of=");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const other = await (await browser.newContext({ baseURL: site.url })).newPage();
  await importGame(other, 4);
  await writeNote(other, "pl/library/brody/brod/", "Do mojej gry");
  await open(other, link);
  await expect(other.getByText("Masz inną grę o tej nazwie")).toBeVisible();
  await receive(other, first);
  await expect(other.getByText("ale to inna gra")).toBeVisible();
  await accept(other, "Dodaj grę");
  await writeNote(other, "pl/library/brody-2/mur/", "Tylko kamienny");
  await writeNote(other, "pl/library/brody-2/brod/", "Wozy też");

  await receive(other, second);
  await expect(other.getByText("Notatka: Tylko kamienny")).toBeVisible();
  await expect(other.locator(".library-changed ins")).toContainText(["3"]);
  await expectAccessible(other);
  await accept(other, "Zaktualizuj grę");
  await open(other, link);
  await expect(other.getByRole("main")).toContainText(/kosztuje 3 cale.*Wozy też/s);
  await expect(other.getByText("Do mojej gry")).toBeHidden();
  await open(other, "pl/library/brody/brod/");
  await expect(other.getByRole("main")).toContainText(/kosztuje 4 cale.*Do mojej gry/s);

  await receive(other, second);
  await expect(other.getByText("Masz już tę wersję.")).toBeVisible();
  await receive(other, first);
  await expect(other.getByText("Starsza wersja")).toBeVisible();
  await expectAccessible(other);
  expect((await records(other, "games")).map(({ id }) => id)).toEqual(["brody", "brody-2"]);

  await open(other, "pl/library/");
  await other.locator(".library-shelf li", { hasText: "Brody (2)" }).getByRole("button", { name: "Usuń" }).click();
  await other.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(other.locator(".library-shelf li")).toHaveCount(1);
  await receive(other, second);
  await accept(other, "Dodaj grę");
  await open(other, link);
  await expect(other.getByText("Wozy też"), "its notes come back with it").toBeVisible();
  await other.context().close();
});

test("documents added to a bundled game are handed over, and their rules offer no link @slow", async ({
  page,
  browser,
  site,
}) => {
  await open(page, "pl/library/?game=rzeka");
  await pick(
    page,
    "a.md",
    "# Dodatek\n\n## 7.1 Tratwa\n\nTratwa płynie 4 cale.\n\n## 7.2 Łódź\n\nŁódź płynie 6 cali.\n",
  );
  await save(page);
  const file = await downloaded(page, "Przekaż swoje dokumenty");

  const other = await (await browser.newContext({ baseURL: site.url })).newPage();
  await receive(other, file);
  await expect(other.getByText("Te dokumenty dołączą do gry")).toBeVisible();
  await expectAccessible(other);
  await accept(other, "Dodaj dokumenty");
  const [{ files }] = await records(other, "games");
  await open(other, `pl/rzeka/${files.map(({ path }) => /tratwa-\w+/.exec(path)).find(Boolean)}/`);
  await expect(other.getByRole("main")).toContainText("Tratwa płynie 4 cale.");
  await expect(button(other, "Notatka")).toBeVisible();
  await expect(button(other, "Udostępnij")).toBeHidden();
  await open(other, "pl/rzeka/most/");
  await expect(button(other, "Udostępnij")).toBeVisible();

  await open(page, "pl/backup/");
  const download = page.waitForEvent("download");
  await button(page, "Pobierz kopię").click();
  await receive(other, readFileSync(await (await download).path(), "utf8").replace("4 cale", "5 cali"));
  await expect(other.getByText("kopia ma inną wersję dokumentu „Dodatek”")).toBeVisible();
  await other.context().close();
});

test("the installed app opens a shared or opened file offline, on the page for its kind @slow", async ({
  page,
  site,
}) => {
  const manifest = await (await page.request.get("manifest.webmanifest")).json();
  await importGame(page, 2);
  const game = await downloaded(page);
  await goOfflineWithImporter(page, site);

  const { action, method, enctype, params } = manifest.share_target;
  const share = async (name, content) => {
    await open(page, "pl/");
    await page.evaluate(
      (form) => document.body.insertAdjacentHTML("beforeend", form),
      `<form id="share" action="${action}" method="${method}" enctype="${enctype}">
        <input type="file" name="${params.files[0].name}"></form>`,
    );
    await pick(page, name, content);
    await page.locator("#share").evaluate((form) => form.submit());
  };
  await share("brody.rozjemca.txt", game);
  await expect(page.getByText("Masz już tę wersję.")).toBeVisible();
  await share("kopia.txt", readFileSync("tests/fixtures/backup/format-1.json"));
  await expect(button(page, "Przywróć")).toBeVisible();
  await share("zasady.txt", "1.1 Marsz\n\nPiechota idzie 6 cali.\n");
  await expect(page.getByRole("heading", { name: "Sprawdź przed zapisem" })).toBeVisible();
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  await open(page, "?open=shared");
  await expect(page.getByRole("alert")).toContainText("Żaden plik nie dotarł");
  await expectAccessible(page);

  await page.addInitScript((text) => {
    const files = [{ getFile: async () => new File([text], "brody.rozjemca.txt") }];
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consumer) => consumer({ files }) } });
  }, game.toString());
  await open(page, manifest.file_handlers[0].action);
  await expect(page.getByText("Masz już tę wersję.")).toBeVisible();
});
