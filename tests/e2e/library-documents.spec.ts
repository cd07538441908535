import { readFileSync, writeFileSync } from "node:fs";
import { compileContent } from "#cli/content/compile-content.ts";
import { importFile } from "#cli/import/import-file.ts";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, fixture, goOfflineWithImporter, pick, records, save } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

const BOOK = `# Brody

## 1.1 Marsz

Piechota idzie 6 cali na turę.

## 1.2 Bród

Przejście przez bród kosztuje 1 cal ruchu. Działa zostają na brzegu.

## 2.1 Mur

Oddział za murem dostaje +2 do obrony przed ostrzałem.
`;
const ERRATA = {
  "2024-03-01":
    "# Errata wiosenna\n\n## 1.2 Bród\n\nZastąp „1 cal” słowami „2 cale”.\n\n## 2.1 Mur\n\nŻywopłot nie jest murem.\n",
  "2024-10-01":
    "# Errata jesienna\n\n## 1.2 Bród\n\nZastąp „2 cale” słowami „3 cale”.\n\n## 9.9 Smoki\n\nSmoki nie latają nocą.\n",
};

async function importBook(page, text = BOOK) {
  await open(page, "pl/library/");
  await pick(page, "a.md", text);
  await save(page);
}

async function add(page, text, kind, date = "", name = "a.md") {
  // The library, which a test may be leaving, has the same fields.
  await expect(page.locator("h1")).toHaveText("Dokumenty");
  await page.getByLabel(kind, { exact: true }).check();
  await pick(page, name, text);
  await page.getByLabel("Data wydania").fill(date);
  await save(page);
}

const row = (page, title) => page.locator(".library-documents li", { hasText: title });
const confirm = (page, name) => page.getByRole("dialog").getByRole("button", { name }).click();
const storedPacks = async (page) => (await records(page, "packs")).map(({ json }) => json).sort();

async function packsOfCommand(testInfo) {
  const [file, out] = [testInfo.outputPath("a.md"), testInfo.outputPath("content", "brody")];
  writeFileSync(file, BOOK);
  await importFile([file], { out });
  for (const [date, text] of Object.entries(ERRATA)) {
    writeFileSync(file, text);
    await importFile([file], { out, as: "errata", date });
  }
  const { games } = await compileContent(out);
  return games[0].packs.flatMap(({ pack, index }) => [JSON.stringify(pack), JSON.stringify(index)]).sort();
}

for (const [order, errata] of [
  ["newest", Object.entries(ERRATA).toReversed()],
  ["oldest", Object.entries(ERRATA)],
]) {
  test(`offline, two errata added ${order} first give the command's pack @slow`, async ({ page, site }, testInfo) => {
    await goOfflineWithImporter(page, site);
    await importBook(page);
    await page.getByRole("link", { name: "Dokumenty", exact: true }).click();
    await expect(row(page, "Brody")).toBeVisible();
    for (const [date, text] of errata) await add(page, text, "errata", date);
    expect(await storedPacks(page)).toEqual(await packsOfCommand(testInfo));

    await open(page, "pl/library/brody/brod/");
    await expect(page.locator(".errata-caption")).toHaveText([/jesienna, 2024-10-01/, /wiosenna, 2024-03-01/]);
    await page.getByLabel("Dawne brzmienie według").selectOption({ label: "Errata wiosenna, 2024-03-01" });
    await expect(page.locator(".errata-note")).toContainText("kosztuje 2 cale ruchu");

    await open(page, "pl/library/brody/errata/entries/");
    const entry = (text) => page.locator(".library-entry", { hasText: text });
    await entry("Smoki nie").getByRole("button", { name: "Wskaż zasadę" }).click();
    await confirm(page, "Marsz");
    await expect(entry("Smoki nie")).toContainText("Przy zasadzie: 1.1 Marsz");
    await entry("3 cale").getByRole("button", { name: "Cofnij" }).click();
    await expect(entry("3 cale")).toContainText("Cofnięte");
    await entry("3 cale").getByRole("button", { name: "Nanieś" }).click();
    await expect(entry("3 cale")).toContainText("Naniesione: 1.2 Bród");
    await expectAccessible(page);

    await open(page, "pl/library/brody/errata/");
    await page.getByLabel(/^Dokument/).selectOption({ label: "Errata wiosenna, 2024-03-01 (1)" });
    await expect(page).toHaveURL(/document=/);
    await expect(page.locator(".errata-entry h2")).toHaveText(["Bród"]);
  });
}

