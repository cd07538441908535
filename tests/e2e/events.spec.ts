import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import type { Browser, Page } from "@playwright/test";
import jsQR from "jsqr";
import { getDocument } from "pdfjs-dist/legacy/build/pdf.mjs";
import { parse } from "yaml";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { serveSite } from "#cli/site/serve-site.ts";
import { eventYaml } from "#core/compiler/events.ts";
import { eventFileText, eventFragment, readEventText } from "#core/events/format.ts";
import { EVENT_LIMITS } from "#core/model/event.ts";
import { sampleEvent } from "#tests/core/events/sample-event.ts";
import { storeRecords } from "./support/database.ts";
import { cutOff, expect, expectAccessible, expectReadyOffline, goOffline, open, test } from "./support/fixtures.ts";
import { button } from "./support/library.ts";
import { readPdf, squeezed } from "./support/pdf.ts";
import { buildTestSite, SMALL_SITE } from "./support/sites.ts";
import { smallGame } from "./support/small-game.ts";

const FIRST = "Przez most przechodzi jeden oddział na turę.";
const CORRECTED = "Przez most przechodzą dwa oddziały <img src=x onerror=alert(1)> **na turę**.";
const SETUP = { paper: "a4", orientation: "portrait", columns: 2 };

const main = (page: Page) => page.locator("main");
const link = (page: Page, name) => main(page).getByRole("link", { name });
const riverEvent = (changes) => sampleEvent({ game: "rzeka", rulings: [{ rule: "most", text: FIRST }], ...changes });
const addressOf = (event) => `pl/notes/events/${eventFragment(event)}`;
const stamp = { format: 1, updatedAt: 1, revision: "0", gameTitle: "Gra" };
const note = (id, game, rule, kind, text) => ({ ...stamp, id, game, rule, kind, text, ruleTitle: rule });

/** The page of events opens the database, which a test may then write to. */
async function withRecords(page: Page, game, records) {
  await open(page, `pl/${game}/notes/events/compose/`);
  await expect(page.getByLabel("Nazwa wydarzenia")).toBeVisible();
  for (const [store, list] of Object.entries(records)) await storeRecords(page, store, list);
  await page.reload();
}

async function publishFirstVersion(page: Page) {
  await page.getByLabel("Nazwa wydarzenia").fill("Turniej nad rzeką");
  await page.getByLabel("Autor").fill("Sędzia główny");
  await button(page, "Opublikuj wersję 1").click();
  await expect(main(page)).toContainText("Sędzia główny · wersja 1");
}

async function copyLink(page: Page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Kopiuj link").click();
  await expect(button(page, "Kopiuj link")).toHaveCount(0);
  return page.evaluate(() => navigator.clipboard.readText());
}

async function installedPhone(browser: Browser, url: string, errors: string[]) {
  const context = await browser.newContext({ baseURL: url });
  context.on("weberror", (event) => errors.push(event.error().message));
  const page = await context.newPage();
  await open(page, "pl/");
  await expectReadyOffline(page);
  return page;
}

async function accept(page: Page, action = "Przyjmij") {
  await button(page, action).click();
  await expect(page.getByLabel("Obowiązuje na tym urządzeniu")).toBeChecked();
}

async function expectRulings(page: Page, shown, gone) {
  await open(page, "pl/rzeka/most/");
  await expect(main(page).getByText(shown)).toHaveCount(1);
  await expect(main(page).getByText(gone)).toHaveCount(0);
}

