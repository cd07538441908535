import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { OCR_FOLDER } from "#site/precache.ts";

const folderOf = (name: string): string => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** The packages whose files the site passes on whole, and those that tesseract.js has built into its worker. */
export const OCR_PACKAGE_FOLDERS = [
  ...["tesseract.js", "tesseract.js-core", "@tesseract.js-data/pol", "@tesseract.js-data/eng"].map(folderOf),
  ...["bmp-js", "idb-keyval", "is-url", "regenerator-runtime", "wasm-feature-detect", "zlibjs"].map((name) =>
    join(folderOf("tesseract.js"), "..", name),
  ),
];

/**
 * Where a file of OCR lies in the site, given its sources. Tesseract finds a language by its plain name, so the hash is
 * the folder's. The name loses its `.gz`, which some hosts would unpack on the way; Tesseract unpacks it by its bytes.
 */
export function ocrFileName([source = ""]: string[]): string | undefined {
  return /node_modules\/@?tesseract\.js/.test(source) ? `${OCR_FOLDER}[hash]/${basename(source, ".gz")}` : undefined;
}

/** What is compiled into those files, and has no package of its own here. */
export function ocrNotices(): string[] {
  const compiled = [
    "tesseract.js-core is a build of Tesseract (Apache-2.0) and Leptonica (BSD-2-Clause), with the picture libraries",
    "that Leptonica uses. This software is based in part on the work of the Independent JPEG Group. The Polish and",
    "English data are the Tesseract project's (Apache-2.0). The text of the Apache licence is given above.",
  ].join("\n");
  const worker = readFileSync(join(folderOf("tesseract.js"), "dist/worker.min.js.LICENSE.txt"), "utf8").trim();
  return [compiled, `The worker of tesseract.js also includes:\n\n${worker}`];
}
