import { readTree } from "#cli/site/files.ts";
import { cutOff, expect, expectAccessible, expectReadyOffline, open } from "#tests/e2e/support/fixtures.ts";
import { BUNDLED_SITE } from "#tests/e2e/support/sites.ts";
import {
  acceptUpdate,
  banner,
  cachedPaths,
  damage,
  drop,
  expectInches,
  hang,
  install,
  notes,
  notFound,
  press,
  RULE,
  returnToForeground,
  test,
  writeNote,
} from "./host.ts";
import { listOf } from "./versions.ts";

const CANNOT_LOAD = "Rozjemca nie może się wczytać";

test("every file of the bundled site but its pages is known to the service worker", async () => {
  const [files, { rules, importer, onFirstUse }] = await Promise.all([readTree(BUNDLED_SITE), listOf(BUNDLED_SITE)]);
  const needed = [...files.keys()].filter((path) => !/(^|\/)index\.html$|^(404\.html|sw\.js|\.nojekyll)$/.test(path));
  expect([...rules, ...importer, ...onFirstUse].map(({ url }) => url).sort()).toEqual(needed.sort());
});

test("a first install is ready once all the rules are stored, with or without the importer", async ({ page, host }) => {
  for (const misbehaviour of [drop, notFound]) {
    host.spoil(/mosty\..*index/, misbehaviour);
    await open(page, RULE);
    await expect(banner(page)).toContainText("Nie udało się pobrać wszystkich zasad");
    await expect(page.locator("html")).toHaveAttribute("data-offline", "failed");
  }
  host.spoil(/importer\//, hang);
  await press(page, "Ponów");
  await expectReadyOffline(page);
  await expect(banner(page)).toHaveCount(0);
  await expect(page.locator("html")).toHaveAttribute("data-importer", "missing");

  await cutOff(page, host);
  await open(page, "pl/mosty/?q=ruch");
  await expect(page.locator("[data-query=ruch] a").first()).toContainText("Ruch");
  host.mend();
  await host.restart();
  await returnToForeground(page);
  await expect(page.locator("html")).toHaveAttribute("data-importer", "ready");
});

test("an installed app recovers from a hanging connection and a damaged cache", async ({ page, host, pageErrors }) => {
  await install(page);
  const whole = await cachedPaths(page);
  await cutOff(page, { stop: async () => undefined });
  host.spoil(/./, hang);
  await open(page, "pl/mosty/ruch/?fbclid=x");
  await expectInches(page, 2);
  await expectReadyOffline(page);

  await cutOff(page, host);
  host.mend();
  await damage(page, /icon-512/);
  await returnToForeground(page);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "failed");

  await damage(page, /entry-client/);
  await page.reload();
  await expect(page.getByText(CANNOT_LOAD)).toBeVisible();
  await page.evaluate(() => caches.delete("rozjemca:/:files"));
  await page.reload();
  await expect(page.getByText(CANNOT_LOAD)).toBeVisible();

  await host.restart();
  await page.getByRole("link", { name: "Spróbuj ponownie" }).click();
  await expectInches(page, 2);
  await expectReadyOffline(page);
  await expect.poll(() => cachedPaths(page)).toEqual(whole);

  await damage(page, /entry-client/, "not a script");
  // The tab would otherwise reuse the script that it has in memory.
  await cutOff(page, { stop: async () => undefined });
  await page.reload();
  await expect(page.getByText(CANNOT_LOAD)).toBeVisible();
  await expect(async () => {
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-app", "running", { timeout: 4000 });
  }).toPass({ timeout: 30_000 });
  expect(new Set(pageErrors.splice(0))).toEqual(new Set(["Unexpected identifier 'a'"]));
});

test("a damaged file of interface text is replaced @slow", async ({ page, host, pageErrors }) => {
  await install(page);
  await damage(page, /texts-pl/, "not a script");
  await cutOff(page, { stop: async () => undefined });
  await page.goto(host.url + RULE);
  await expect(page.getByText(CANNOT_LOAD)).toBeVisible();
  await expect(async () => {
    await page.reload();
    await expect(page.locator("html")).toHaveAttribute("data-app", "running", { timeout: 4000 });
  }).toPass({ timeout: 30_000 });
  await expectInches(page, 2);
  expect(pageErrors.splice(0).filter((error) => !error.includes("texts-pl"))).toEqual([]);
});