test.describe("in a small game", { tag: "@slow" }, () => {
  test.use({ siteFolder: SMALL_SITE });

  test("version 2 of an event pack leaves exactly one ruling on a phone that had version 1", async ({
    page,
    browser,
    site,
    pageErrors,
  }) => {
    const player = await installedPhone(browser, site.url, pageErrors);
    await goOffline(page, site);
    await cutOff(player, site);
    await withRecords(page, "rzeka", {
      notes: [
        note("a", "rzeka", "most", "ruling", FIRST),
        note("b", "rzeka", "most", "note", "Prywatna uwaga"),
        note("c", "rzeka", "prom", "ruling", "Z innego turnieju"),
      ],
    });
    await page.getByLabel("Z innego turnieju").uncheck();
    await expect(main(page)).not.toContainText("Prywatna uwaga");
    await expectAccessible(page);
    await publishFirstVersion(page);
    const first = await copyLink(page);
    expect(readEventText(first).rulings).toEqual([{ rule: "most", text: FIRST }]);
    await expectAccessible(page);

    await open(player, first);
    await expect(main(player)).toContainText(FIRST);
    await expectAccessible(player);
    await accept(player);
    await expectRulings(player, FIRST, CORRECTED);

    await storeRecords(page, "notes", [note("a", "rzeka", "most", "ruling", CORRECTED)]);
    await page.reload();
    await expect(main(page)).toContainText("Masz zmiany");
    await link(page, "Nowa wersja").click();
    await button(page, "Opublikuj wersję 2").click();
    const download = page.waitForEvent("download");
    await button(page, "Pobierz plik").click();
    expect((await download).suggestedFilename()).toBe("turniej-nad-rzeka-v2.rozjemca.txt");
    await expectRulings(page, CORRECTED, FIRST);

    await open(player, "pl/notes/events/");
    await expectAccessible(player);
    await player.locator("input[type=file]").setInputFiles(await (await download).path());
    await expect(main(player).locator("del").first()).toContainText("przechodzi");
    await expect(main(player).locator("ins").first()).toContainText("przechodzą");
    await expectAccessible(player);
    await accept(player, "Zastąp");
    await expectRulings(player, CORRECTED, FIRST);

    await open(player, first);
    await expect(main(player)).toContainText("Masz już nowszą wersję 2");
    await expect(main(player).getByRole("button")).toHaveCount(0);
    await expectRulings(player, CORRECTED, FIRST);
    await player.context().close();
  });

  test("a cut link, a rival version and a missing game are each explained, and none is stored unasked", async ({
    page,
  }) => {
    await open(page, "pl/notes/events/");
    await page
      .getByLabel("Wklej link")
      .fill(`Proszę: (https://klub.example/${addressOf(riverEvent())}).`.replace(/.{60}/g, "$&\n"));
    await button(page, "Otwórz link").click();
    await accept(page);

    await open(page, addressOf(riverEvent({ version: 2 })).slice(0, -9));
    await expect(page.getByRole("alert")).toContainText("ucięty");
    await open(page, addressOf(riverEvent({ rulings: [{ rule: "tama", text: CORRECTED }] })));
    await expect(main(page)).toContainText("o innej treści");
    await expect(main(page)).toContainText("Brak w tej wersji gry: tama");
    await open(page, addressOf(riverEvent({ id: "a1b2c3d4e5", game: "library/gory", gameTitle: "W górach" })));
    await expect(main(page)).toContainText("„W górach”, której nie ma na tym urządzeniu");
    await link(page, "Anuluj").click();
    await expect(link(page, /wersja/)).toHaveText([/wersja 1 · włączony/]);
    await expectRulings(page, FIRST, CORRECTED);
  });

  test("an event whose link is at the very limit of size can be removed", async ({ page }) => {
    const rulings = Array.from({ length: 100 }, () => ({ rule: "most", text: "Stój ".repeat(1665) }));
    const excess = Buffer.byteLength(JSON.stringify(riverEvent({ rulings }))) - EVENT_LIMITS.bytes;
    rulings[0].text = "x".repeat(Buffer.byteLength(rulings[0].text) - excess);
    await open(page, addressOf(riverEvent({ rulings })));
    await accept(page);
    await main(page).locator(".button-danger").click();
    await button(page.getByRole("dialog"), "Usuń").click();
    await expect(page.getByRole("heading", { name: "Wydarzenia" })).toBeVisible();
  });

  test("an event's ruling and sheet go when it is switched off or removed, and the player's note stays", async ({
    page,
  }) => {
    const sheets = [{ title: "Przeprawy", setup: SETUP, items: [{ kind: "rule", game: "rzeka", rule: "prom" }] }];
    await withRecords(page, "rzeka", { notes: [note("a", "rzeka", "most", "note", "Moja uwaga")] });
    await open(page, "pl/library/");
    const file = { name: "x.txt", mimeType: "text/plain", buffer: Buffer.from(eventFileText(riverEvent({ sheets }))) };
    await page.locator("input[type=file]").first().setInputFiles(file);
    await accept(page);
    const details = page.url();
    await open(page, "pl/rzeka/print/");
    await link(page, "Turniej nad rzeką: Przeprawy").click();
    await expect(page.locator("h1").first()).toHaveText("Przeprawy");
    await expect(page.locator("[data-pages]")).toBeVisible();
    const [printed] = await readPdf(await page.pdf({ preferCSSPageSize: true }));
    expect(printed.text).toContain(squeezed("Prom zabiera jeden oddział"));
    expect(printed.text).toContain(squeezed("Ściąga wydarzenia Turniej nad rzeką"));

    await open(page, "pl/rzeka/");
    await link(page, /Turniej nad rzeką/).click();
    await page.getByLabel("Obowiązuje na tym urządzeniu").uncheck();
    await link(page, "Wydarzenia").click();
    await expect(link(page, /wyłączony/)).toBeVisible();
    await expectRulings(page, "Moja uwaga", FIRST);

    await open(page, details);
    await button(page, "Usuń pakiet").click();
    await page.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
    await expect(page.locator("h1")).toHaveText("Wydarzenia");
    await expect(link(page, /wersja/)).toHaveCount(0);
    await expectRulings(page, "Moja uwaga", FIRST);
  });

  test("an event pack finds an imported game by its token, under whatever id it has here", async ({ page }) => {
    const { games, pictures, ...parts } = JSON.parse(await readFile("tests/fixtures/backup/format-2.json", "utf8"));
    const identity = { id: "brody", token: "0123456789ab" };
    const backup = JSON.stringify({ ...parts, events: [], games: [{ ...games[0], identity }], pictures });
    await open(page, "pl/notes/events/");
    await page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from(backup) });
    await button(page, "Przywróć").click();
    await expect(main(page)).toContainText("Przywrócono");

    await open(page, addressOf(sampleEvent({ game: "library/brody", gameToken: "ffffffffffff" })));
    await expect(main(page)).toContainText("zaimportowano osobno");
    await open(page, addressOf(sampleEvent({ game: "library/brody-2", gameToken: identity.token })));
    await accept(page);
    await open(page, "pl/library/brody/brod/");
    await expect(main(page).getByText("Działa nie przechodzą przez bród.")).toHaveCount(1);
  });

  test("a handout prints the filled gaps that fit its page, and else counts them", async ({ page }) => {
    for (const [total, words, absent] of [
      [2, "luka-1: 7 cali", "nie zmieściły się"],
      [90, "luki (90) nie zmieściły się", "7 cali"],
    ]) {
      const values = Array.from({ length: total }, (_, place) => ({ gap: `luka-${place}`, text: "7 cali" }));
      await open(page, addressOf(riverEvent({ id: `luki-${total}`, values })));
      await accept(page);
      await link(page, "Ulotka").click();
      await expect(page.locator("[data-fits]")).toHaveAttribute("data-fits", "true");
      const pages = await readPdf(await page.pdf({ preferCSSPageSize: true }));
      expect(pages).toHaveLength(1);
      expect(pages[0].text).toContain(squeezed(words));
      expect(pages[0].text).not.toContain(squeezed(absent));
    }
  });

  test("a handout that holds too much says so, and prints every ruling without a code", async ({ page }) => {
    const noise = (seed) =>
      Array.from({ length: 30 }, (_, word) => ((seed * 31 + word + 9) ** 5 % 999_983).toString(36)).join(" ");
    const rulings = Array.from({ length: 80 }, (_, place) => ({ rule: "most", text: noise(place) }));
    await open(page, addressOf(riverEvent({ rulings })));
    await accept(page);
    await expect(main(page)).toContainText("nie mieści się w linku ani w kodzie QR");
    await link(page, "Ulotka").click();
    await expect(main(page)).toContainText("przechodzi na kolejne");
    await expect(main(page).getByRole("img")).toHaveCount(0);
    const pages = await readPdf(await page.pdf({ preferCSSPageSize: true }));
    const text = pages.map((each) => each.text.replace(/\d\/\d/, "")).join("");
    expect(pages.length).toBeGreaterThan(1);
    expect(rulings.filter((ruling) => !text.includes(squeezed(ruling.text)))).toEqual([]);
  });
});

