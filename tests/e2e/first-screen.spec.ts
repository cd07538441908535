import { readdirSync } from "node:fs";
import type { Page } from "@playwright/test";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { SEEN_TEXT_FORMAT } from "#core/records/seen-text.ts";
import { storageName } from "#site/boot.ts";
import BACKUP from "#tests/fixtures/backup/format-2.json" with { type: "json" };
import { storeRecords } from "./support/database.ts";
import { expect, expectAccessible, open, test } from "./support/fixtures.ts";
import { pick, save } from "./support/library.ts";
import { SMALL_SITE } from "./support/sites.ts";

test.use({ viewport: { width: 360, height: 640 }, serviceWorkers: "block" });

const SLOW = { tag: "@slow" };
const GAMES = readdirSync(BUNDLED_CONTENT).filter((name) => !name.includes("."));

async function screens(page: Page) {
  await page.waitForLoadState("networkidle");
  return page.evaluate(() => document.fonts.ready.then(() => document.documentElement.scrollHeight / innerHeight));
}

/** Pins the six rules with the longest titles, leaves the next three as the last opened, and adds a note and an event. */
async function settleIn(page: Page, game: string) {
  const ids = await page
    .locator(".contents li a")
    .evaluateAll((links) =>
      links
        .sort((one, other) => other.textContent.length - one.textContent.length)
        .map(({ href }) => href.split("/").at(-2)),
    );
  const pins = ids
    .slice(0, 6)
    .map((rule, place) => ({ id: `${game}/${rule}`, format: 1, updatedAt: place, game, rule }));
  await storeRecords(page, "pins", pins);
  await storeRecords(page, "notes", [{ ...BACKUP.notes[0], game, rule: ids[0] }]);
  await storeRecords(page, "events", [{ ...BACKUP.events[0], game, rulings: [] }]);
  await page.evaluate(
    ([name, value]) => localStorage.setItem(name, JSON.stringify({ format: 1, value })),
    [storageName("/", `rules:${game}`), ids.slice(6, 9)],
  );
}

for (const game of GAMES) {
  test(
    `the first screen of ${game} leads with its highlights and is at most three screens long`,
    SLOW,
    async ({ page }) => {
      for (const language of ["pl", "en"]) {
        await open(page, `${language}/${game}/`);
        await expect(page.locator(".highlights a").nth(3)).toBeInViewport({ ratio: 1 });
        await screens(page);
        await settleIn(page, game);
        await page.reload();
        await expect(page.locator(".notes-shortcuts section")).toHaveCount(2);
        await expect(page.locator(".front-own")).toContainText(BACKUP.events[0].name);
        expect(await screens(page), language).toBeLessThanOrEqual(3);
        for (const href of await page.locator(".highlights a").evaluateAll((links) => links.map(({ href }) => href)))
          expect((await page.request.get(href)).status(), href).toBe(200);
      }
      await expectAccessible(page);
    },
  );
}

test(
  "Lee's first screen stays within three screens with an update's banner, and with its notice",
  SLOW,
  async ({ page }) => {
    await open(page, "pl/lee/");
    await screens(page);
    await settleIn(page, "lee");
    await storeRecords(page, "seen", [
      { id: "lee/pl", format: SEEN_TEXT_FORMAT, updatedAt: 1, hash: "earlier", rules: [] },
    ]);
    await page.evaluate((name) => localStorage.removeItem(name), storageName("/", "announced"));
    await page.reload();
    await expect(page.locator(".errata-banner")).toBeVisible();
    await expect(page.locator(".notes-shortcuts section")).toHaveCount(2);
    expect(await screens(page)).toBeLessThanOrEqual(3);
    await page.locator(".errata-banner").getByRole("button").click();
    await expect(page.locator(".errata-news")).toBeVisible();
    expect(await screens(page)).toBeLessThanOrEqual(3);
  },
);

test("an imported book of sixty chapters opens on its tables and its first chapters", SLOW, async ({ page }) => {
  const table = "| Rzut | Skutek |\n|---|---|\n| 1 | Nic |\n| 6 | Odwrót |";
  const chapters = Array.from({ length: 60 }, (_, place) => {
    const rule = (number, text) => `## ${place + 1}.${number} Zasada ${place + 1}-${number}\n\n${text}`;
    const rules = [rule(1, `Oddział idzie ${place} cali.`), rule(2, place % 4 ? `Wóz jedzie ${place} cali.` : table)];
    return [`# ${place + 1} Dział numer ${place + 1}`, ...rules].join("\n\n");
  });
  await open(page, "pl/library/");
  await pick(page, "tom.md", chapters.join("\n\n"));
  await page.getByLabel("Nazwa gry").fill("Tom");
  await save(page);
  await open(page, "pl/library/tom/");
  await expect(page.locator(".contents-chapter")).toHaveCount(60);
  await expect(page.getByText("Zasady z tabelami (15)")).toBeInViewport();
  expect(await screens(page)).toBeLessThanOrEqual(2);
  await expectAccessible(page);

  await page.getByText("Pozostałe rozdziały (48)").click();
  await page.locator("summary", { hasText: "Dział numer 55" }).click();
  const link = page.locator(".contents").getByRole("link", { name: "Zasada 55-1" });
  await link.scrollIntoViewIfNeeded();
  const place = await link.boundingBox();
  await link.click();
  await expect(page.locator("h1")).toHaveText("Zasada 55-1");
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Zasada 55-1");
  await page.goBack();
  await expect(page.locator(".notes-shortcuts")).toBeVisible();
  await expect.poll(async () => Math.abs((await link.boundingBox()).y - place.y)).toBeLessThanOrEqual(1);
});

