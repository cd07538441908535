import { IMPORT_LIMITS, type ImportProgress, type SkippedPage } from "#core/model/draft.ts";
import type { RuleBox } from "#core/model/rule.ts";
import { append } from "#core/text/group.ts";
import { ImportError } from "./import-error.ts";
import { type LaidOut, layOut } from "./layout/lay-out.ts";
import type { FoundPicture } from "./picture-marks.ts";
import type { Bookmark, PageContent, PageSource } from "./read/page.ts";
import { type OcrTools, recognisePages } from "./read/picture/recognise-pages.ts";

export interface PagedReading extends LaidOut {
  bookmarks: Bookmark[];
  skippedPages: SkippedPage[];
  /** A Word file has none. */
  pageCount?: number;
  /** Where a box of a scanned page, which was levelled to be read, lies in the file's own picture. */
  inSource?(box: RuleBox): RuleBox;
}

type OnProgress = (progress: ImportProgress) => void;

async function drawPictures(source: Pick<PageSource, "crop">, pictures: FoundPicture[]): Promise<void> {
  const byPage = new Map<number, FoundPicture[]>();
  for (const picture of pictures) if (picture.place) append(byPage, picture.place.page, picture);
  for (const [page, onPage] of byPage) {
    const files = await source.crop(
      page,
      onPage.flatMap(({ place }) => place?.box ?? []),
    );
    onPage.forEach((picture, index) => {
      picture.file = files[index];
    });
  }
}

/** Reads every page, by OCR if need be, lays them out as lines, and draws the pictures that the layout found. It closes the source. */
export async function readPages(source: PageSource, onProgress?: OnProgress, ocr?: OcrTools): Promise<PagedReading> {
  try {
    const total = source.pageCount;
    if (total > IMPORT_LIMITS.pages)
      throw new ImportError({ code: "too-many-pages", pages: total, limit: IMPORT_LIMITS.pages });
    const own: (PageContent | SkippedPage["reason"])[] = [];
    for (let page = 1; page <= total; page++) {
      own.push(await source.read(page));
      onProgress?.({ stage: "reading", done: page, total });
    }
    const { readings, crop, inSource } = ocr
      ? await recognisePages(source, own, ocr, onProgress)
      : { readings: own, crop: source.crop, inSource: undefined };
    const pages = readings.filter((read) => typeof read !== "string");
    const skippedPages = readings.flatMap((read, index) =>
      typeof read === "string" ? { page: index + 1, reason: read } : [],
    );
    if (pages.length === 0) {
      const reason = skippedPages.find((page) => page.reason !== "no-text")?.reason ?? "no-text";
      throw new ImportError({ code: reason === "damaged" ? "damaged-pdf" : reason });
    }
    const laidOut = layOut(pages);
    await drawPictures({ crop }, laidOut.pictures);
    return { ...laidOut, bookmarks: source.bookmarks, skippedPages, pageCount: total, inSource };
  } finally {
    await source.close();
  }
}