test(
  "an event built into a site is in force offline, and a newer version from a link replaces it",
  { tag: "@slow" },
  async ({ page }, { outputDir }) => {
    const built = riverEvent({ rulings: [{ rule: "most", text: CORRECTED }] });
    const files = { ...smallGame(), "rzeka/documents/turniej/event.yaml": eventYaml(built) };
    const club = await serveSite(await buildTestSite(outputDir, files), { compressed: false });
    await goOffline(page, club);
    await open(page, `${club.url}pl/rzeka/`);
    await expect(link(page, "Orzeczenia: Turniej nad rzeką, v1")).toBeVisible();
    await open(page, `${club.url}pl/library/?game=rzeka`);
    await expect(page.locator(".library-documents > li").first()).toContainText(/Turniej nad rzeką.*Sędzia główny/);
    await open(page, `${club.url}pl/rzeka/most/`);
    await expect(main(page).getByText(CORRECTED)).toHaveCount(1);

    await open(page, club.url + addressOf(riverEvent({ version: 2 })));
    await accept(page, "Zastąp");
    await open(page, `${club.url}pl/rzeka/most/`);
    await expect(main(page).getByText(FIRST)).toHaveCount(1);
    await expect(main(page).getByText(CORRECTED)).toHaveCount(0);
  },
);

