import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { patchPdfjs } from "#core/importer/read/pdf/patch-pdfjs.ts";
import { CMAP_FOLDER } from "#site/precache.ts";

export const PDFJS_FOLDER = dirname(createRequire(import.meta.url).resolve("pdfjs-dist/package.json"));

export const patchedPdfjs: Plugin = {
  name: "patch-pdfjs",
  transform(code, id) {
    const [file] = /pdfjs-dist\/legacy\/build\/[\w.]+\.mjs/.exec(id) ?? [];
    return file && { code: patchPdfjs(file, code), map: null };
  },
};

/** Where one of pdf.js's character maps lies in the site, given its sources. */
export function cmapFileName([source = ""]: string[]): string | undefined {
  return source.endsWith(".bcmap") ? `${CMAP_FOLDER}[name]-[hash][extname]` : undefined;
}

/** The character maps, fonts and image decoders that come with pdf.js have licences of their own. */
export function pdfjsNotices(): string[] {
  return ["cmaps", "standard_fonts", "wasm"].flatMap((folder) =>
    readdirSync(join(PDFJS_FOLDER, folder))
      .filter((name) => name.startsWith("LICENSE") && !name.endsWith("QCMS"))
      .map(
        (name) => `pdfjs-dist/${folder}/${name}\n\n${readFileSync(join(PDFJS_FOLDER, folder, name), "utf8").trim()}`,
      ),
  );
}
