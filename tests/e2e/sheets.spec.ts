import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { printSheet } from "#cli/sheet/print-sheet.ts";
import { PACK_FORMAT } from "#core/model/pack.ts";
import { packPartId } from "#core/records/imported-game.ts";
import { storageName } from "#site/boot.ts";
import { compileClean, rule } from "#tests/core/compiler/sample-game.ts";
import { storeRecords } from "./support/database.ts";
import { expect, expectAccessible, expectNoSidewaysScroll, goOffline, open, test } from "./support/fixtures.ts";
import { type PdfPage, print, readPdf, squeezed } from "./support/pdf.ts";

test.use({ colorScheme: "dark", deviceScaleFactor: 2.625 });

const READY_SHEETS = [
  ["lee/print/", 2, "10.18"],
  ["lee/print/konfederacja/", 1, "Stonewall"],
  ["lee/print/unia/", 1, "Wolverines"],
  ["oim/print/", 2, "48×48"],
  ["oim/print/zgrupowanie/", 2, "72×48"],
  ["meg/print/", 4, "M15"],
  ["napoleon/print/", 1, "†"],
] as const;

const textOf = (pages: PdfPage[]) => pages.map(({ text }) => text).join("");

/** Prints the sheet on show and checks what must hold on every page of every sheet. */
async function printPreview(page: Page, ...onEveryPage: string[]) {
  const count = Number(await page.locator("[data-pages]").getAttribute("data-pages"));
  const pages = await print(page);
  expect(pages, page.url()).toHaveLength(count);
  await expect(page.locator(".sheet-paper .sheet-qr")).toHaveCount(count);
  pages.forEach(({ text, smallestType, clipped, inks }, place) => {
    for (const words of [...onEveryPage, `${place + 1}/${count}`]) expect(text).toContain(squeezed(words));
    expect(smallestType).toBeGreaterThanOrEqual(7.5);
    expect([...clipped, ...inks.filter((ink) => !["#000000", "#444444"].includes(ink))]).toEqual([]);
  });
  const faults = await page.locator(".sheet-column").evaluateAll((columns) =>
    columns.flatMap((column) => {
      const page = column.closest(".sheet-page") as Element;
      const last = [...column.querySelectorAll("p, h2, h3, h4, tr")].at(-1) as Element;
      const overflows =
        last.getBoundingClientRect().bottom > (page.lastElementChild as Element).getBoundingClientRect().top;
      return overflows || last.matches("h2, h3, h4, thead tr, .sheet-caption") ? last.textContent : [];
    }),
  );
  expect(faults, "overflowing text or an orphaned heading").toEqual([]);
  return pages;
}

async function add(page: Page, offer: string | RegExp, count: number) {
  await page.getByRole("checkbox", { name: offer }).check();
  await expect(page.getByRole("dialog").getByRole("status")).toContainText(`ma ${count} `);
}

async function addFromPage(page: Page, address: string, offer: string | RegExp, count: number) {
  await open(page, address);
  await page.getByRole("button", { name: "Ściąga", exact: true }).click();
  await add(page, offer, count);
}

/** Leaves a game on the device as an import would. */
async function importGame(page: Page, files: Record<string, string>) {
  const json = JSON.stringify({ ...compileClean(files).pl, format: PACK_FORMAT, hash: "0" });
  await storeRecords(page, "packs", [{ id: packPartId("brody", "pl", "text"), format: PACK_FORMAT, json }]);
}

test("every ready sheet prints on its pages in both languages, offline", { tag: "@slow" }, async ({ page, site }) => {
  await goOffline(page, site);
  await page.evaluate((name) => localStorage.setItem(name, '{"format":1,"value":"larger"}'), storageName("/", "size"));
  for (const [language, unofficial] of [
    ["pl", "Nieoficjalne omówienie"],
    ["en", "unofficial restatement"],
  ]) {
    for (const [path, count, telling] of READY_SHEETS) {
      await open(page, `${language}/${path}`);
      const pages = await printPreview(page, unofficial, ...(path.startsWith("lee") ? ["Robert E. Lee", "1.2"] : []));
      expect(pages.map(({ size }) => size)).toEqual(Array(count).fill([210, 297]));
      expect(textOf(pages)).toContain(telling);
      expect(textOf(pages)).not.toMatch(/Drukuj|Powiększ|Enlarge|Mojeściągi|Mysheets/);
    }
  }
  await expect(page.locator("html")).toHaveAttribute("data-size", "larger");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Enlarge" }).click();
  await expectNoSidewaysScroll(page);
  expect(await print(page)).toHaveLength(1);
});