test("a ruling is repeated on its rule's diagram, also enlarged and printed, and under its changed figure @slow", async ({
  page,
}) => {
  const [zone, move] = ["Strefa sięga na 4 cale.", "Działa idą o 5 cali."];
  await withRecords(page, "lee", {
    notes: [
      note("a", "lee", "strefa-kontroli", "ruling", zone),
      note("b", "lee", "ruch-artylerii-pieszej", "ruling", move),
    ],
  });
  await open(page, "pl/lee/strefa-kontroli/");
  await expect(main(page).locator("figure")).toContainText(zone);
  await button(page, "Powiększ").click();
  await expect(page.getByRole("dialog")).toContainText(zone);
  await open(page, "pl/lee/errata/");
  await expect(page.locator(".errata-figures li", { hasText: move })).toContainText("9 → 6");
  await open(page, "pl/lee/print/");
  await expect(page.locator("[data-pages] figure").first()).toContainText(zone);
});

test("a site's newer event pack is announced, and its page shows what changed @slow", async ({ page }, {
  outputDir,
}) => {
  const built = riverEvent({ version: 2, rulings: [{ rule: "most", text: FIRST.replace("jeden", "najwyżej jeden") }] });
  const files = { ...smallGame(), "rzeka/documents/turniej/event.yaml": eventYaml(built) };
  const club = await serveSite(await buildTestSite(outputDir, files), { compressed: false });
  await goOffline(page, club);
  // An offer is shown once the database has been read, and it notes no version as seen.
  await open(page, `${club.url}pl/notes/events/${eventFragment(riverEvent({ id: "a1b2c3d4e5" }))}`);
  await expect(main(page)).toContainText(FIRST);
  await storeRecords(page, "seenEvents", [
    { id: `rzeka#${built.id}`, format: 1, event: riverEvent({}), isNews: false },
  ]);

  await open(page, `${club.url}pl/rzeka/prom/`);
  const news = page.getByRole("link", { name: "Aktualizacja zmieniła orzeczenia Turniej nad rzeką, wersja 2" });
  await news.click();
  await expect(page.locator(".event-changes h2")).toHaveText("Zmiany wobec wersji 1");
  await expect(page.locator(".event-changes ins")).toHaveText("najwyżej");
  await expect(news).toHaveCount(0);
});

