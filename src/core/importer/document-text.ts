import type { DraftDoubt, DraftRepair, SkippedPage } from "#core/model/draft.ts";
import type { LaidOut } from "./layout/lay-out.ts";
import type { SourceLine } from "./line.ts";
import type { Bookmark } from "./read/page.ts";
import type { PagedReading } from "./read-pages.ts";

/** A doubt about the line with this number. */
export interface PlacedDoubt {
  line: number;
  doubt: DraftDoubt;
}

/** What every kind of document is read into, and its structure is found in. */
export interface DocumentText extends LaidOut, Pick<PagedReading, "pageCount" | "inSource"> {
  bookmarks: Bookmark[];
  doubts: PlacedDoubt[];
  skippedPages: SkippedPage[];
  repairs: DraftRepair[];
}

/** A document that is nothing but its lines. */
export function bareDocument(lines: SourceLine[]): DocumentText {
  const nothing = { pictures: [], leftOut: [], bookmarks: [], doubts: [], skippedPages: [], repairs: [] };
  return { lines, printedPages: new Map(), ...nothing };
}