test("an open chapter stays open and in place in the other language and after a reload", SLOW, async ({ page }) => {
  await open(page, "pl/lee/");
  const chapter = page.locator("#chapter_walka");
  await chapter.locator("summary").click();
  await chapter.evaluate((element) => element.scrollIntoView());
  await page.getByRole("link", { name: /^EN/ }).dispatchEvent("click");
  await expect(chapter.getByRole("link", { name: "When combats are resolved" })).toBeInViewport();
  await page.reload();
  await expect(chapter.getByRole("link", { name: "When combats are resolved" })).toBeInViewport();
  await expect(page.locator("details[open]")).toHaveCount(1);
});

test("a desktop shows the contents once, on the first screen and beside results", SLOW, async ({ page }) => {
  await page.setViewportSize({ width: 1360, height: 860 });
  await open(page, "pl/oim/");
  const contents = page.getByRole("navigation", { name: "Spis treści" });
  await expect(contents).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole("searchbox").fill("zwiad");
  await expect(page.locator("[data-query=zwiad] a").first()).toBeVisible();
  await expect(contents).toHaveCount(1);
});

test(
  "a label that most rules would carry is in the source line and the errata, and nowhere else",
  SLOW,
  async ({ page }) => {
    await open(page, "en/lee/szarza-kawalerii/");
    await expect(page.locator("main .source-line")).toContainText("In the errata: new wording.");
    await expect(page.locator("main .tag")).toHaveCount(0);
    await page.getByRole("searchbox").fill("zone of control");
    await expect(page.locator("[data-query] .tag-changed").first()).toBeVisible();
    await expect(page.locator("[data-query] .tag-amended")).toHaveCount(0);
    await open(page, "en/lee/errata/");
    await expect(page.locator(".errata-entry .tag-amended").first()).toBeVisible();
  },
);

test.describe("without scripts", () => {
  test.use({ javaScriptEnabled: false });

  test("a chapter unfolds, and a tap on a link in a rule follows it", SLOW, async ({ page }) => {
    await page.goto("pl/lee/");
    await page.locator("#chapter_podstawy summary").tap();
    await page.getByRole("link", { name: "Strefa kontroli" }).tap();
    await page.locator("main .prose").getByRole("link", { name: "dodatkowej rundzie walki" }).tap();
    await expect(page).toHaveURL(/dodatkowa-runda-walki\/$/);
  });

  test("the browser opens a folded chapter to show words that it finds there", SLOW, async ({ page }) => {
    // A text fragment uses the browser's search in the page.
    await page.goto(`pl/lee/#:~:text=${encodeURIComponent("Rajd kawalerii")}`);
    await expect(page.getByRole("link", { name: "Rajd kawalerii" })).toBeVisible();
  });
});

test.describe("in a small game", () => {
  test.use({ siteFolder: SMALL_SITE });
  const link = (page: Page) => page.locator("main .prose").getByRole("link", { name: "bród" });

  test("an only chapter is listed unfolded", SLOW, async ({ page }) => {
    await open(page, "pl/rzeka/");
    await expect(page.locator(".contents").getByRole("listitem")).toHaveText([/bród/, /Most/, /Prom/]);
  });

  test("a tap on a link previews its rule, and a button leads on to it", SLOW, async ({ page }) => {
    await open(page, "pl/rzeka/most/");
    await link(page).tap();
    await expect(page.getByRole("dialog")).toContainText("Bród skraca ruch o 2 cale.");
    await expect(page).toHaveURL(/most\/$/);
    await page.getByRole("link", { name: "Otwórz zasadę" }).tap();
    await expect(page.locator("h1")).toHaveText("Przeprawa przez bród");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("Enter follows a link, also after a tap has previewed it", SLOW, async ({ page }) => {
    await open(page, "pl/rzeka/most/");
    await link(page).tap();
    await page.getByRole("button", { name: "Zamknij" }).tap();
    await link(page).press("Enter");
    await expect(page).toHaveURL(/brod\/$/);
  });

  test("a resting mouse previews a link, and clicks work as on any link", SLOW, async ({ page, context }) => {
    await page.setViewportSize({ width: 1360, height: 860 });
    await open(page, "pl/rzeka/most/");
    const preview = page.getByRole("dialog");
    // React replays a click that comes before its part of the page is hydrated, but not a move of the mouse.
    const rest = () =>
      expect(async () => {
        await link(page).hover();
        await expect(preview).toBeVisible({ timeout: 2000 });
      }).toPass({ timeout: 20_000 });
    for (const dismiss of [() => page.keyboard.press("Escape"), () => page.locator("h1").hover()]) {
      await rest();
      await preview.getByText("Bród skraca ruch").hover();
      await dismiss();
      await expect(preview).toHaveCount(0);
    }
    for (const click of [{ modifiers: ["Control"] }, { button: "middle" }]) {
      const [tab] = await Promise.all([context.waitForEvent("page"), link(page).click(click)]);
      await expect(tab).toHaveURL(/brod\/$/);
      await expect(page).toHaveURL(/most\/$/);
    }
    await rest();
    await link(page).click();
    await expect(page).toHaveURL(/brod\/$/);
  });
});
