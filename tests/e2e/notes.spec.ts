import type { Page } from "@playwright/test";
import { serveSite } from "#cli/site/serve-site.ts";
import { storageName } from "#site/boot.ts";
import { unreliableDatabase } from "./support/database.ts";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";
import { button } from "./support/library.ts";
import { buildTestSite, SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

const RULE = "pl/rzeka/most/";
const MARKUP = "Łucznicy <img src=x onerror=alert(1)> **też** {{count}}";

const field = (page: Page) => page.locator("main textarea");
const texts = (page: Page) => page.locator("main .notes-text");

async function save(page: Page) {
  await button(page, "Zapisz").click();
  await expect(page.locator("main").getByText("Zapisano", { exact: true })).toBeVisible();
}

async function writeNote(page: Page, text) {
  await button(page, "Notatka").click();
  await field(page).fill(text);
  await save(page);
}

test("a game's page lists its pinned and its recent rules", async ({ page }) => {
  await open(page, "pl/rzeka/");
  await expect(page.locator(".notes-shortcuts")).toHaveCount(0);
  await page.locator('main a[href$="/prom/"]').click();
  await expect(button(page, "Przypnij")).toBeVisible();
  const visited = await page.locator("h1").innerText();
  await open(page, RULE);
  const title = await page.locator("h1").innerText();
  await button(page, "Przypnij").click();
  await expect(button(page, "Przypnij")).toHaveAttribute("aria-pressed", "true");
  await open(page, "pl/rzeka/");
  await expect(page.getByRole("region", { name: "Przypięte" }).getByRole("link")).toContainText([title]);
  await expect(page.getByRole("region", { name: "Ostatnio otwarte" }).getByRole("link")).toContainText([visited]);
});

test("a note is written offline, and its draft outlasts a reload", async ({ page, site }) => {
  await goOffline(page, site);
  await open(page, RULE);
  await page.evaluate(() => {
    navigator.storage.persist = async () => Boolean(sessionStorage.setItem("asked", "yes"));
  });
  await writeNote(page, "Pierwsza");
  expect(await page.evaluate(() => sessionStorage.asked)).toBe("yes");
  await button(page, "Notatka").click();
  await expect(field(page)).toBeFocused();
  await page.getByRole("radio", { name: "Orzeczenie" }).check();
  await field(page).fill(MARKUP);
  await page.reload();
  await expect(field(page)).toHaveValue(MARKUP);
  await expectAccessible(page);
  await save(page);
  await expect(texts(page)).toHaveText(["Pierwsza", MARKUP]);
});

test("the page of notes prints them without its buttons", async ({ page }) => {
  await open(page, RULE);
  await writeNote(page, "Pierwsza");
  await writeNote(page, MARKUP);
  await open(page, "pl/rzeka/");
  await page.getByRole("link", { name: "Notatki (2)" }).click();
  await expect(page.locator("main h2")).toHaveText(["Most"]);
  await page.emulateMedia({ media: "print" });
  await expect(texts(page).last()).toBeVisible();
  await expect(page.locator("main").getByRole("button")).toHaveCount(0);
});

test("search finds a ruling, and leads to it as plain text", async ({ page }) => {
  await open(page, RULE);
  await button(page, "Notatka").click();
  await page.getByRole("radio", { name: "Orzeczenie" }).check();
  await field(page).fill(MARKUP);
  await save(page);
  await open(page, "pl/rzeka/");
  await page.locator("input[type=search]").fill("lucznicy");
  const found = page.getByRole("region", { name: "Notatki" }).getByRole("link");
  await expect(found.locator("mark")).toHaveText(["Łucznicy"]);
  await expect(found).toContainText(MARKUP);
  await found.click();
  await expect(page.locator(".notes-card[role=note]")).toBeFocused();
  await page.getByRole("link", { name: /^EN/ }).click();
  await expect(page.locator(".notes-card").last()).toContainText(`Your record of a judge's ruling${MARKUP}`);
});

test("a note edited in two tabs keeps both texts", async ({ page, context }) => {
  await open(page, RULE);
  await writeNote(page, "Pierwsza");
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await open(tab, RULE);
    await button(tab, "Edytuj").first().click();
  }
  await field(page).fill("Z pierwszej karty");
  await field(second).fill("Z drugiej karty");
  await save(page);
  await save(second);
  await expect(texts(page)).toHaveText(["Z pierwszej karty", "Z drugiej karty"]);
  await expect(second.getByText("Zostały obie wersje")).toBeVisible();
});

test("a closed tab's draft is offered in another", async ({ page, context }) => {
  const second = await context.newPage();
  for (const tab of [page, second]) await open(tab, RULE);
  await button(second, "Notatka").click();
  await field(second).fill("Szkic z zamkniętej karty");
  await second.close();
  await button(page, "Dokończ").click();
  await expect(field(page)).toHaveValue("Szkic z zamkniętej karty");
  await button(page, "Anuluj").click();
  await page.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(field(page)).toHaveCount(0);
});

