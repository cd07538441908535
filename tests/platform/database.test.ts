import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { STORES } from "#core/records/stores.ts";
import { readRecord, readRecords, write } from "#platform/database.ts";

vi.mock("#platform/site.ts", () => ({ siteStorageName: (name) => name }));
vi.stubGlobal("navigator", {});

test("a record in an earlier format is migrated, whichever way it is read", async () => {
  await write(["pins"], (transaction) => transaction.objectStore("pins").put({ id: "a", format: 1, name: "Bród" }));
  STORES.pins.migrations = [({ name, ...rest }) => ({ ...rest, title: name })];
  const migrated = { id: "a", format: 2, title: "Bród" };
  expect(await readRecord("pins", "a")).toEqual(migrated);
  expect(await readRecords("pins")).toEqual([migrated]);
  let inTransaction: unknown;
  await write(["pins"], async (transaction) => {
    inTransaction = await readRecord("pins", "a", transaction);
  });
  expect(inTransaction).toEqual(migrated);
});

async function requestsForPersistence(...stores) {
  vi.resetModules();
  const persist = vi.fn();
  vi.stubGlobal("navigator", { storage: { persist } });
  const visit = await import("#platform/database.ts");
  for (const store of stores) await visit.write([store], (saving) => saving.objectStore(store).put({ id: "b" }));
  return persist.mock.calls.length;
}

test.each(["pins", "notes", "sheets", "games", "attachments"])(
  "writing %s asks for persistent storage, once a visit",
  async (store) => {
    expect(await requestsForPersistence(store, store)).toBe(1);
  },
);

test("what the app stores by itself does not ask for persistent storage", async () => {
  expect(await requestsForPersistence("seen", "packs")).toBe(0);
});
