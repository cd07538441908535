import { IMPORT_LIMITS, type ImportProgress, type SkippedPage } from "#core/model/draft.ts";
import { append } from "#core/text/group.ts";
import { ImportError } from "./import-error.ts";
import { type LaidOut, layOut } from "./layout/lay-out.ts";
import type { FoundPicture } from "./picture-marks.ts";
import type { Bookmark, Page, PageSource } from "./read/page.ts";

export interface PagedReading extends LaidOut {
  bookmarks: Bookmark[];
  skippedPages: SkippedPage[];
}

type OnProgress = (progress: ImportProgress) => void;

async function drawPictures(source: PageSource, pictures: FoundPicture[]): Promise<void> {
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

/** Reads every page, lays them out as lines, and draws the pictures that the layout found. It closes the source. */
export async function readPages(source: PageSource, onProgress?: OnProgress): Promise<PagedReading> {
  try {
    const total = source.pageCount;
    if (total > IMPORT_LIMITS.pages)
      throw new ImportError({ code: "too-many-pages", pages: total, limit: IMPORT_LIMITS.pages });
    const pages: Page[] = [];
    const skippedPages: SkippedPage[] = [];
    for (let page = 1; page <= total; page++) {
      const read = await source.read(page);
      if (typeof read === "string") skippedPages.push({ page, reason: read });
      else pages.push(read);
      onProgress?.({ stage: "reading", done: page, total });
    }
    if (pages.length === 0) {
      const reason = skippedPages.find((page) => page.reason !== "no-text")?.reason ?? "no-text";
      throw new ImportError({ code: reason === "damaged" ? "damaged-pdf" : reason });
    }
    const laidOut = layOut(pages);
    await drawPictures(source, laidOut.pictures);
    return { ...laidOut, bookmarks: source.bookmarks, skippedPages };
  } finally {
    await source.close();
  }
}
