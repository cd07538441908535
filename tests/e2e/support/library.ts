import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { RunningSite } from "#cli/site/serve-site.ts";
import { storageName } from "#site/boot.ts";
import { cutOff, expect, expectReadyOffline, open } from "./fixtures.ts";

export const fixture = (name) => readFileSync(new URL(`../../fixtures/import/${name}`, import.meta.url));

export const button = (page: Page, name) => page.getByRole("button", { name, exact: true });

export function pick(page: Page, name, content) {
  const file = { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

export async function save(page: Page) {
  await button(page, "Zapisz").click();
  await expect(page.getByText("Zapisano:")).toBeVisible({ timeout: 60_000 });
}

/** One visit to the home page, long enough for the importer to be stored after the rules, and then no server. */
export async function goOfflineWithImporter(page: Page, site: RunningSite) {
  await open(page, `${site.url}pl/`);
  await expectReadyOffline(page);
  await expect(page.locator("html")).toHaveAttribute("data-importer", "ready", { timeout: 60_000 });
  await cutOff(page, site);
}

/** Every record of a store, after those in `changes` have been put or, where they are only an id, deleted. */
export function records(page: Page, store, changes = []) {
  return page.evaluate(
    ([database, name, edits]) =>
      new Promise((resolve) => {
        indexedDB.open(database).onsuccess = ({ target }) => {
          const transaction = target.result.transaction(name, edits.length > 0 ? "readwrite" : "readonly");
          for (const edit of edits) transaction.objectStore(name)[typeof edit === "string" ? "delete" : "put"](edit);
          const all = transaction.objectStore(name).getAll();
          transaction.oncomplete = () => resolve(all.result);
          target.result.close();
        };
      }),
    [storageName("/", "data"), store, changes],
  );
}
