import type Tesseract from "tesseract.js";
import { ImportError } from "#core/importer/import-error.ts";
import type { Language } from "#core/model/language.ts";
import type { Grey } from "./grey.ts";

export interface RecognisedWord {
  text: string;
  /** In the pixels of the line's picture. */
  left: number;
  right: number;
  /** From 0 to 100. */
  confidence: number;
}

/** Reads one line of dark text on white at a time. */
export interface Recogniser {
  read(line: Grey): Promise<RecognisedWord[]>;
  close(): Promise<void>;
}

export type LoadRecogniser = (language: Language) => Promise<Recogniser>;

export const TESSERACT_LANGUAGES: Record<Language, string> = { pl: "pol", en: "eng" };

/** The simplest of the formats that Tesseract opens. */
function asPgm({ width, height, pixels }: Grey): Uint8Array {
  const head = new TextEncoder().encode(`P5\n${width} ${height}\n255\n`);
  const file = new Uint8Array(head.length + pixels.length);
  file.set(head);
  file.set(pixels, head.length);
  return file;
}

/** `places` must name where its files are, or tesseract.js would fetch them from another site. */
export async function startTesseract(
  { createWorker, OEM, PSM }: typeof Tesseract,
  language: Language,
  places: Partial<Tesseract.WorkerOptions> & { langPath: string },
): Promise<Recogniser> {
  // When its language does not load, tesseract.js tells only the error handler, and never settles.
  const worker = await new Promise<Tesseract.Worker>((resolve, reject) => {
    const options = { ...places, cacheMethod: "none", errorHandler: reject };
    createWorker(TESSERACT_LANGUAGES[language], OEM.LSTM_ONLY, options).then(resolve, reject);
  }).catch(() => Promise.reject(new ImportError({ code: "ocr-not-loaded" })));
  await worker.setParameters({
    tessedit_pageseg_mode: PSM.RAW_LINE,
    tessedit_do_invert: "0",
    user_defined_dpi: "300",
    debug_file: "/dev/null",
  });
  return {
    async read(line) {
      const { data } = await worker.recognize(asPgm(line) as Tesseract.ImageLike, {}, { text: false, blocks: true });
      const lines = (data.blocks ?? []).flatMap((block) => block.paragraphs).flatMap((paragraph) => paragraph.lines);
      return lines
        .flatMap(({ words }) => words)
        .map(({ text, bbox, confidence }) => ({ text: text.trim(), left: bbox.x0, right: bbox.x1, confidence }))
        .filter(({ text }) => text !== "");
    },
    async close() {
      await worker.terminate();
    },
  };
}
