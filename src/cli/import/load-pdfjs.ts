import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import { CORE_FILE, exposeCore } from "#core/importer/read/pdf/expose-core.ts";
import type { Pdfjs, PdfjsCore } from "#core/importer/read/pdf/pdfjs.ts";

const { resolve } = createRequire(import.meta.url);
let loading: Promise<Pdfjs> | undefined;

async function load(): Promise<Pdfjs> {
  const { push } = Array.prototype;
  const filename = resolve(CORE_FILE);
  const source = exposeCore(await readFile(filename, "utf8"));
  const url = JSON.stringify(pathToFileURL(filename));
  compileFunction(`"use strict";${source.replaceAll("import.meta.url", url)}`, [], { filename })();
  const core = Reflect.get(globalThis, "pdfjsWorker") as PdfjsCore;
  // Only the legacy build runs on Node 20.
  const library = await import("pdfjs-dist/legacy/build/pdf.mjs");
  // It replaces `push` with a far slower one, for the sake of an error that nothing here relies on.
  Array.prototype.push = push;
  return { library, core, readFile: async (path) => new Uint8Array(await readFile(resolve(`pdfjs-dist/${path}`))) };
}

export function loadPdfjs(): Promise<Pdfjs> {
  loading ??= load();
  return loading;
}