test("a site nested in another has its own worker and cache, through an update and a repair", { tag: "@slow" }, async ({
  page,
  context,
  host,
}) => {
  await host.deploy("nestedA");
  await install(page);
  const nested = await context.newPage();
  await install(nested, `zasady/${RULE}?fbclid=x`);
  await writeNote(nested, "Klubowa");
  await writeNote(page, "Własna");
  const nestedFiles = await cachedPaths(nested, "/zasady/");

  await host.deploy("b");
  await open(page, "pl/status/");
  await acceptUpdate(page);
  await press(page, "Sprawdź aktualizacje");
  await expect(page.getByText("Masz najnowszą wersję")).toBeVisible();
  await damage(page, /packs\/mosty/, "damaged");
  await press(page, "Napraw");
  await expect(page.getByText("Wszystkie pliki są całe")).toBeVisible();
  await expectAccessible(page);

  await cutOff(page, host);
  await press(page, "Sprawdź aktualizacje");
  await expect(page.getByText("Nie udało się sprawdzić")).toBeVisible();
  await open(page, "pl/mosty/ruch/");
  await expectInches(page, 3);
  await open(page, RULE);
  await expect(notes(page)).toHaveText(["Własna"]);
  await nested.reload();
  await expect(notes(nested)).toHaveText(["Klubowa"]);
  await open(nested, "zasady/pl/mosty/ruch?fbclid=x");
  await expectInches(nested, 2);
  await expect(banner(nested)).toHaveCount(0);
  expect(await cachedPaths(nested, "/zasady/")).toEqual(nestedFiles);
  expect(await (await page.goto("fonts/OFL.txt")).text()).toContain("OPEN FONT LICENSE");
});

test("over plain HTTP the status page says why nothing is stored", async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.serviceWorker;
    Object.defineProperty(window, "isSecureContext", { value: false });
  });
  await open(page, "pl/");
  await page.getByRole("link", { name: "Działa tylko z siecią" }).click();
  await expect(page.locator("main")).toContainText("przez zwykłe HTTP");
  await expect(page.locator("html")).toHaveAttribute("data-offline", "insecure");
});

test("installing from the status page takes up the browser's offer and asks for persistent storage", async ({
  page,
}) => {
  await install(page, "pl/status/");
  // Headless Chromium installs nothing, so its two events are sent from here.
  const isHeldBack = await page.evaluate(() => {
    window.calls = [];
    navigator.storage.persist = async () => window.calls.push("persist");
    const prompt = async () => window.calls.push("prompt") && dispatchEvent(new Event("appinstalled"));
    return !dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
  });
  expect(isHeldBack).toBe(true);
  await press(page, "Zainstaluj");
  await expect(page.getByText("Rozjemca jest zainstalowany")).toBeVisible();
  expect(await page.evaluate(() => window.calls)).toEqual(["prompt", "persist"]);
});

test("a download that hangs is given up on, and a retry finishes the install", { tag: "@slow" }, async ({
  page,
  host,
}) => {
  host.spoil(/icon-512/, hang);
  await open(page, RULE);
  await expect(page.locator("html")).toHaveAttribute("data-offline", "failed", { timeout: 40_000 });
  host.mend();
  await press(page, "Ponów");
  await expectReadyOffline(page);
});

test("a download goes on after the browser has stopped its worker", { tag: "@slow" }, async ({
  page,
  context,
  host,
}) => {
  const isHanging = new Promise((resolve) => host.spoil(/importer\//, resolve));
  await open(page, RULE);
  await isHanging;
  host.mend();
  const session = await context.newCDPSession(page);
  await session.send("ServiceWorker.enable");
  await session.send("ServiceWorker.stopAllWorkers");
  await expect(page.locator("html")).toHaveAttribute("data-importer", "ready", { timeout: 60_000 });
});