test("before any script has run, the default sheet, a rule, a chapter and the errata print whole", async ({
  browser,
  site,
}) => {
  const page = await browser.newPage({ javaScriptEnabled: false, colorScheme: "dark" });
  for (const [path, most, telling] of [
    ["lee/print/", 2, "Przerzuty i karty"],
    ["lee/modyfikatory-morale/", 1, "Jednostka atakuje wroga od tyłu"],
    ["oim/chapter/podjazd-scenariusze/", 3, "Dogodne pozycje"],
    ["napoleon/errata/", 9, "Szyk mieszany"],
  ] as const) {
    await page.goto(`${site.url}pl/${path}`);
    const pages = await print(page);
    expect(pages.length, path).toBeLessThanOrEqual(most);
    expect(textOf(pages)).toContain(squeezed(telling));
    expect(textOf(pages)).not.toMatch(/Udostępnij|Drukuj/);
    expect(
      pages.flatMap(({ inks }) => inks).filter((ink) => !/^#([0-4].)\1\1$/.test(ink)),
      path,
    ).toEqual([]);
  }
  await page.close();
});

test("a player composes, reorders, fits, shares and deletes a sheet", { tag: "@slow" }, async ({
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await goOffline(page, site);
  await addFromPage(page, "pl/lee/dodatkowa-runda-walki/", "Cała zasada", 1);
  await expectAccessible(page);
  await addFromPage(page, "pl/lee/modyfikatory-morale/", /Tabela 1/, 2);
  await open(page, "pl/lee/?q=ruch+artylerii+pieszej");
  await page.getByRole("button", { name: "Dodaj do ściągi: Ruch artylerii pieszej" }).click();
  await add(page, "Zmiana z erraty", 3);
  await importGame(page, { "pl/brod.md": rule("Bród kosztuje <b>dwa</b> cale.") });
  await open(page, "pl/library/brody/brod/");
  await page.getByRole("button", { name: "Ściąga", exact: true }).click();
  await add(page, "Cała zasada", 4);
  await page.getByRole("link", { name: "Otwórz ściągę" }).click();

  await page.getByLabel("Nazwa").fill("Spory & żale");
  await page.getByRole("button", { name: /^Niżej: Dodatkowa runda/ }).focus();
  for (const _ of [1, 2]) await page.keyboard.press("Enter");
  await page.getByRole("radio", { name: "A5" }).check();
  await page.getByRole("radio", { name: "Poziomo" }).check();
  await page.getByLabel("Liczba stron").selectOption("1");
  await expect(page.getByText(/nawet pismem 7,5 pt\. Całość zmieści się na 2 stronach/)).toBeVisible();
  await expect(page.locator(".sheets-advice li")).toHaveCount(1);
  await page.getByLabel("Liczba stron").selectOption("3");
  await expect(page.getByText("Zapisana na tym urządzeniu")).toBeVisible();
  await page.reload();
  const pages = await printPreview(page, "Spory & żale", "Errata i FAQ 1.2", "Brody");
  expect(pages.map(({ size }) => size)).toEqual(Array(3).fill([210, 148]));
  expect(textOf(pages)).toMatch(
    /Jednostkaatakujewrogaodtyłu.*Premiazamur.*Artyleriapiesza.*Pierwszarunda.*Bródkosztuje<b>dwa<\/b>cale/,
  );
  await expect(page.locator(".sheet-paper del").first()).toContainText("9");
  await expectAccessible(page);

  await expect(page.getByText("otworzą się tylko u tych")).toBeVisible();
  await page.getByRole("button", { name: "Udostępnij" }).click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.getByRole("button", { name: "Usuń", exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(page.getByRole("heading", { name: "Moje ściągi" })).toBeVisible();
  await expect(page.getByRole("link", { name: /Spory/ })).toHaveCount(0);
  await open(page, `${link}_rule.lee.nie-ma_rule.nie-ma.brod`);
  await expect(page.getByText("Pominięto 2 pozycje")).toBeVisible();
  await page.getByRole("button", { name: "Zapisz u siebie" }).click();
  await expect(page.locator(".sheets-items li")).toHaveText([
    /Modyfikatory morale/,
    /Ruch artylerii/,
    /Dodatkowa runda/,
    /Tytuł/,
  ]);

  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.getByLabel("Nazwa").fill("Nowa nazwa");
  await expect(page.getByRole("main").getByRole("alert")).toContainText("Nie zapisano");
  await expect(page.getByText("Zapisana na tym urządzeniu")).toHaveCount(0);
  await expect(page.getByLabel("Nazwa")).toHaveValue("Nowa nazwa");
});

test("an imported game prints a wide table of 200 rows, and blocks taller than a page, with nothing lost", {
  tag: "@slow",
}, async ({ page }) => {
  const times = (count: number, make: (place: number) => string) =>
    Array.from({ length: count }, (_, place) => make(place));
  const row = (cell: (place: number) => string) => `| ${times(12, cell).join(" | ")} |`;
  const table = [row((x) => `Kolumna${x}.`), row(() => "-"), ...times(200, (y) => row((x) => `pole${y}x${x}.`))];
  const words = (stem: string) => times(600, (place) => `${stem}${place}.`);
  await open(page, "pl/lee/sheets/");
  await page.getByRole("button", { name: "Nowa ściąga" }).click();
  await expect(page.getByLabel("Nazwa")).toBeVisible();
  await importGame(page, {
    "pl/a.md": rule(`1. Krok.\n2. **${words("akapit").join(" ")}**\n3. Koniec.`),
    "pl/b.md": rule(table.join("\n")),
    "pl/c.md": rule(`| Co | Opis |\n|-|-|\n| Wiersz | ${words("w").join(" ")} ${words("v").join(" ")} |`),
  });
  await open(page, "pl/library/brody/print/");
  const pages = await printPreview(page, "Brody", "Errata");
  const lostIn = (printed: PdfPage[], expected: string[]) => {
    const text = textOf(printed);
    return expected.find((word) => !text.includes(word));
  };
  expect(lostIn(pages, [...["akapit", "w", "v"].flatMap(words), "3.Koniec."])).toBeUndefined();

  await open(page, "pl/library/brody/b/");
  for (const printed of [pages, await print(page)]) {
    expect(lostIn(printed, table.join(" ").split(/[| -]+/))).toBeUndefined();
    const withRows = printed.filter(({ text }) => text.includes("pole"));
    expect(withRows.length).toBeGreaterThan(2);
    for (const { text, clipped } of withRows)
      expect([text.includes("Kolumna0.Kolumna1."), clipped]).toEqual([true, []]);
  }
});

test("a sheet names the paper to choose in the print dialog", async ({ page }) => {
  await open(page, "pl/napoleon/print/");
  await expect(page.getByText("W oknie drukowania wybierz A4, pionowo")).toBeVisible();
  await page.getByRole("button", { name: "Dostosuj kopię" }).click();
  await page.getByRole("radio", { name: "A5" }).check();
  await page.getByRole("radio", { name: "Poziomo" }).check();
  await expect(page.getByText("W oknie drukowania wybierz A5, poziomo")).toBeVisible();
});

test("the sheet command prints the ready sheet that it is asked for", { tag: "@slow" }, async () => {
  const request = {
    game: "napoleon",
    content: BUNDLED_CONTENT,
    out: test.info().outputPath("new", "sheet.pdf"),
    language: "en",
  } as const;
  await expect(printSheet({ ...request, game: "napoleo" })).rejects.toThrow('Did you mean "napoleon"?');
  await expect(printSheet({ ...request, sheet: "x" })).rejects.toThrow("Use one of: errata.");
  expect(await printSheet(request)).toBe(1);
  const pdf = await readFile(request.out);
  expect(textOf(await readPdf(pdf))).toContain("Mixedorder");
  // The PDF is tagged, so a QR code would leave its label there.
  expect(pdf.includes("QR code")).toBe(false);
  await printSheet({ ...request, url: "https://example.org/zasady/" });
  expect((await readFile(request.out)).includes("QR code")).toBe(true);
});