test("offline, notes and mends follow a new edition, and never pass to a namesake @slow", async ({ page, site }) => {
  await goOfflineWithImporter(page, site);
  await open(page, "pl/library/");
  await pick(page, "a.md", BOOK);
  await page.locator(".library-chunks").getByRole("button", { name: "Bród" }).click();
  await page.getByLabel("Tytuł", { exact: true }).fill("Brodzenie");
  await button(page, "Gotowe").click();
  await save(page);
  const note = (rule, text) => {
    const titles = { gameTitle: "Brody", ruleTitle: rule };
    return {
      id: rule,
      format: 1,
      updatedAt: 1,
      game: "library/brody",
      rule,
      revision: "",
      kind: "note",
      text,
      ...titles,
    };
  };
  await records(page, "notes", [note("mur", "Liczy się też płot"), note("marsz", "Mierzymy od czoła")]);

  await page.getByRole("link", { name: "Dokumenty", exact: true }).click();
  await page.getByRole("link", { name: "Nowe wydanie" }).click();
  await expect(page.locator("h1")).toHaveText("Nowe wydanie");
  const edition = BOOK.replace("# Brody", "# Wydanie drugie")
    .replace(/Marsz\n\n.*/, "Mur\n\nSaperzy burzą go w dwie tury.")
    .replace("+2", "+3");
  await pick(page, "b.md", edition);
  await button(page, "Zapisz").click();
  await expect(page.locator(".library-losses li")).toHaveText([/Marsz.*Mierzymy od czoła/]);
  await confirm(page, "Zrób to mimo to");
  await expect(page.getByText("Zapisano: Brody")).toBeVisible();
  await expect(page.locator(".library-changed ins", { hasText: "+3" })).toBeVisible();
  await open(page, "pl/library/brody/mur/");
  await expect(page.locator("main")).toContainText(/\+3.*Liczy się też płot/s);

  await open(page, "pl/library/brody/notes/");
  await button(page, "Przypisz do zasady").click();
  await confirm(page, "Brodzenie");
  await expect(page.locator(".notes-rule", { hasText: "Brodzenie" })).toContainText("Mierzymy od czoła");

  await open(page, "pl/library/");
  await button(page, "Usuń").click();
  await expect(page.locator(".library-losses li")).toHaveCount(2);
  await confirm(page, "Usuń");
  await expect(page.locator(".library-shelf")).toBeHidden();
  await importBook(page, "# Brody\n\n## Mur\n\nKarta muru kosztuje 3 złota.\n\n## Targ\n\nDobierz kartę.\n");
  expect((await records(page, "games")).map(({ id }) => id)).toEqual(["brody-2"]);
});

test("the first document can be removed while another stays, which can then be mended @slow", async ({ page }) => {
  await importBook(page, ERRATA["2024-03-01"]);
  await page.getByRole("link", { name: "Dokumenty", exact: true }).click();
  await add(page, BOOK, "podręcznik");
  await row(page, "Errata wiosenna").getByRole("button", { name: "Usuń" }).click();
  await confirm(page, "Usuń");
  await expect(row(page, "Errata wiosenna")).toBeHidden();
  await expect(row(page, "Brody").getByRole("link")).toHaveCount(2);
  await expect(row(page, "Brody").getByRole("button")).toHaveCount(0);

  await open(page, "pl/library/");
  await page.getByRole("link", { name: "Popraw" }).click();
  await expect(page.locator(".library-chunks").getByRole("button", { name: "Marsz" })).toBeVisible();
});

test("offline, a rulebook joins a bundled game, outlives an update and comes back from a backup @slow", async ({
  page,
  site,
}) => {
  await goOfflineWithImporter(page, site);
  await open(page, "pl/rzeka/");
  await page.getByRole("link", { name: "Dodaj swój podręcznik" }).click();
  await expect(row(page, "Errata")).toBeVisible();
  await expect(row(page, "Errata").getByRole("link")).toHaveCount(0);
  await pick(page, "a.md", BOOK);
  await page.getByLabel("Tytuł dokumentu").waitFor();
  await save(page);
  const expectFound = async (count) => {
    await open(page, "pl/rzeka/?q=piechota");
    await expect(page.locator('[data-query="piechota"]')).toBeAttached();
    await expect(page.locator('[data-query="piechota"] a', { hasText: "Marsz" })).toHaveCount(count);
  };
  await expectFound(1);
  await open(page, "pl/library/?game=rzeka");
  await row(page, "Brody").getByRole("link", { name: "Popraw" }).click();
  await page.locator(".library-chunks").getByRole("button", { name: "Marsz" }).click();
  await page.getByLabel("Tytuł", { exact: true }).fill("Marsz piechoty");
  await button(page, "Gotowe").click();
  await button(page, "Zapisz").click();
  await expect(page).toHaveURL(/pl\/rzeka\/$/);
  await expect(page.locator(".library-own-documents li")).toHaveCount(2);
  const [{ files }] = await records(page, "games");
  expect(files.filter(({ path }) => !path.startsWith("documents/"))).toEqual([]);
  expect(files.filter(({ text }) => text.includes("title: Marsz piechoty"))).toHaveLength(1);

  // As an update of the site leaves them: compiled over a folder that it no longer has.
  const current = await records(page, "packs");
  await records(
    page,
    "packs",
    current.map((part) => ({ ...part, siteSource: "earlier", json: "{}" })),
  );
  await expectFound(1);
  expect(await records(page, "packs")).toEqual(current);

  await open(page, "pl/backup/");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Pobierz kopię").click()]);
  await open(page, "pl/library/?game=rzeka");
  await row(page, "Brody").getByRole("button", { name: "Usuń" }).click();
  await confirm(page, "Usuń");
  await expect(row(page, "Brody")).toBeHidden();
  expect(await records(page, "games")).toEqual([]);
  await expectFound(0);
  await open(page, "pl/backup/");
  await pick(page, "kopia.json", readFileSync(await download.path()));
  await button(page, "Przywróć").click();
  await expect.poll(async () => (await records(page, "games")).length).toBe(1);
  await expectFound(1);

  await open(page, "pl/library/?game=rzeka");
  await add(page, fixture("rulebook.pdf"), "dodatek", "", "b.pdf");
  const [{ document }] = await records(page, "books");
  const { rules } = JSON.parse((await records(page, "packs")).find(({ id }) => id.endsWith("pl/text")).json);
  await open(page, `pl/rzeka/${rules.findLast((rule) => rule.document === document).id}/`);
  await button(page, "Pokaż w książce").click();
  await expect(page.getByRole("dialog").locator("rect").first()).toBeVisible();
});
