import { toBase64 } from "@exodus/bytes/base64.js";
import CRC32 from "crc-32";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { ownPart } from "#core/records/extension.ts";
import { kindOfFile } from "#core/records/file-kind.ts";
import { packOf } from "#core/records/imported-game.ts";
import { AUTUMN, BOOK, gameOf, SPRING, withErrata } from "#tests/core/join/shelves.ts";
import { ZONE } from "#tests/fixtures/pictures.ts";
import { GAME_FILE_BYTES, readGameFile, writeGameFile } from "#workers/import/game-file.ts";
import { compileHandedDocuments, withHandedDocuments } from "#workers/import/receive.ts";
import { ZIP_LIMITS } from "#workers/import/zip.ts";

const GAME = {
  id: "brody-2",
  identity: { id: "brody", token: "5c1f0a9e7b3d" },
  updatedAt: 1767225600000,
  files: [
    { path: "game.yaml", text: "format: 1\ntitle: Żółć\n" },
    { path: ".mends.json", text: '{"format":1,"passages":[]}' },
    { path: "documents/errata/decisions.yaml", text: "format: 1\n" },
  ],
  pictures: [{ path: "pictures/łuk.svg", bytes: ZONE }],
};
const text = await writeGameFile({ game: GAME, about: "Otwórz mnie" }).text();
const outcomeOf = (content) => readGameFile(new Blob([content])).catch((error) => error.failure.code);

test("a game's file gives back its id, identity, pictures, mends and decisions", async () => {
  expect(await outcomeOf(text)).toEqual(GAME);
});

test("a byte order mark and CRLF change nothing in a game's file", async () => {
  expect(await outcomeOf(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`)).toEqual(GAME);
});

test("a game's file that is cut anywhere is called damaged", async () => {
  for (let length = 0; length < text.length; length += 7)
    expect(await outcomeOf(text.slice(0, length))).toBe("damaged-game-file");
});

test("a game's file with any one character changed is refused, unless it still gives the same game", async () => {
  for (let place = 0; place < text.length; place++) {
    const changed = text.slice(0, place) + String.fromCharCode(text.charCodeAt(place) ^ 1) + text.slice(place + 1);
    expect([GAME, "damaged-game-file"]).toContainEqual(await outcomeOf(changed));
  }
});

test.each([
  ["a later format", text.replace('"format": 1', '"format": 2'), "newer-game-file"],
  ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le"), "resaved-game-file"],
])("a game's file in %s is known for one, and refused with that cause", async (_, content, code) => {
  expect([await kindOfFile(new Blob([content])), await outcomeOf(content)]).toEqual(["game", code]);
});

test("an oversized game's file is refused unread", async () => {
  await expect(readGameFile({ size: GAME_FILE_BYTES + 1 })).rejects.toMatchObject({ failure: { code: "too-large" } });
});

test("a small game's file that would unpack past the limit is refused", async () => {
  const zip = zipSync({ "game/pl/a.md": new Uint8Array(10) }, { level: 0 });
  const view = new DataView(zip.buffer);
  const directory = view.getUint32(zip.length - 6, true);
  view.setUint32(directory + 24, ZIP_LIMITS.bytes + 1, true);
  const checksum = CRC32.buf(zip, CRC32.str("brody-2 brody 5c1f0a9e7b3d 1767225600000")) >>> 0;
  expect(await outcomeOf(JSON.stringify({ ...JSON.parse(text), checksum, zip: toBase64(zip) }))).toBe("zip-too-large");
});

test.each([
  ['{"type":"rozjemca-backup","format":2', "backup"],
  ['\uFEFF\r\n{\r\n "type": "rozjemca-event"', "event"],
  ['{"type":"constructor"}', "document"],
  ['Załącznik:\n{"id":"a","type":"rozjemca-game"}', "game"],
  ["\uFEFF\nhttps://klub.example/pl/notes/events/#event1.abc", "event"],
  ["# Regulamin\n\nPakiet: https://klub.example/pl/notes/events/#event1.abc", "document"],
  ["%PDF-1.4 /URI (https://klub.example/pl/notes/events/#event1.abc)", "document"],
  ["1.1 Plik rozjemca-game", "document"],
  ["", "document"],
])("the content %j is of the kind %s", async (content, kind) => {
  expect(await kindOfFile(new File([content], "a.rozjemca.txt"))).toBe(kind);
});

const site = { ...(await gameOf(BOOK)), file: "a" };
const extension = async (errata, date) =>
  ownPart(await withErrata(site, errata, date), { id: "site:brody", files: [], site });

test("handed documents join those that the device has added, and are marked as added", async () => {
  const [held, handed] = [await extension(SPRING, "2024-03-01"), await extension(AUTUMN, "2024-10-01")];
  const { game, rules } = packOf(await compileHandedDocuments({ held, handed }), "pl");
  expect(game.documents.map(({ isAdded }) => isAdded)).toEqual([undefined, true, true]);
  expect(JSON.stringify(rules.find(({ id }) => id === "brod").body)).toContain("3 cale");
});

test("a handed document takes the place of all of its other version", async () => {
  const held = await extension(SPRING);
  const handed = { ...held, files: held.files.filter(({ path }) => !path.includes("/mur")) };
  expect(handed.files).toHaveLength(held.files.length - 1);
  expect(withHandedDocuments(held, handed).files).toEqual(handed.files);
});

test.each(["pl/brod.md", "game.yaml", "documents/bez-opisu/pl/a.md"])(
  "handed documents that bring the file %s are refused",
  async (path) => {
    const held = await extension(SPRING);
    const handed = { ...held, files: [...held.files, { path, text: "" }] };
    expect(() => withHandedDocuments(held, handed)).toThrow("documents-misfit");
  },
);
