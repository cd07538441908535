import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BACKUP_PARTS } from "#core/records/backup/format.ts";
import { planRestore } from "#core/records/backup/plan-restore.ts";
import { ownValuesOf } from "#core/records/stored-value.ts";

const fixture = JSON.parse(readFileSync("tests/fixtures/backup/format-1.json", "utf8"));
const perPart = (make) => Object.fromEntries(BACKUP_PARTS.map((part) => [part, make(part)]));
const backup = perPart((part) => fixture[part] ?? []);
const NOTHING = perPart(() => []);
const [note] = backup.notes;
const [sheet] = backup.sheets;
const [game] = backup.games;

function restored(from, device) {
  const { additions } = planRestore(from, device);
  return perPart((part) => [...device[part], ...additions[part]]);
}

test("a restore adds everything to an empty device, and nothing to the device that made the backup", () => {
  expect(planRestore(backup, NOTHING)).toEqual({
    additions: backup,
    rivals: new Set(),
    leftOut: [],
    keptDocuments: [],
  });
  expect(planRestore(backup, backup)).toEqual({
    additions: NOTHING,
    rivals: new Set(),
    leftOut: [],
    keptDocuments: [],
  });
});

test("a restored note or sheet that differs is added beside the device's", () => {
  const device = { ...backup, notes: [{ ...note, text: "Inaczej" }], sheets: [{ ...sheet, items: [] }] };
  const { additions, rivals } = planRestore(backup, device);
  expect(additions.notes[0]).toEqual({ ...note, id: "n1-2", rival: "backup" });
  expect(additions.sheets).toEqual([{ ...sheet, id: "s1-2", title: "Na turniej (2)" }]);
  expect(rivals.size).toBe(2);
});

test("a restored game whose id is taken gets a new one, and takes its pins, notes and sheets along", () => {
  const { additions } = planRestore(backup, { ...NOTHING, games: [{ ...game, files: [] }] });
  expect(additions.games).toEqual([{ ...game, id: "brody-2" }]);
  expect(additions.pins).toMatchObject([{ id: "library/brody-2/brod", game: "library/brody-2" }]);
  expect(additions.notes.map((added) => added.game)).toEqual(["library/brody-2", "library/brody-2", "library/dawna"]);
  expect(additions.sheets).toMatchObject([{ game: "library/brody-2", items: [{ game: "library/brody-2" }] }]);
});

test("a restore keeps the document that the device attached, and reports the other", () => {
  const plan = planRestore(backup, { ...backup, attachments: [{ ...backup.attachments[0], excerpts: [] }] });
  expect(plan).toMatchObject({ additions: NOTHING, leftOut: backup.attachments });
});

test("the order of a record's fields makes no difference to a restore", () => {
  const setup = Object.fromEntries(Object.entries(sheet.setup).reverse());
  expect(planRestore(backup, { ...backup, sheets: [{ ...sheet, setup }] }).additions).toEqual(NOTHING);
});

test("restoring any backup on any device merges the two without loss or repetition", () => {
  const id = fc.constantFrom("a", "a-2", "a-3", "constructor");
  const text = fc.constantFrom("x", "y", "x (2)", "z".repeat(80));
  const key = id.map((name) => `library/${name}`);
  const some = (record) => fc.uniqueArray(record, { selector: (one) => one.id, maxLength: 4 });
  const data = fc.record({
    pins: some(key.map((on) => ({ ...backup.pins[0], id: `${on}/brod`, game: on }))),
    notes: some(fc.record({ id, text, game: key }).map((own) => ({ ...note, ...own }))),
    sheets: some(fc.record({ id, title: text, game: key }).map((own) => ({ ...sheet, ...own }))),
    games: some(fc.tuple(id, text).map(([name, body]) => ({ ...game, id: name, files: [{ path: "a", text: body }] }))),
    readings: fc.constant([]),
    values: some(
      fc.record({ gap: id, text, game: key }).map((own) => ({ ...own, id: `${own.game}#${own.gap}`, format: 1 })),
    ),
    rosters: fc.constant([]),
    events: fc.constant([]),
    attachments: fc.constant([]),
    battles: fc.constant([]),
    photos: fc.constant([]),
  });
  fc.assert(
    fc.property(data, data, (from, device) => {
      const after = restored(from, device);
      for (const part of BACKUP_PARTS) expect(new Set(after[part].map((one) => one.id)).size).toBe(after[part].length);
      for (const kept of from.notes) expect(after.notes.map((one) => one.text)).toContain(kept.text);
      for (const kept of from.values) expect(after.values.map((one) => one.text)).toContain(kept.text);
      for (const { files } of from.games) expect(after.games.map((one) => one.files)).toContainEqual(files);
      for (const { title } of after.sheets) expect(title.length).toBeLessThanOrEqual(80);
      expect(planRestore(from, after).additions).toEqual(NOTHING);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("a backup's battle stands beside another one in play, and a second restore adds nothing", () => {
  const { battles } = JSON.parse(readFileSync("tests/fixtures/backup/format-2.json", "utf8"));
  const inPlay = { ...battles[0], values: [["noc", false]] };
  expect(planRestore({ ...NOTHING, battles }, NOTHING).additions.battles).toEqual(battles);
  const added = planRestore({ ...NOTHING, battles }, { ...NOTHING, battles: [inPlay] }).additions.battles;
  expect(added).toEqual([{ ...battles[0], id: `${inPlay.id}-2` }]);
  expect(planRestore({ ...NOTHING, battles }, { ...NOTHING, battles: [inPlay, ...added] }).additions).toEqual(NOTHING);
});

test("a restored value that differs is kept beside the device's, which stays in force", () => {
  const value = { id: "meg#koszt", format: 1, game: "meg", gap: "koszt", text: "3" };
  const device = { ...NOTHING, values: [value] };
  const from = { ...NOTHING, values: [{ ...value, text: "4" }] };
  const after = restored(from, device);
  expect(after.values.map(({ text }) => text)).toEqual(["3", "4"]);
  expect(ownValuesOf("meg", after.values)).toEqual([value]);
  expect(planRestore(from, device).rivals.size).toBe(1);
});

test("a roster that differs from the device's is restored beside it, and only once", () => {
  const { rosters } = JSON.parse(readFileSync("tests/fixtures/backup/format-2.json", "utf8"));
  const changed = { ...rosters[0], limit: 600 };
  const added = planRestore({ ...NOTHING, rosters }, { ...NOTHING, rosters: [changed] }).additions.rosters;
  expect(added).toEqual([{ ...rosters[0], id: "r1-2", name: "Na turniej (2)" }]);
  expect(planRestore({ ...NOTHING, rosters }, { ...NOTHING, rosters: [changed, ...added] }).additions).toEqual(NOTHING);
});
