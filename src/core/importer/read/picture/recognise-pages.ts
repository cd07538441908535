import { heightOf, widthOf } from "#core/importer/boxes.ts";
import { ImportError } from "#core/importer/import-error.ts";
import type { CanvasKit } from "#core/importer/read/canvas.ts";
import type { Box, EncodedPicture, PageContent, PageSource } from "#core/importer/read/page.ts";
import { IMPORT_LIMITS, type ImportProgress, type SkippedPage } from "#core/model/draft.ts";
import type { RuleBox } from "#core/model/rule.ts";
import { boxInSource, cutFromScan } from "./cut.ts";
import { greyOf, middle } from "./grey.ts";
import { levellingOf } from "./level.ts";
import { readScan, type Scan } from "./read-scan.ts";
import type { Recogniser } from "./recogniser.ts";

type PageReading = PageContent | SkippedPage["reason"];

export interface OcrTools {
  canvas: CanvasKit;
  loadRecogniser(): Promise<Recogniser>;
}

/** Pixels to a point: 300 dpi. */
const RENDER_SCALE = 300 / 72;
const GLANCE_SCALE = 110 / 72;
/** A scanner's stamp or a shop's watermark has no more words than this. */
const LONGEST_STAMP = 20;
/** Letters that were turned into outlines make at least this many shapes. */
const FEWEST_OUTLINES = 100;
const USUAL_TEXT_SIZE = 10;
/** In a typeset book, a page without text is more likely a cover or a plate, so it needs more letters to be read. */
const FEWEST_LETTERS = { amongScans: 4, amongText: 150 };

/** The page may show words that it does not hold as text. */
function mayBeScan(page: PageReading, longestStamp: number): boolean {
  if (typeof page === "string") return page !== "damaged";
  if (page.isScan || page.words.length > longestStamp) return false;
  const images = page.graphics.filter(({ kind }) => kind === "image");
  const covered = images.reduce((sum, image) => sum + widthOf(image) * heightOf(image), 0) / (page.width * page.height);
  return page.words.length < 2 ? covered > 0.1 || page.graphics.length >= FEWEST_OUTLINES : covered > 0.5;
}

/**
 * Reads by OCR those pages that have no text of their own, one at a time. The `crop` that it gives cuts from the
 * levelled picture of such a page, and from the source for any other. `inSource` takes a box back from that picture.
 */
export async function recognisePages(
  source: PageSource,
  readings: PageReading[],
  { canvas, loadRecogniser }: OcrTools,
  onProgress?: (progress: ImportProgress) => void,
): Promise<{ readings: PageReading[]; crop: PageSource["crop"]; inSource(box: RuleBox): RuleBox }> {
  const typeset = readings.filter(
    (page): page is PageContent => typeof page !== "string" && !mayBeScan(page, LONGEST_STAMP),
  );
  const isMostlyText = typeset.length * 2 > readings.length;
  // In a typeset book, a picture with a few words on its page is a plate with a caption, and stays a picture.
  const wanted = readings.flatMap((page, index) =>
    mayBeScan(page, isMostlyText ? 1 : LONGEST_STAMP) ? [index + 1] : [],
  );
  if (wanted.length > IMPORT_LIMITS.ocrPages)
    throw new ImportError({ code: "too-many-scans", pages: wanted.length, limit: IMPORT_LIMITS.ocrPages });
  let recogniser: Promise<Recogniser> | undefined;
  const settings = {
    recogniser: (): Promise<Recogniser> => (recogniser ??= loadRecogniser()),
    textSize:
      middle(
        typeset.slice(0, 20).flatMap(({ words }) => words),
        ({ size }) => size,
      ) || USUAL_TEXT_SIZE,
    fewestLetters: isMostlyText ? FEWEST_LETTERS.amongText : FEWEST_LETTERS.amongScans,
  };

  const result = [...readings];
  const scans = new Map<number, Scan & { source: { width: number; height: number } }>();
  try {
    for (const [done, number] of wanted.entries()) {
      onProgress?.({ stage: "recognising", done, total: wanted.length });
      // A quick look spares a typeset book the cost of reading its cover.
      if (isMostlyText && !levellingOf(greyOf(await source.render(number, GLANCE_SCALE)))?.hasLines) continue;
      try {
        const grey = greyOf(await source.render(number, RENDER_SCALE));
        const scan = await readScan(grey, number, settings);
        const before = readings[number - 1];
        // The page's own few words are exact, so OCR replaces them only if it finds clearly more.
        if (!scan || (typeof before === "object" && scan.page.words.length <= before.words.length * 2)) continue;
        scans.set(number, { ...scan, source: { width: grey.width, height: grey.height } });
        result[number - 1] = scan.page;
      } catch (error) {
        // A typeset book is still worth having without a network, and says which of its pages it lacks.
        if (!(isMostlyText && error instanceof ImportError && error.failure.code === "ocr-not-loaded")) throw error;
        result[number - 1] = "ocr-not-loaded";
      }
    }
  } finally {
    await recogniser?.then(
      (started) => started.close(),
      () => undefined,
    );
  }
  if (wanted.length > 0) onProgress?.({ stage: "recognising", done: wanted.length, total: wanted.length });

  const crop = async (number: number, boxes: Box[]): Promise<(EncodedPicture | undefined)[]> => {
    const scan = scans.get(number);
    if (!scan) return source.crop(number, boxes);
    const surface = await source.render(number, RENDER_SCALE);
    const files: EncodedPicture[] = [];
    for (const box of boxes) files.push(await canvas.encode(cutFromScan(surface, scan, box, canvas)));
    return files;
  };
  const inSource = (box: RuleBox): RuleBox => {
    const scan = scans.get(box[0]);
    return scan ? boxInSource(scan, scan.source, box) : box;
  };
  return { readings: result, crop, inSource };
}
