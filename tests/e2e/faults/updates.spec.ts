import { cutOff, expect, expectAccessible, expectReadyOffline, open } from "#tests/e2e/support/fixtures.ts";
import {
  acceptUpdate,
  banner,
  cachedPaths,
  drop,
  expectInches,
  install,
  navigate,
  notes,
  notFound,
  portal,
  press,
  RULE,
  returnToForeground,
  test,
  writeNote,
} from "./host.ts";
import { listOf, siteOf } from "./versions.ts";

async function pathsOf(version) {
  const { rules, importer } = await listOf(await siteOf(version));
  return [...rules, ...importer].map(({ url }) => `/${url}`).sort();
}

test("each tab runs one whole version through an update and a rollback @slow", async ({ page, context, host }) => {
  await install(page);
  const other = await context.newPage();
  await open(other, RULE);
  await writeNote(other, "Także wozy");
  await press(page, "Notatka");
  await page.locator("main textarea").fill("W pół zdania");
  await host.deploy("b");
  await returnToForeground(page);
  await expect(banner(page)).toContainText("Jest nowa wersja");
  await expectInches(page, 2);
  await expectAccessible(page);

  await cutOff(page, host);
  await acceptUpdate(page);
  await expectInches(page, 3);
  await expectReadyOffline(page);
  await expect(banner(page)).toHaveCount(0);
  await expect(page.locator("main textarea")).toHaveValue("W pół zdania");
  for (const tab of [page, other]) await expect(notes(tab).first()).toHaveText("Także wozy");

  await press(other, "Ukryj komunikat");
  await navigate(other, "/pl/mosty/ruch/");
  await expect(other.locator("main")).toContainText("Mosty kosztują 2 cale");
  await navigate(other, "/pl/status/");
  await expect(other.locator(".offline-version")).toHaveText((await listOf(await siteOf("a"))).version);
  await expect(banner(other)).toHaveCount(0);

  await other.close();
  await expect(async () => {
    await returnToForeground(page);
    expect(await cachedPaths(page)).toEqual(await pathsOf("b"));
  }).toPass({ timeout: 20_000 });

  await host.deploy("a");
  await host.restart();
  await returnToForeground(page);
  await acceptUpdate(page);
  await expectInches(page, 2);
});

test("a broken update says so and leaves the old version working, and a retry succeeds @slow", async ({
  page,
  host,
}) => {
  await install(page);
  await host.deploy("b");
  for (const misbehaviour of [drop, notFound, portal]) {
    host.spoil(/mosty\.pl.*text/, misbehaviour);
    await open(page, RULE);
    await expect(banner(page)).toContainText("Nie udało się pobrać aktualizacji");
    await expectInches(page, 2);
    await expectReadyOffline(page);
  }

  // The browser looks for updates by itself after a visit, so a host mended sooner might leave nothing to retry.
  await page.exposeFunction("mendHost", host.mend);
  await page.evaluate(() => addEventListener("click", () => window.mendHost(), { capture: true }));
  await press(page, "Ponów");
  await acceptUpdate(page);
  await expectInches(page, 3);
});

// A failed update keeps the files that it got, so this needs an installation that has not tried one.
test("an update whose shell is stale is refused", async ({ page, host }) => {
  await install(page);
  await host.deploy("b");
  host.spoil(/shell\.html/, (response) => response.end("<h1>An older shell</h1>"));
  await open(page, "pl/mosty/ruch/");
  await expect(banner(page)).toContainText("Nie udało się pobrać aktualizacji");
  await expectInches(page, 2);
});

test("an update withdrawn before it was accepted is no longer offered", async ({ page, host }) => {
  await install(page);
  await host.deploy("b");
  await returnToForeground(page);
  await expect(banner(page)).toContainText("Jest nowa wersja");
  await host.deploy("a");
  await returnToForeground(page);
  await expect(banner(page)).toHaveCount(0);
  await open(page, RULE);
  await expectInches(page, 2);
});

test("a full disk is named as the reason why an update failed", async ({ page, context, host }) => {
  const session = await context.newCDPSession(page);
  const origin = new URL(host.url).origin;
  await install(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await host.deploy("b");
  await returnToForeground(page);
  await expect(banner(page)).toContainText("Brakuje miejsca na aktualizację");
  await expectReadyOffline(page);
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await press(page, "Ponów");
  await acceptUpdate(page);
  await expectInches(page, 3);
});

test.describe("a page without a worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a page without a service worker reloads once when its chunk has vanished, and never in a loop", async ({
    page,
    host,
  }) => {
    let loads = 0;
    page.on("load", () => loads++);
    await open(page, RULE);
    await host.deploy("b");
    await page.locator("header a[href$='/status/']").click();
    await expect(page.locator(".offline-version")).toHaveText((await listOf(await siteOf("b"))).version);
    expect(loads).toBe(2);

    // A host that goes on naming another version, and never has the pack.
    host.spoil(/shell\.html|packs\/mosty/, (response) => response.writeHead(404).end('<script id="boot">other'));
    await Promise.all([page.waitForEvent("load"), navigate(page, "/pl/mosty/ruch/")]);
    await expect(page.getByRole("button", { name: "Spróbuj ponownie" })).toBeVisible();
    await page.waitForLoadState("networkidle");
    expect(loads).toBe(3);
  });
});