test("deleting a note leaves the others", async ({ page }) => {
  await open(page, RULE);
  await writeNote(page, "Pierwsza");
  await writeNote(page, "Druga");
  await button(page, "Usuń").first().click();
  await page.getByRole("dialog").getByRole("button", { name: "Usuń" }).click();
  await expect(texts(page)).toHaveText(["Druga"]);
});

test(
  "notes and drafts outlast an update that changes or removes their rules",
  { tag: "@slow" },
  async ({ page }, info) => {
    const rule = (title, text) => `---\ntitle: ${title}\nsections: ["1"]\n---\n\n${text}\n`;
    const edition = (name, rules) =>
      buildTestSite(info.outputPath(name), {
        "brody/game.yaml": "format: 1\ntitle: Brody\ndocument:\n  title: Zasady\n",
        ...rules,
      });
    const first = await serveSite(
      await edition("a", {
        "brody/pl/brod.md": rule("Bród", "2 cale"),
        "brody/pl/prom.md": rule("Prom", ":gap[koszt]"),
      }),
    );
    const update = await edition("b", { "brody/pl/brod.md": rule("Bród", "3 cale") });
    await goOffline(page, first);
    await open(page, `${first.url}pl/brody/prom/`);
    await writeNote(page, "Prom kosztuje 4");
    await expect(page.locator(".notes-kind")).toHaveText("Twoja notatka");
    await open(page, `${first.url}pl/brody/brod/`);
    await writeNote(page, "Także wozy");
    const flags = page.getByText("Zasada zmieniła się od czasu tej notatki.");
    await expect(flags).toHaveCount(0);
    await button(page, "Notatka").click();
    await field(page).fill("W pół zdania");

    const second = await serveSite(update, { port: first.port });
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(page, "Zaktualizuj").click();
    await expect(page.locator("main .prose").first()).toHaveText("3 cale");
    await second.stop();
    await expect(field(page)).toHaveValue("W pół zdania");
    await save(page);
    await expect(flags).toHaveCount(2);
    await button(page, "Oznacz jako sprawdzoną").first().click();
    await expect(flags).toHaveCount(1);

    await open(page, `${first.url}pl/brody/notes/`);
    await expect(flags).toHaveCount(1);
    await expect(page.locator(".notes-rule").last()).toContainText(/1 Prom.*nie ma już w grze.*Prom kosztuje 4/);
    await expectAccessible(page);
  },
);

test("a failing database loses no note that was being written", async ({ page, site, context }) => {
  const database = await unreliableDatabase(page);
  await goOffline(page, site);
  const session = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await open(page, RULE);
  await button(page, "Notatka").click();
  await field(page).fill("Bez miejsca");
  await button(page, "Zapisz").click();
  const failure = page.locator("main").getByRole("alert");
  await expect(failure).toHaveText("Nie zapisano: brakuje miejsca na urządzeniu.");
  await expect(texts(page)).toHaveCount(0);
  await page.reload();
  await expect(field(page)).toHaveValue("Bez miejsca");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await save(page);

  const closed = await database.closeConnections();
  expect(closed).toContain(storageName("/", "data"));
  await writeNote(page, "Po zamknięciu");

  await database.setOpening("fails");
  await open(page, "pl/rzeka/notes/");
  await expect(page.locator("main")).toContainText("Nie można odczytać Twoich danych");
  await open(page, RULE);
  await expect(page.locator("main .prose").first()).toContainText("Most uniesie");
  await button(page, "Przypnij").click();
  await expect(page.getByRole("dialog")).toContainText("Nie zapisano");
  await page.keyboard.press("Escape");
  await button(page, "Notatka").click();
  await field(page).fill("Bez bazy");
  await button(page, "Zapisz").click();
  await expect(failure).toHaveText("Nie zapisano: pamięć przeglądarki jest niedostępna.");
  await database.setOpening("works");
  await save(page);
  await expect(texts(page)).toHaveText(["Bez miejsca", "Po zamknięciu", "Bez bazy"]);
});

test.describe("when a part of a rule's page cannot be loaded", () => {
  test.use({ serviceWorkers: "block" });

  test("notes that cannot be loaded leave a notice that leads back to them", async ({ page }) => {
    await open(page, RULE);
    await writeNote(page, "Sędzia pozwolił");
    await page.route("**/note-list-*.js", (route) => route.abort());
    await open(page, RULE);
    const notice = page.locator("main").getByRole("alert");
    await expect(notice).toContainText("Brakuje części tej strony");
    await expect(button(page, "Przypnij")).toBeVisible();
    await page.unrouteAll();
    await notice.getByRole("button", { name: "Odśwież stronę" }).click();
    await expect(texts(page)).toHaveText("Sędzia pozwolił");
  });

  test("a rule's button that cannot be loaded leaves a warning sign that says why", async ({ page }) => {
    await page.route("**/table-mode-*.js", (route) => route.abort());
    await open(page, RULE);
    await page.locator(".actions").getByRole("button", { name: "Pokaż" }).click();
    await page.locator(".actions").getByRole("button", { name: "Brakuje części tej strony" }).click();
    await expect(page.getByRole("dialog")).toContainText("Nie udało się pokazać");
  });
});
