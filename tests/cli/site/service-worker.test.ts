import { expect, test } from "vitest";
import { precacheOf } from "#cli/site/service-worker.ts";

const site = (files) => new Map(Object.entries({ "shell.html": "", ...files }));

test("the service worker stores every file, whatever its size or kind", () => {
  const files = site({ "packs/big.json": Buffer.alloc(3 << 20), "assets/a.mjs": "ż", "importer/pdf.js": "" });
  const { rules, importer } = precacheOf(["shell.html"], files, "1");
  expect(rules.map(({ url, bytes }) => `${url} ${bytes}`)).toEqual([
    "shell.html 0",
    "packs/big.json 3145728",
    "assets/a.mjs 2",
  ]);
  expect(importer.map(({ url }) => url)).toEqual(["importer/pdf.js"]);
});

test("the build fails if a file would be missing offline", () => {
  expect(() => precacheOf([], site({ "maps/a.svg": "" }), "1")).toThrow("maps/a.svg would be missing offline");
  expect(() => precacheOf(["importer/a.js"], site({ "importer/a.js": "" }), "1")).toThrow("Every page needs");
});

test("the files of OCR are stored only on first use", () => {
  const { rules, importer, onFirstUse } = precacheOf([], site({ "ocr/a/pol.traineddata": "" }), "1");
  expect([rules.length, importer.length, onFirstUse.map(({ url }) => url)]).toEqual([1, 0, ["ocr/a/pol.traineddata"]]);
});
