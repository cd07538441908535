import type { Page } from "@playwright/test";
import { storageName } from "#site/boot.ts";

/** Lets a test do to the page's database what browsers do. Call it before the page opens. */
export async function unreliableDatabase(page: Page) {
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    window.connections = [];
    indexedDB.open = (...parameters) => {
      if (sessionStorage.opening === "fails") throw new DOMException("Connection lost", "UnknownError");
      const request = open(...parameters);
      if (sessionStorage.opening === "hangs") request.addEventListener = () => {};
      request.addEventListener("success", () => window.connections.push(request.result));
      return request;
    };
  });
  return {
    /** Gives the names of the databases that were open. */
    closeConnections: () =>
      page.evaluate(() => window.connections.map((database) => database.close() ?? database.name)),
    /** Holds across reloads. */
    setOpening: (how: "works" | "fails" | "hangs") =>
      page.evaluate((value) => sessionStorage.setItem("opening", value), how),
  };
}

/** Writes records as the app would. The app must have opened its database, and reads them after the next load. */
export async function storeRecords(page: Page, store: string, records: object[]) {
  await page.evaluate(
    ([name, store, records]) =>
      new Promise((resolve) => {
        const request = indexedDB.open(name);
        request.onsuccess = () => {
          const transaction = request.result.transaction(store, "readwrite");
          for (const record of records) transaction.objectStore(store).put(record);
          transaction.oncomplete = () => resolve(request.result.close());
        };
      }),
    [storageName("/", "data"), store, records] as const,
  );
}

/** Keeps a store busy for a while, so that the app reads it later than the others. */
export async function delayStore(page: Page, store: string, ms: number) {
  await page.evaluate(
    ([name, store, ms]) =>
      new Promise((resolve) => {
        indexedDB.open(name).onsuccess = ({ target }) => {
          const records = target.result.transaction(store, "readwrite").objectStore(store);
          const until = Date.now() + ms;
          const hold = () => Date.now() < until && records.count().addEventListener("success", hold);
          hold();
          resolve(target.result.close());
        };
      }),
    [storageName("/", "data"), store, ms] as const,
  );
}
