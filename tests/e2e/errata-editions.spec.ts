import type { Page } from "@playwright/test";
import { serveSite } from "#cli/site/serve-site.ts";
import { IMPORTED_GAME_FORMAT } from "#core/records/imported-game.ts";
import { storageName } from "#site/boot.ts";
import { compile } from "#workers/import/compile.ts";
import { cutOff, expect, expectAccessible, expectReadyOffline, open, test } from "./support/fixtures.ts";
import { buildTestSite, SMALL_SITE } from "./support/sites.ts";

test.use({ siteFolder: SMALL_SITE });

const GAME = "format: 1\ntitle: Brody\ndocument:\n  title: Zasady\n";
const rule = (section, title, text) => `---\ntitle: ${title}\nsections: ["${section}"]\n---\n\n${text}\n`;
const ford = (cost) => `Bród kosztuje **${cost} cale** ruchu.`;
const cover = (wall) => `| Teren | Premia |\n|---|---|\n| Las | +1 |\n| Mur | ${wall} |`;
const RAIN = "W deszczu nie wolno strzelać.";
const NIGHT = "Po zmroku widać na 6 cali.";

/** Stores a game as an import does. */
async function store(page: Page, id, rules) {
  const files = Object.entries(rules).map(([name, text]) => ({ path: `pl/${name}.md`, text }));
  const { parts, problems, ...game } = await compile({ id, files: [{ path: "game.yaml", text: GAME }, ...files] });
  expect(problems).toEqual([]);
  await page.evaluate(
    ([name, record, packs]) =>
      new Promise((resolve) => {
        indexedDB.open(name).onsuccess = ({ target }) => {
          const transaction = target.result.transaction(["games", "packs"], "readwrite");
          transaction.objectStore("games").put(record);
          for (const part of packs) transaction.objectStore("packs").put(part);
          transaction.oncomplete = () => resolve(target.result.close());
        };
      }),
    [storageName("/", "data"), { ...game, format: IMPORTED_GAME_FORMAT, updatedAt: 1 }, parts],
  );
}

test("two imported editions are compared offline", async ({ page, site }) => {
  await open(page, "pl/rzeka/editions/");
  await expect(page.getByRole("link", { name: "Importuj dokument" })).toBeVisible();
  await store(page, "stare", {
    "1-1": rule("1.1", "Bród", ford(4)),
    "1-2": rule("1.2", "Osłony", cover("-2")),
    "1-3": rule("1.3", "Deszcz", RAIN),
  });
  await store(page, "nowe", {
    "1-1": rule("1.1", "Noc", `${NIGHT} <img src=x onerror=alert(1)>`),
    "1-2": rule("1.2", "Bród", ford(4)),
    "1-3": rule("1.3", "Osłony", cover("+2")),
  });
  await expectReadyOffline(page);
  await cutOff(page, site);

  await open(page, "pl/library/nowe/editions/");
  await page.getByLabel("Starsze wydanie").selectOption("stare");
  const entries = page.locator("main article");
  await expect(entries).toHaveText([
    /^Noc§ 1\.1dodana.*<img src=x/,
    /^Bród§ 1\.2dawniej § 1\.1$/,
    /^Osłony§ 1\.3dawniej § 1\.2zmieniona/,
    /^Deszcz§ 1\.3usunięta/,
  ]);
  await expect(entries.locator("td del")).toHaveText(["-2"]);
  await expect(entries.locator("td ins")).toHaveText(["+2"]);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Zamień miejscami" }).click();
  await page.getByRole("button", { name: "Dodane 1" }).click();
  await expect(entries.locator("ins")).toHaveText([RAIN]);
  await entries.getByRole("link", { name: "Deszcz" }).click();
  await expect(page).toHaveURL(/library\/stare\/1-3\/$/);
});

test("what an update changed is listed until it is dismissed", { tag: "@slow" }, async ({ context }, info) => {
  const edition = (name, rules) =>
    buildTestSite(info.outputPath(name), {
      "brody/game.yaml": GAME,
      "brody/pl/oslony.md": rule("3", "Osłony", cover("+2")),
      ...Object.fromEntries(Object.entries(rules).map(([id, text]) => [`brody/pl/${id}.md`, text])),
    });
  const editions = `:::now{edition="1.2"}\n${ford(3)}\n:::\n\n:::before{edition="1.1"}\n${ford(2)}\n:::\n\n:::before{date="2020-05-01"}\n${ford(4)}\n:::`;
  const first = await serveSite(
    await edition("a", { brod: rule("1", "Bród", ford(2)), deszcz: rule("2", "Deszcz", RAIN) }),
  );
  const update = await edition("b", { brod: rule("1", "Bród", editions), noc: rule("4", "Noc", NIGHT) });

  const earlier = await context.newPage();
  await open(earlier, `${first.url}pl/brody/changes/`);
  await expect(earlier.locator("main")).toContainText("Nic się nie zmieniło");
  await expectReadyOffline(earlier);
  await first.stop();
  const second = await serveSite(update, { port: first.port });
  const isWaiting = async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting);
  await expect.poll(() => earlier.evaluate(isWaiting)).toBe(true);
  await cutOff(earlier, second);
  await earlier.close();

  // With its last page closed, the old version gives way.
  const page = await context.newPage();
  const news = page.locator("main").getByRole("link", { name: "Od ostatniej wizyty zmieniły się 3 zasady" });
  await expect(async () => {
    await page.goto("about:blank");
    await open(page, `${first.url}pl/brody/`);
    await expect(page.locator(".errata-banner")).toBeVisible({ timeout: 3000 });
  }).toPass();
  await expect(news).toBeHidden();
  await page.locator(".errata-banner").getByRole("button").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await news.click();
  await expect(page.locator("main article h2")).toHaveText(["Bród", "Deszcz", "Noc"]);
  await expect(page.locator("main del")).toHaveText(["2", RAIN]);
  await expect(page.locator("main ins")).toHaveText(["3", NIGHT]);
  await expectAccessible(page);

  await page.locator("main").getByRole("link", { name: "Bród" }).click();
  const marked = page.locator("main del, main ins");
  await expect(marked).toHaveText(["2", "3"]);
  await page.getByLabel("Starsze wydanie").selectOption("2020-05-01");
  await expect(marked).toHaveText(["4", "3"]);
  await page.getByLabel("Nowsze wydanie").selectOption("wydanie 1.1");
  await expect(marked).toHaveText(["4", "2"]);

  await page.goBack();
  await page.getByRole("button", { name: "Oznacz jako przeczytane" }).click();
  await expect(page.locator("main")).toContainText("Nic się nie zmieniło");
  await page.reload();
  await expect(page.locator("main")).toContainText("Nic się nie zmieniło");
});