/** Model-written rulings for a tournament that never took place. */
const TOURNAMENT = {
  "koszt-terenu":
    "Pola kukurydzy na stołach 3 i 4 liczą się jak teren otwarty. Zasłaniają widok tylko spieszonej kawalerii.",
  "strefa-kontroli":
    "Strefę mierzymy od krawędzi podstawki, a nie od figurki. Wystające bagnety i sztandary nie mają znaczenia.",
  oderwanie: "Zamiar oderwania trzeba zgłosić, zanim przeciwnik weźmie kości do ręki. Później nie wolno go już cofnąć.",
  "rajd-kawalerii":
    "Rajd zapisujemy na kartce przed wystawieniem armii i oddajemy sędziemu. Brak kartki oznacza, że rajdu nie ma.",
  "mierzenie-ruchu":
    "Wolno mierzyć w dowolnej chwili własnej aktywacji. Jednostka odłożona po ruchu zostaje tam, gdzie stanęła.",
  "losowanie-kart":
    "Talię tasuje właściciel, a przekłada przeciwnik. Karta odsłonięta przypadkiem wraca i całość tasuje się ponownie.",
  "limit-przerzutow":
    "Kość, która spadła ze stołu albo oparła się krzywo o makietę, rzucamy jeszcze raz. Nie zużywa to przerzutu.",
  "punkty-zwyciestwa":
    "Po sygnale końca rundy dogrywamy rozpoczętą turę, najwyżej przez dziesięć minut. Potem obaj gracze podpisują wynik.",
  "ploty-przy-drodze":
    "Płot przyklejony do makiety drogi jest tylko ozdobą. Osłonę dają wyłącznie odcinki ustawione luzem przez organizatora.",
  "smierc-generala":
    "Figurkę poległego dowódcy zostawiamy położoną na stole do końca bitwy, żeby ułatwić liczenie punktów. Nie blokuje ona ruchu.",
};
const DOTS_PER_INCH = 200;

async function firstPageAsPng(pdf: Buffer) {
  const document = await getDocument({ data: new Uint8Array(pdf), verbosity: 0 }).promise;
  const page = await document.getPage(1);
  const viewport = page.getViewport({ scale: DOTS_PER_INCH / 72 });
  const canvas = createCanvas(Math.ceil(viewport.width), Math.ceil(viewport.height));
  await page.render({ canvas, viewport }).promise;
  await document.destroy();
  return canvas.toBuffer("image/png");
}

async function scan(png: Buffer) {
  const image = await loadImage(png);
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  return jsQR(context.getImageData(0, 0, image.width, image.height).data, image.width, image.height);
}

test(
  "ten rulings and a reading of each of Lee's conflicts fit one printed page, whose code opens them all",
  { tag: "@slow" },
  async ({ page, site }, info) => {
    const conflicts = parse(await readFile(join(BUNDLED_CONTENT, "lee", "conflicts.yaml"), "utf8"));
    const choice = ({ id, readings }) => ({
      ...stamp,
      id: `lee/${id}`,
      game: "lee",
      conflict: id,
      reading: readings[0].id,
      text: "",
      rule: "kohezja",
      conflictTitle: id,
    });
    await goOffline(page, site);
    await withRecords(page, "lee", {
      notes: Object.entries(TOURNAMENT).map(([rule, text]) => note(rule, "lee", rule, "ruling", text)),
      readings: conflicts.map(choice),
    });
    await publishFirstVersion(page);
    await link(page, "Ulotka").click();
    await expect(page.locator("[data-fits]")).toHaveAttribute("data-fits", "true");
    await expectAccessible(page);

    const pdf = await page.pdf({ preferCSSPageSize: true });
    const pages = await readPdf(pdf);
    expect(pages).toMatchObject([{ size: [210, 297], clipped: [] }]);
    const words = [
      ...Object.values(TOURNAMENT),
      ...conflicts.map(({ readings }) => readings[0].text.pl),
      "Sędzia główny · wersja 1",
    ];
    expect(words.filter((text) => !pages[0].text.includes(squeezed(text)))).toEqual([]);

    const png = await firstPageAsPng(pdf);
    await writeFile(info.outputPath("handout.png"), png);
    const { data, version, location } = await scan(png);
    const moduleMm =
      ((location.topRightCorner.x - location.topLeftCorner.x) / (17 + 4 * version) / DOTS_PER_INCH) * 25.4;
    console.log(`The handout's code: ${data.length} bytes, version ${version}, modules of ${moduleMm.toFixed(2)} mm.`);
    expect(moduleMm).toBeGreaterThan(0.59);
    const event = readEventText(data);
    expect(Object.fromEntries(event.rulings.map(({ rule, text }) => [rule, text]))).toEqual(TOURNAMENT);
    expect(event.readings).toHaveLength(conflicts.length);
    await open(page, data);
    await expect(main(page)).toContainText("Masz już tę wersję");
  },
);
