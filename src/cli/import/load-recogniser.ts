import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { type Recogniser, startTesseract, TESSERACT_LANGUAGES } from "#core/importer/read/picture/recogniser.ts";
import type { Language } from "#core/model/language.ts";

export async function loadRecogniser(language: Language): Promise<Recogniser> {
  const data = createRequire(import.meta.url).resolve(`@tesseract.js-data/${TESSERACT_LANGUAGES[language]}`);
  const { default: tesseract } = await import("tesseract.js");
  return startTesseract(tesseract, language, { langPath: join(dirname(data), "4.0.0_best_int") });
}
