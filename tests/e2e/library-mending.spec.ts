import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { delayStore } from "./support/database.ts";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { button, pick, records, save } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE, serviceWorkers: "block" });

const bookOf = (cost) =>
  `Rzeka\n\n1.1 Bród\nBród kosztuje ${cost} cale ruchu.\n\n1.2 Prom\nŻołnierz w ogniu nie wsiada.\n`;
const BACKUP = readFileSync(new URL("../fixtures/backup/format-1.json", import.meta.url));
const chunks = (page) => page.locator(".library-chunks button");

test("Back closes a chunk of the preview, and its new title and its text with an error both wait", async ({ page }) => {
  await open(page, "pl/library/");
  await pick(page, "a.txt", bookOf(2));
  await chunks(page).first().click();
  await page.getByLabel("Tytuł").fill("Brodzenie");
  await button(page, "Popraw tekst").click();
  const text = page.getByRole("textbox", { name: "Tekst" });
  await text.fill("Bród kosztuje 3 cale.\n\nWozy czekają na [most](most.md).");
  await expect(page.getByRole("alert")).toContainText("Wiersz 3: Odsyłacz nie prowadzi do żadnej zasady.");
  await expect(button(page, "Zastosuj")).toBeDisabled();
  await expectAccessible(page);
  await page.goBack();
  await expect(chunks(page).first()).toContainText(/Brodzenie\s+niedokończona/);

  await button(page, "Dokończ").click();
  await text.fill((await text.inputValue()).replace("[most](most.md)", "[prom](prom.md)"));
  await button(page, "Zastosuj").click();
  await button(page, "Podziel").click();
  await button(page, "Podziel tutaj").click();
  await expect(page.getByRole("dialog")).toContainText("Fragment 2 z 3");
  await page.getByLabel("Tytuł").fill("Wozy");
  await button(page, "Gotowe").click();
  await expect(chunks(page)).toHaveText([/Brodzenie/, /Wozy/, /Prom/]);
  await save(page);
  await open(page, "pl/library/rzeka/brod/");
  await expect(page.locator("main .prose")).toHaveText("Bród kosztuje 3 cale.");
});

test("a game in the first stored format is mended from a rule's page, and keeps the player's notes", async ({
  page,
}) => {
  const stored = JSON.parse(BACKUP.toString());
  const entry = {
    id: "brody",
    title: "Brody i mosty",
    shortTitle: "Brody i mosty",
    accent: "slate",
    hash: "0",
    ruleCount: 2,
  };
  const [game] = stored.games;
  game.files.push({ path: "pl/alarm.md", text: '---\ntitle: Alarm\nsections: ["4.1"]\n---\nStraż budzi obóz.\n' });
  await open(page, "pl/library/brody/");
  await records(page, "games", [{ ...game, entries: { pl: entry, en: entry } }]);
  for (const store of ["notes", "pins", "sheets"]) await records(page, store, stored[store]);

  await open(page, "pl/library/brody/brod/");
  // The warning must name a sheet that is slow to be read too.
  await delayStore(page, "sheets", 2000);
  await page.getByRole("link", { name: "Popraw" }).click();
  await button(page, "Połącz z poprzednim").click();
  const warning = page.getByRole("dialog", { name: "To dotyczy Twoich zapisków" });
  await expect(warning).toContainText(/1 notatka straci.*przypięta.*Na turniej/);
  await warning.getByRole("button", { name: "Anuluj" }).click();
  await button(page, "Popraw tekst").click();
  await page.getByRole("textbox", { name: "Tekst" }).fill("Bród kosztuje **3 cale** ruchu.");
  await button(page, "Zastosuj").click();
  await button(page, "Gotowe").click();
  await button(page, "Zapisz").click();
  await expect(page).toHaveURL(/library\/brody\/brod\/$/);
  await expect(page.locator("main")).toContainText(/kosztuje 3 cale.*Wozy też płacą/);
});

test("two tabs that save one title at once keep both games, and an open rule follows its replacement", {
  tag: "@slow",
}, async ({ page, context }) => {
  const other = await context.newPage();
  // Both tabs choose their id before either has compiled its game.
  const held = [];
  await context.route(
    "**/dictionary-*.js",
    (route) => held.push(route) === 2 && Promise.all(held.map((each) => each.continue())),
  );
  for (const [tab, cost] of [
    [page, 2],
    [other, 3],
  ]) {
    await open(tab, "pl/library/");
    await pick(tab, "a.txt", bookOf(cost));
    await button(tab, "Zapisz").click();
  }
  await expect.poll(() => held.length).toBeGreaterThanOrEqual(2);
  await context.unrouteAll({ behavior: "ignoreErrors" });
  await Promise.all(held.slice(2).map((each) => each.continue().catch(() => {})));
  await expect(page.locator(".library-shelf h3")).toHaveText(["Rzeka (2)", "Rzeka"], { timeout: 60_000 });

  await open(page, "pl/library/rzeka-2/brod/");
  await expect(page.locator("main")).toContainText(/kosztuje [23] cale/);
  await pick(other, "a.txt", bookOf(4));
  await other.getByLabel("Zastąp").check();
  await save(other);
  await expect(page.locator("main")).toContainText("kosztuje 4 cale");
});

test("a game that was saved without the dictionary says so, and gets it when the network returns", async ({
  page,
  context,
}) => {
  await context.route("**/dictionary-*.js", (route) => route.abort());
  await open(page, "pl/library/");
  await pick(page, "a.txt", bookOf(2));
  await save(page);
  await expect(page.getByText("Dopóki nie pobierze się słownik")).toBeVisible();
  await open(page, "pl/library/rzeka/?q=ogien");
  await expect(page.locator('[data-query="ogien"]')).toBeAttached();
  await expect(page.locator('[data-query="ogien"] a')).toHaveCount(0);
  await context.unrouteAll();
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(page.locator('[data-query="ogien"] a')).toHaveText([/Prom/], { timeout: 1000 });
  }).toPass({ timeout: 60_000 });
  expect((await records(page, "games"))[0].lacksDictionary).toBe(false);
});

test("a zip's problems are named in Polish, and a backup is taken to its page", async ({ page }) => {
  await open(page, "pl/library/");
  const files = {
    "game.yaml": "format: 1\ntitle: A\ndocument:\n  title: A\n",
    "pl/a.md": "---\ntitle: A\n---\n[b](b.md)",
  };
  await pick(
    page,
    "a.zip",
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );
  await expect(page.getByText("pl/a.md, wiersz 4: Odsyłacz nie prowadzi do żadnej zasady.")).toBeVisible();
  await pick(page, "kopia.txt", BACKUP);
  await expect(page).toHaveURL(/pl\/backup\/$/);
});
