import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { Page } from "@playwright/test";
import { siteHandler } from "#cli/site/serve-site.ts";
import { test as base, expect, expectReadyOffline, open } from "#tests/e2e/support/fixtures.ts";
import { siteOf, type Version } from "./versions.ts";

type Misbehaviour = (response: ServerResponse) => void;

export const drop: Misbehaviour = (response) => response.destroy();
export const hang: Misbehaviour = () => {};
export const notFound: Misbehaviour = (response) => response.writeHead(404).end();
export const portal: Misbehaviour = (response) =>
  response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=600" }).end("<h1>Hotel Wi-Fi</h1>");

/** A static host on loopback whose sites can be replaced, and whose answers can be spoiled. */
async function startHost() {
  const sites = new Map<string, ReturnType<typeof siteHandler>>();
  let fault: [RegExp, Misbehaviour] | undefined;
  const server = createServer((request, response) => {
    const url = request.url ?? "/";
    if (fault?.[0].test(url)) return fault[1](response);
    response.setHeader("Cache-Control", "max-age=600");
    sites.get(url.startsWith("/zasady/") ? "/zasady/" : "/")?.(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  return {
    url: `http://127.0.0.1:${port}/`,
    async deploy(version: Version) {
      const path = version === "nestedA" ? "/zasady/" : "/";
      sites.set(path, siteHandler(await siteOf(version), path, false));
    },
    spoil(urls: RegExp, misbehaviour: Misbehaviour) {
      fault = [urls, misbehaviour];
    },
    mend() {
      fault = undefined;
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
    restart: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
}

export const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = await startHost();
    await host.deploy("a");
    await use(host);
    await host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

export const RULE = "pl/brody/ruch/";
export const banner = (page: Page) => page.locator(".offline-banner");
export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).first().click();

export async function install(page: Page, address = RULE) {
  await open(page, address);
  await expectReadyOffline(page);
  await expect(page.locator("html")).toHaveAttribute("data-importer", "ready");
}

/** The rule says 2 inches in version A, and 3 in B. */
export async function expectInches(page: Page, inches: number) {
  await expect(page.locator("main")).toContainText(`kosztują ${inches} cale`);
  await expect(page.locator("html")).toHaveAttribute("data-app", "running");
}

export const notes = (page: Page) => page.locator("main .notes-text");

export async function writeNote(page: Page, text: string) {
  await press(page, "Notatka");
  await page.locator("main textarea").fill(text);
  await press(page, "Zapisz");
  await expect(notes(page)).toHaveText([text]);
}

export function returnToForeground(page: Page) {
  return page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
}

export async function acceptUpdate(page: Page) {
  await Promise.all([page.waitForEvent("load"), press(page, "Zaktualizuj")]);
}

/** Goes to an address as a link does, without loading the page again. */
export function navigate(page: Page, path: string) {
  return page.evaluate((to) => {
    history.pushState(null, "", to);
    dispatchEvent(new PopStateEvent("popstate"));
  }, path);
}

export function cachedPaths(page: Page, site = "/") {
  return page.evaluate(async (name) => {
    const requests = await (await caches.open(name)).keys();
    return requests.map(({ url }) => new URL(url).pathname).sort();
  }, `rozjemca:${site}:files`);
}

/** Deletes the matching files from the root site's cache, or overwrites them. */
export function damage(page: Page, files: RegExp, content?: string) {
  return page.evaluate(
    async ([pattern, text]) => {
      const cache = await caches.open("rozjemca:/:files");
      for (const request of (await cache.keys()).filter(({ url }) => pattern.test(url))) {
        await (text ? cache.put(request, new Response(text)) : cache.delete(request));
      }
    },
    [files, content] as const,
  );
}
