import { storageName } from "#site/boot.ts";
import { expect, expectAccessible, goOffline, open, test } from "./support/fixtures.ts";

const CHANGED_FIGURES = [
  ["lee/ruch-artylerii-pieszej", "9", "6"],
  ["lee/losowanie-kart", "10", "5"],
  ["lee/charakterystyki-artylerii", "+2", "+1"],
  ["napoleon/punkty-strategiczne", "3", "5"],
];
const NO_DIFFS = [
  "lee/dodatkowi-adiutanci",
  "lee/artyleria-oslabionej-brygady",
  "lee/koszt-terenu",
  "lee/zaokraglanie-ruchu",
  "lee/odkrycie-patrolu-z-bliska",
  "lee/koszt-zuawow",
  "lee/smierc-wodza-naczelnego",
  "lee/kolejnosc-walk",
  "napoleon/ostrzal-w-obronie",
];

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a rule's page holds its diff, and only a real one", async ({ page }) => {
    const [removed, added] = [page.locator("main del"), page.locator("main ins")];
    for (const [rule, before, after] of CHANGED_FIGURES) {
      for (const language of ["pl", "en"]) {
        await page.goto(`${language}/${rule}/`);
        await expect(removed).toHaveText([before]);
        await expect(added).toHaveText([after]);
      }
    }
    for (const rule of NO_DIFFS) {
      expect((await page.goto(`pl/${rule}/`))?.status()).toBe(200);
      await expect(removed.or(added)).toHaveCount(0);
    }

    await page.goto("pl/napoleon/szyk-mieszany/");
    await expect(added.first()).toBeVisible();
    await expect(removed).toHaveCount(0);

    await page.goto("pl/lee/strefa-kontroli/");
    await expect(page.getByRole("note").filter({ hasText: "Z historii zasady" })).toBeVisible();
    await expect(page.locator("main")).toContainText("Wcześniejszego brzmienia nie znamy");
    await expect(removed.or(added)).toHaveCount(0);
  });
});

test("the errata are browsed, filtered and printed offline", async ({ page, site }) => {
  await goOffline(page, site);
  await open(page, "pl/lee/errata/");
  const entries = page.locator("main article");
  const artillery = entries.filter({ has: page.locator('h2 a[href$="/ruch-artylerii-pieszej/"]') });
  await expect(page.getByRole("link", { name: "Ruch artylerii pieszej z 9 na 6" })).toBeVisible();
  await expect(page.getByLabel("Słowo lub punkt")).toBeInViewport({ ratio: 1 });
  await expect(artillery.locator("del")).toBeVisible();
  expect(await artillery.ariaSnapshot()).toMatch(/usunięto:[\s\S]*9[\s\S]*dodano:[\s\S]*6/);

  const changed = page.getByRole("button", { name: /^Zmienione/ });
  await changed.click();
  await expect(entries).toHaveCount(Number(await changed.locator("strong").textContent()));
  await expectAccessible(page);
  await page.getByLabel("Słowo lub punkt").pressSequentially("artyleria piesza");
  await expect(page).toHaveURL(/\?kind=changed&text=artyleria\+piesza$/);
  await page.reload();
  await expect(page.getByLabel("Słowo lub punkt")).toHaveValue("artyleria piesza");
  await expect(artillery).toBeVisible();
  await expect(entries.filter({ hasText: "kart wydarzeń" })).toHaveCount(0);
  await expect(page.locator(".errata-figures")).toContainText("Ruch artylerii pieszej");
  await expect(page.locator(".errata-figures")).not.toContainText("10 → 5");

  await page.getByLabel("Rozdział").selectOption({ index: 1 });
  await expect(page.locator("main").getByRole("status")).toHaveText("Żaden wpis nie pasuje do filtrów.");
  await page.getByRole("button", { name: "Wyczyść filtry" }).click();
  await expect(page.getByLabel("Słowo lub punkt")).toHaveValue("");

  await page.setViewportSize({ width: 1200, height: 800 });
  await expect(artillery.getByText("Przed zmianą")).toBeVisible();
  const [before, after] = [await artillery.locator("del").boundingBox(), await artillery.locator("ins").boundingBox()];
  expect(after.x - before.x).toBeGreaterThan(300);

  await page.emulateMedia({ media: "print" });
  await expect(changed).toBeHidden();
  await expect(artillery.locator("del")).toHaveCSS("text-decoration-line", "line-through");
  await expect(artillery.locator("ins")).toHaveCSS("text-decoration-line", "underline");
  await page.emulateMedia({ media: "screen" });

  await page.getByLabel("Tylko nowy tekst").check();
  await expect(page.locator("main del, main ins")).toHaveCount(0);
  await expect(artillery).toContainText("o 6 cali");

  await page.getByRole("link", { name: /^Sprzeczności w źródle/ }).click();
  await expect(page.locator("h1")).toHaveText("Sprzeczności w źródle");
  await expect(entries.filter({ hasText: "za mur" })).toContainText(/\+4[\s\S]*\+6/);
  await open(page, "pl/oim/errata/");
  await expect(page.locator("main")).toContainText("Nie mamy erraty");
  await open(page, "pl/oim/");
  await page.getByRole("link", { name: /^Sprzeczności w źródle/ }).click();
  await expect(entries.first()).toContainText(/9:7[\s\S]*8:7/);
});

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a first visit to a rule looks for changes without loading the list of all games", async ({ page }) => {
    const addresses = [];
    page.on("request", (request) => addresses.push(request.url()));
    await open(page, "pl/lee/strefa-kontroli/");
    await page.waitForFunction((name) => localStorage.getItem(name), storageName("/", "announced"));
    expect(addresses.filter((address) => address.includes("/packs/catalog."))).toEqual([]);
  });
});
