import { storeRecords } from "./support/database.ts";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";
import { print, squeezed } from "./support/pdf.ts";
import { SMALL_SITE } from "./support/sites.ts";

const button = (page, name) => page.getByRole("button", { name, exact: true });
const WALL = "Mur liczy się jak las i przeciw szarży daje +6 do WB i morale.";

async function fightBehindWall(page) {
  await open(page, "pl/lee/tools/modyfikatory-walki/");
  await page.getByRole("radio", { name: "Szarżująca kawaleria" }).check();
  await page.getByRole("radio", { name: "Mur", exact: true }).check();
  return page.getByRole("status", { name: "Wynik" });
}

test("a chosen reading gives one result, and shows wherever its rules do, offline @slow", async ({ page, site }) => {
  await goOffline(page, site);
  await expect((await fightBehindWall(page)).locator("dd").first()).toHaveText("11 lub 9");

  await open(page, "pl/lee/szarza-kawalerii/");
  await page.locator("main td .mark-conflict [role=button]").click();
  await page.getByLabel("Kto orzeka").fill("Sędzia główny");
  await button(page, `Wybierz: ${WALL}`).click();
  await expect(page.locator("dialog .conflict-chosen")).toContainText("Orzeczenie · Sędzia główny");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  const above = page.locator("main .prose > .notice-ruling:first-child");
  await expect(above).toContainText(`Orzeczenie · Sędzia główny${WALL}`);
  await expect(page.locator("main td s")).toHaveText("mur");
  await expect(page.locator("main td .mark-ruling")).toHaveText("mur daje +6");
  await expectAccessible(page);
  const [alone] = await print(page);
  expect(alone.text).toContain(squeezed(WALL));
  expect(alone.text).not.toContain(squeezed("Mur liczy się jak płot"));

  await button(page, "Pokaż").click();
  await expect(page.locator(".table-stage .notice-ruling")).toContainText(WALL);
  await button(page, "in English").click();
  await expect(page.locator(".table-stage .notice-ruling")).toContainText("A wall counts as a wood");

  // The installed app draws the ruling with the rule's first frame, so the text never moves to make room for it.
  await page.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector("main .prose")) window.cameWithRuling ??= !!document.querySelector(".notice-ruling");
    }).observe(document, { subtree: true, childList: true }),
  );
  for (const rule of ["modyfikatory-morale", "modyfikatory-wartosci-bojowej"]) {
    await open(page, `pl/lee/${rule}/`);
    await expect(above).toContainText(WALL);
    await expect(page.locator("main s")).toHaveCount(0);
    expect(await page.evaluate(() => window.cameWithRuling)).toBe(true);
  }

  for (const home of ["pl/", "pl/lee/"]) {
    await open(page, `${home}?q=szarża przez mur`);
    const row = page.locator('[data-query] a[href*="/szarza-kawalerii/"]');
    await expect(row.locator(".search-ruling")).toHaveText(`Orzeczenie · Sędzia główny ${WALL}`);
    await expect(row.locator("s")).toHaveText("mur");
    await expect(row.locator(".mark-ruling")).toHaveText("mur daje +6");
  }
  await expectAccessible(page);

  const result = await fightBehindWall(page);
  await expect(result.locator("dd")).toHaveText(["11", "10"]);
  await expect(result).toContainText("Orzeczenie · Sędzia główny: mur daje +6");
  await expectAccessible(page);

  await open(page, "pl/lee/print/");
  await expect(page.locator(".sheet-pages .notice-ruling").first()).toBeVisible();
  const pages = await print(page);
  await expect(page.locator("[data-pages]")).toHaveAttribute("data-pages", String(pages.length));
  const paper = pages.map(({ text }) => text).join("");
  expect(paper).toContain(squeezed(WALL));
  expect(paper.toLowerCase()).toContain(squeezed("sędzia główny"));
  expect(paper).not.toContain(squeezed("Mur liczy się jak płot"));
  expect(pages.flatMap(({ clipped }) => clipped)).toEqual([]);

  await open(page, "pl/lee/conflicts/");
  await expect(page.getByText(/^Rozstrzygnięte: 1 z/)).toBeVisible();
  await expectAccessible(page);
  await button(page, `Cofnij: ${WALL}`).click();
  await expect(page.getByText(/^Rozstrzygnięte: 0 z/)).toBeVisible();
  await expect((await fightBehindWall(page)).locator("dd").first()).toHaveText("11 lub 9");
});

