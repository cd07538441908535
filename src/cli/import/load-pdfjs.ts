import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { CORE_FILE, LIBRARY_FILE, patchPdfjs } from "#core/importer/read/pdf/patch-pdfjs.ts";
import type { Pdfjs, PdfjsCore } from "#core/importer/read/pdf/pdfjs.ts";

const { resolve } = createRequire(import.meta.url);
let loading: Promise<Pdfjs> | undefined;

/** Runs one of pdf.js's patched modules as a script. Each leaves its exports in a global too. */
async function run(file: string, global: string): Promise<unknown> {
  const filename = resolve(file);
  const source = patchPdfjs(file, await readFile(filename, "utf8"))
    .replaceAll("import.meta.url", JSON.stringify(pathToFileURL(filename)))
    .replace(/^export \{.*\};$/m, "");
  compileFunction(`"use strict";${source}`, [], { filename })();
  return Reflect.get(globalThis, global);
}

async function load(): Promise<Pdfjs> {
  const { push } = Array.prototype;
  const { UnjoinedPath } = await import("./unjoined-path.ts");
  Object.assign(globalThis, { Path2D: UnjoinedPath });
  const core = (await run(CORE_FILE, "pdfjsWorker")) as PdfjsCore;
  const library = (await run(LIBRARY_FILE, "pdfjsLib")) as Pdfjs["library"];
  // It replaces `push` with a far slower one, for the sake of an error that nothing here relies on.
  Array.prototype.push = push;
  return { library, core, readFile: async (path) => new Uint8Array(await readFile(resolve(`pdfjs-dist/${path}`))) };
}

export function loadPdfjs(): Promise<Pdfjs> {
  loading ??= load();
  return loading;
}
