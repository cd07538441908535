import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { BACKUP_FORMAT, BACKUP_PARTS } from "#core/records/backup/format.ts";
import { readBackup } from "#core/records/backup/read-backup.ts";
import { migrate } from "#core/records/migrate.ts";
import { STORE_NAMES, STORES } from "#core/records/stores.ts";

const fixture = (format) => JSON.parse(readFileSync(`tests/fixtures/backup/format-${format}.json`, "utf8"));
const read = (backup) => readBackup(new Blob([JSON.stringify(backup)]));

const STEPS = [({ name, ...rest }) => ({ ...rest, title: name }), (record) => ({ ...record, tags: [] })];

const { pins } = STORES;
afterEach(() => Object.assign(STORES, { pins }));

test("a record takes every migration from its own format on", () => {
  const today = { format: 3, title: "Bród", tags: [] };
  expect(migrate({ format: 1, name: "Bród" }, STEPS)).toEqual(today);
  expect(migrate({ format: 2, title: "Bród" }, STEPS)).toEqual(today);
});

test.each([[{ format: 3 }], [{ format: 4 }], [{ format: "1" }], [null], [undefined], ["text"]])(
  "migrating leaves %j as it is",
  (record) => expect(migrate(record, STEPS)).toBe(record),
);

test.each(STORE_NAMES)("the store %s has a migration from each of its earlier formats", (name) => {
  const { format = 1, migrations } = STORES[name];
  expect(migrations).toHaveLength(format - 1);
});

// This fails when a store is added or a record's format rises, until BACKUP_FORMAT rises too and has its fixture.
test.each(BACKUP_PARTS)("the fixture of today's backup format holds %s in today's format", (part) => {
  const formats = fixture(BACKUP_FORMAT)[part].map(({ format }) => format);
  expect(new Set(formats)).toEqual(new Set([STORES[part].format]));
});

test("a backup from before a store was added opens with that store empty", async () => {
  STORES.pins = { ...pins, backup: { since: 2 } };
  expect((await read({ ...fixture(1), pins: undefined })).pins).toEqual([]);
});

test("a backup's records are migrated before they are checked", async () => {
  STORES.pins = { ...pins, migrations: [() => expect.fail("This stands for a step that cannot read its record.")] };
  await expect(read(fixture(1))).rejects.toMatchObject({ failure: { code: "bad-record", part: "pins", place: 1 } });
});
