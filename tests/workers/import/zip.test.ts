import { isDeepStrictEqual } from "node:util";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { bitmap, ZONE } from "#tests/fixtures/pictures.ts";
import { compileNew } from "#workers/import/compile.ts";
import { read } from "#workers/import/read.ts";
import { unzipGame, ZIP_LIMITS, zipGame } from "#workers/import/zip.ts";

const files = [
  { path: "game.yaml", text: "format: 1\ntitle: Brody\ndocument:\n  title: Zasady\n" },
  { path: "pl/constructor.md", text: "---\ntitle: Bród\n---\n\nZażółć gęślą jaźń.\n" },
];
const SHELF = {
  id: "brody",
  files: [
    ...files,
    { path: "documents/errata/document.yaml", text: "title: Errata" },
    {
      path: "documents/errata/pl/prom.md",
      text: "---\ntitle: Prom\n---\n![Strefa](../pictures/łuk.svg) ![Mapa](../../../pictures/mapa.png)",
    },
  ],
  pictures: [
    { path: "pictures/mapa.png", bytes: bitmap() },
    { path: "documents/errata/pictures/łuk.svg", bytes: ZONE },
  ],
};
const under = (folder) => Object.fromEntries(files.map(({ path, text }) => [folder + path, text]));
const zipOf = (texts) =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])), { level: 0 });
const readZip = (zip) => read({ document: new File([zip], "Moja gra.ZIP"), language: "pl" }, () => {});

test("an exported game comes back as it was", () => {
  expect(unzipGame("a.zip", zipGame(SHELF))).toEqual(SHELF);
});

test("a zip with any one byte changed is refused, unless it still gives the same game", () => {
  const zip = zipGame(SHELF);
  const outcomes = new Set();
  for (let place = 0; place < zip.length; place++) {
    try {
      outcomes.add(
        isDeepStrictEqual(unzipGame("a.zip", zip.with(place, zip[place] ^ 1)), SHELF) ? "same" : `changed at ${place}`,
      );
    } catch (error) {
      outcomes.add(error.failure.code);
    }
  }
  expect([...outcomes].sort()).toEqual(["damaged-zip", "same"]);
});

test("names in UTF-8 are read also from a zip that does not declare them so", () => {
  const zip = Buffer.from(zipSync({ "pictures/łuk.svg": ZONE, "game.yaml": strToU8("") }));
  zip[zip.indexOf("PK\x01\x02") + 9] = 0;
  expect(unzipGame("a.zip", zip).pictures).toEqual([{ path: "pictures/łuk.svg", bytes: ZONE }]);
});

test("a game's bitmap is stored once, and its SVG both as saved and as shown", async () => {
  const { pictures, storedPictures } = await compileNew({
    reading: await readZip(zipGame(SHELF)),
    title: "Brody",
    taken: [],
  });
  expect(pictures.map(({ path }) => path)).toEqual(SHELF.pictures.map(({ path }) => path));
  expect(storedPictures).toHaveLength(3);
});

test("an export holds no path that leads out of its folder", () => {
  const zip = zipGame({ id: "brody", files: [...files, { path: "../../a.md", text: "" }] });
  expect(Buffer.from(zip).includes("../")).toBe(false);
});

test.each([
  ["", "Moja gra"],
  ["./", "Moja gra"],
  ["klub/content/brody/", "brody"],
  ["brody\\", "brody"],
])("a zip's game is found under %j, among other files", (folder, id) => {
  const zip = zipOf({ ...under(folder), "__MACOSX/brody/game.yaml": "x", "README.md": "x", "mapa.png": "x" });
  expect(unzipGame("Moja gra.zip", zip)).toEqual({ id, files, pictures: [] });
});

test.each([
  ["zip-without-game", () => zipOf({ "zasady.txt": "x" })],
  ["zip-with-games", () => zipOf({ ...under("a/"), ...under("b/") })],
  ["damaged-zip", () => zipOf(under("")).slice(0, 100)],
  ["problems", () => zipOf({ ...under(""), "pl/most.md": "Bez tytułu." })],
])("an unusable zip is refused as %s", async (code, zip) => {
  await expect(readZip(zip())).rejects.toMatchObject({ failure: { code } });
});

test("a zip that declares too large a size is refused", async () => {
  const zip = Buffer.from(zipOf(under("")));
  const declaredSize = zip.indexOf("PK\x01\x02") + 24;
  zip.writeUInt32LE(ZIP_LIMITS.bytes + 1, declaredSize);
  await expect(readZip(zip)).rejects.toMatchObject({ failure: { code: "zip-too-large" } });
});

test("a new game takes no id that is reserved or in use", async () => {
  const idOf = async (folder, options) =>
    (await compileNew({ reading: await readZip(zipOf(under(folder))), title: "Brody", ...options })).id;
  expect(await idOf("", { taken: ["moja-gra"] })).toBe("moja-gra-2");
  expect(await idOf("library/", { taken: [] })).toBe("library-2");
  expect(await idOf("", { taken: [], replaces: "stara" })).toBe("stara");
});
