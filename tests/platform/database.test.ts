import "fake-indexeddb/auto";
import { expect, test, vi } from "vitest";
import { STORES } from "#core/records/stores.ts";
import { readRecord, readRecords, write } from "#platform/database.ts";

vi.mock("#platform/site.ts", () => ({ siteStorageName: (name) => name }));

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
