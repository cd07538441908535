import type { Pdfjs, PdfjsCore } from "#core/importer/read/pdf/pdfjs.ts";
import { JobError } from "#workers/messages.ts";

const DATA_FILES = import.meta.glob<string>(
  ["pdfjs-data/cmaps/*.bcmap", "pdfjs-data/standard_fonts/*.{pfb,ttf}", "pdfjs-data/wasm/{jbig2,openjpeg}.wasm"],
  { query: "?url", import: "default", eager: true, exhaustive: true },
);

async function readFile(path: string): Promise<Uint8Array> {
  const [, url] = Object.entries(DATA_FILES).find(([file]) => file.endsWith(`/${path}`)) ?? [];
  const response = url === undefined ? undefined : await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new JobError({ code: "not-loaded" });
  return new Uint8Array(await response.arrayBuffer());
}

export async function loadPdfjs(): Promise<Pdfjs> {
  const { push } = Array.prototype;
  try {
    // This is a worker already, so pdf.js runs its own worker's code here, which must be loaded first.
    // @ts-expect-error: the file has no types, and nothing is taken from it
    await import("pdfjs-dist/legacy/build/pdf.worker.mjs");
    const library = await import("pdfjs-dist/legacy/build/pdf.mjs");
    // In some engines it replaces `push` with a far slower one, for the sake of an error that nothing here relies on.
    Array.prototype.push = push;
    return { library, core: Reflect.get(globalThis, "pdfjsWorker") as PdfjsCore, readFile };
  } catch {
    throw new JobError({ code: "not-loaded" });
  }
}