test.describe("on prerendered pages", () => {
  test.use({ serviceWorkers: "block" });

  test("rulings in words stand above their rules and by a result that cannot count them @slow", async ({ page }) => {
    await open(page, "pl/lee/conflicts/");
    const wall = page.locator("#conflict-mur-przeciw-szarzy");
    await button(wall, "Rozstrzygnij własnymi słowami").click();
    await page.getByLabel("Treść orzeczenia").fill("Mur daje <b>+5</b>.");
    await button(page, "Zapisz").click();
    await expect(wall.locator(".conflict-chosen")).toContainText("Twoje orzeczenie");
    await expect(page.getByLabel("Treść orzeczenia")).toHaveCount(0);
    await page.getByLabel("Kto orzeka").fill("Sędzia główny");
    await page.keyboard.press("Enter");
    await expect(wall.locator(".conflict-chosen")).toHaveText("Orzeczenie · Sędzia głównyMur daje <b>+5</b>.");
    await page.getByRole("button", { name: /^Tylko otwarte/ }).click();
    await expect(wall).toHaveCount(0);

    await open(page, "pl/lee/szarza-kawalerii/");
    await button(page, "Notatka").click();
    await page.getByRole("radio", { name: "Orzeczenie" }).check();
    await expect(page.getByLabel("Kto orzeka")).toHaveValue("Sędzia główny");
    await page.locator(".notes-editor textarea").fill("Żywopłot to płot.");
    await button(page, "Zapisz").click();
    await expect(page.getByText("Zapisano")).toBeVisible();
    await open(page, "pl/lee/modyfikatory-morale/");
    await expect(page.locator(".notice-ruling")).toContainText(/Mur daje <b>\+5<\/b>\..*Szarż.*: Żywopłot to płot\./);
    await page.locator(".notice-ruling").getByRole("link", { name: "Zmień" }).last().click();
    await expect(page.locator(".notes-card")).toBeFocused();

    const result = await fightBehindWall(page);
    await expect(result.locator("dd").first()).toHaveText("11 lub 9");
    await expect(result).toContainText("2 niewliczone orzeczenia: (Sędzia główny) Mur daje <b>+5</b>.");
    await expect(page.locator(".tool-breakdown .notice-ruling")).toContainText("Żywopłot to płot.");
    await expectAccessible(page);
  });

  test("an event's reading stands over the player's, and a choice that has gone is not applied @slow", async ({
    page,
  }) => {
    await open(page, "pl/lee/conflicts/");
    await button(page, `Wybierz: ${WALL}`).click();
    await expect(page.getByText(/^Rozstrzygnięte: 1 z/)).toBeVisible();
    const stored = { format: 1, updatedAt: 1, game: "lee", gameTitle: "Lee" };
    const gone = {
      ...stored,
      reading: "dawne",
      text: "Dawne odczytanie.",
      rule: "a",
      revision: "",
      conflictTitle: "Dawna",
    };
    await storeRecords(
      page,
      "readings",
      ["strumien-przeciw-szarzy", "dawna"].map((conflict) => ({ ...gone, id: `lee/${conflict}`, conflict })),
    );
    const readings = [
      { conflict: "mur-przeciw-szarzy", reading: "jak-plot" },
      { conflict: "odstep-generala", reading: "dawne" },
    ];
    const rulings = [{ rule: "strefa-kontroli", text: "Mierzymy suwmiarką." }];
    const event = { id: "puchar", name: "Puchar", author: "Organizator", version: 1, on: true, values: [], sheets: [] };
    await storeRecords(page, "events", [{ ...stored, ...event, readings, rulings }]);

    await open(page, "pl/lee/conflicts/");
    const wall = page.locator("#conflict-mur-przeciw-szarzy");
    await expect(wall.locator(".conflict-chosen")).toContainText("Puchar, OrganizatorMur liczy się jak płot");
    await expect(wall.getByRole("button")).toHaveText(["Usuń"]);
    await expect(page.getByText(/^Rozstrzygnięte: 1 z/)).toBeVisible();
    await expect(page.getByText(/^Nie obowiązuje: gra nie ma już/)).toHaveCount(2);
    await expect(page.getByText(/^Wybory tego wydarzenia, które nie obowiązują.*: 1\.$/)).toBeVisible();
    await expectAccessible(page);
    await expect((await fightBehindWall(page)).locator("dd")).toHaveText(["9", "8"]);

    await open(page, "pl/lee/?q=suwmiarka");
    await page.getByRole("region", { name: "Orzeczenia" }).getByRole("link").click();
    await expect(page.locator("main .prose > .notice-ruling")).toHaveText(
      "Orzeczenie · Puchar, OrganizatorMierzymy suwmiarką.",
    );
  });
});

test.describe("in a small game", { tag: "@slow" }, () => {
  test.use({ siteFolder: SMALL_SITE });

  async function rule(page, text) {
    await page.locator(".notes-editor textarea").fill(text);
    await button(page, "Zapisz").click();
    await expect(page.locator(".notes-saved")).toBeVisible();
  }

  test.beforeEach(async ({ page }) => {
    await open(page, "pl/rzeka/brod/");
    await button(page, "Notatka").click();
    await page.getByRole("radio", { name: "Orzeczenie" }).check();
    await rule(page, "Działa toną.");
  });

  test("a ruling stands in the preview of a link to its rule, and above the rule's diff", async ({ page }) => {
    await open(page, "pl/rzeka/most/");
    await page.locator("main .prose").getByRole("link", { name: "bród" }).tap();
    await expect(page.locator("dialog .notice-ruling")).toContainText("Działa toną.");
    await open(page, "pl/rzeka/errata/");
    await expect(page.locator(".errata-entry:has(del) .notice-ruling")).toContainText("Działa toną.");
  });

  test("a corrected ruling's earlier words come back from a backup out of force, until they are applied", async ({
    page,
  }) => {
    await open(page, "pl/backup/");
    const download = page.waitForEvent("download");
    await button(page, "Pobierz kopię").click();
    const backup = await (await download).path();
    await open(page, "pl/rzeka/notes/");
    await button(page, "Edytuj").click();
    await rule(page, "Działa przechodzą.");
    await open(page, "pl/backup/");
    await page.locator("input[type=file]").setInputFiles(backup);
    await button(page, "Przywróć").click();
    await expect(page.locator("main")).toContainText(/Przywrócono.*w kopii są inne: 1\./);

    await open(page, "pl/rzeka/brod/");
    await expect(page.locator(".notes-card")).toContainText("Działa toną.Nie obowiązuje");
    await expect(page.locator(".notice-ruling > p:not(.label)")).toHaveText([/^Działa przechodzą\./]);
    await expectAccessible(page);
    await button(page, "Zastosuj").click();
    await expect(page.locator(".notice-ruling")).toContainText("Działa toną.");
  });
});
