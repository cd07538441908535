import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BACKUP_MEGABYTES, BACKUP_PARTS, BackupError, writeBackup } from "#core/records/backup/format.ts";
import { planRestore } from "#core/records/backup/plan-restore.ts";
import { readBackup } from "#core/records/backup/read-backup.ts";
import { PHOTO_LIMITS } from "#core/records/rule-photo.ts";

// Players hold files like this one. Never edit it: add a fixture for each new format.
const bytes = readFileSync("tests/fixtures/backup/format-1.json");
const text = bytes.toString();
const read = (content) => readBackup(new Blob([content]));
const failureOf = (content) => read(content).catch((error) => error.failure);
const edited = (edit) => {
  const backup = JSON.parse(text);
  edit(backup);
  return JSON.stringify(backup);
};

test("a format 1 backup opens whole", async () => {
  const { type, format, created, ...parts } = JSON.parse(text);
  const games = parts.games.map((game) => ({ ...game, format: 2, pictures: [] }));
  expect(await read(bytes)).toEqual({
    ...Object.fromEntries(BACKUP_PARTS.map((part) => [part, []])),
    ...parts,
    games,
    pictures: new Map(),
  });
});

const WITH_PICTURES = readFileSync("tests/fixtures/backup/format-2.json", "utf8");

test("a format 2 backup opens whole, and is written again with its pictures", async () => {
  const saved = JSON.parse(WITH_PICTURES);
  const written = writeBackup(await read(WITH_PICTURES), new Date(saved.created));
  expect(JSON.parse(await written.text())).toEqual(saved);
});

test("a restore keeps more photos under a rule than can be added to it, and their backup opens whole", async () => {
  const saved = await read(WITH_PICTURES);
  const withFullRule = (name) => ({
    ...saved,
    photos: Array.from({ length: PHOTO_LIMITS.perRule }, (_, place) => ({
      ...saved.photos[0],
      id: `${name}${place}`,
      caption: `${name} ${place}`,
    })),
  });
  const device = withFullRule("telefon");
  const photos = [...device.photos, ...planRestore(withFullRule("kopia"), device).additions.photos];
  expect(photos).toHaveLength(2 * PHOTO_LIMITS.perRule);
  expect((await read(writeBackup({ ...device, photos }, new Date()))).photos).toEqual(photos);
});

test.each([
  ["changed", WITH_PICTURES.replace('"PHN2', '"PHN3')],
  ["missing", JSON.stringify({ ...JSON.parse(WITH_PICTURES), pictures: {} })],
])("a backup with a %s picture names it", async (_, content) => {
  expect(await failureOf(content)).toEqual({
    code: "bad-game",
    game: "brody",
    file: "documents/errata/pictures/rzeka.svg",
  });
});

test("a byte order mark and CRLF change nothing in a backup", async () => {
  expect(await read(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`)).toEqual(await read(bytes));
});

test("a backup is read back as it was written, without what compiling gives again", async () => {
  const data = await read(bytes);
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), async (anyText) => {
      const notes = [{ ...data.notes[0], text: anyText }];
      const file = writeBackup({ ...data, notes, games: [{ ...data.games[0], entries: {} }] }, new Date());
      expect(await file.text()).not.toContain('"entries"');
      expect(await readBackup(file)).toEqual({ ...data, notes });
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a backup that is cut off anywhere after its type is called cut off, even inside a letter", async () => {
  const cuts = [40, bytes.indexOf("ż") + 1, bytes.length - 3];
  for (const cut of cuts) expect(await failureOf(bytes.subarray(0, cut))).toEqual({ code: "truncated" });
});

test.each([
  ["nothing", " \n", { code: "empty" }],
  ["a rulebook", "1.1 Ruch", { code: "foreign" }],
  ["other JSON", '{"format":1}', { code: "foreign" }],
  ["null", "null", { code: "foreign" }],
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), { code: "encoding" }],
  ["a format in words", '{"type":"rozjemca-backup","format":"1"}', { code: "no-format" }],
  ["a later format", '{"type":"rozjemca-backup","format":99}', { code: "newer" }],
  ["a lost part", edited((backup) => delete backup.sheets), { code: "missing-part", part: "sheets" }],
  [
    "an unknown kind",
    edited((backup) => Object.assign(backup.notes[1], { kind: "constructor" })),
    { code: "bad-record", part: "notes", place: 2, field: "kind" },
  ],
  [
    "a game that is no address",
    edited((backup) => Object.assign(backup.pins[0], { game: "../x" })),
    { code: "bad-record", part: "pins", place: 1, field: "game" },
  ],
  [
    "endless nesting",
    text.replace('"Tekst próbny "', `${'{"type":"strong","children":['.repeat(20_000)}${"]}".repeat(20_000)}`),
    { code: "bad-record", part: "attachments", place: 1, field: "*" },
  ],
])("%s is refused as a backup, with its cause", async (_, content, failure) => {
  expect(await failureOf(content)).toEqual(failure);
});

test("an oversized backup is refused unread", async () => {
  const unreadable = { size: BACKUP_MEGABYTES * 1024 * 1024 + 1 };
  await expect(readBackup(unreadable)).rejects.toEqual(new BackupError({ code: "too-large" }));
});

test("a backup whose photo has lost its bytes names that photo", async () => {
  const saved = JSON.parse(WITH_PICTURES);
  delete saved.pictures[saved.photos[0].picture.file.replace(".jpg", "")];
  const failure = await failureOf(JSON.stringify(saved));
  expect(failure).toEqual({ code: "bad-record", part: "photos", place: 1, field: "picture" });
});
