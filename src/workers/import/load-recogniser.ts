import eng from "@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz?url";
import pol from "@tesseract.js-data/pol/4.0.0_best_int/pol.traineddata.gz?url";
import workerPath from "tesseract.js/dist/worker.min.js?url";
import corePath from "tesseract.js-core/tesseract-core-simd-lstm.wasm.js?url";
import { ImportError } from "#core/importer/import-error.ts";
import { type Recogniser, startTesseract } from "#core/importer/read/picture/recogniser.ts";
import type { Language } from "#core/model/language.ts";

const LANGUAGE_FILES: Record<Language, string> = { pl: pol, en: eng };

async function fetchWhole(url: string): Promise<void> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} cannot be loaded.`);
  await response.blob();
}

export async function loadRecogniser(language: Language): Promise<Recogniser> {
  const data = new URL(LANGUAGE_FILES[language], location.href).href;
  // Tesseract would fetch its files one after another. Fetched together here, they are in the cache when it asks.
  const [{ default: tesseract }] = await Promise.all([
    import("tesseract.js"),
    ...[workerPath, corePath, data].map(fetchWhole),
  ]).catch(() => Promise.reject(new ImportError({ code: "ocr-not-loaded" })));
  return startTesseract(tesseract, language, {
    workerPath,
    workerBlobURL: false,
    corePath,
    langPath: new URL(".", data).href,
    gzip: data.endsWith(".gz"),
  });
}
