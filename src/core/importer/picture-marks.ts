import type { Box, EncodedPicture } from "./read/page.ts";

/** A picture of the document. The text holds a mark in its place, which stays put however the text is cut and joined. */
export interface FoundPicture {
  /** An icon stands in a sentence or a cell. A table is one that could not be read, and a word one that OCR doubts. */
  kind: "diagram" | "icon" | "table" | "word";
  /** The words that are printed in it, or its alternative text. */
  labels: string;
  caption?: string;
  /** Where to cut it from, if the document has pages. */
  place?: { page: number; box: Box };
  /** Missing until it is drawn. A picture that turns out blank stays without one, and only its words are written. */
  file?: EncodedPicture;
  /** The document names it but does not hold it, so it is written as a gap. */
  isMissing?: boolean;
}

/** Marks are characters of the last private plane, which readers must not let through from a document. */
const FIRST_MARK = 0x100000;
export const PICTURE_MARK = /[\u{100000}-\u{10FFFD}]/gu;

/** The mark of the picture with this index among the document's pictures. */
export function pictureMark(index: number): string {
  return String.fromCodePoint(FIRST_MARK + index);
}

export function pictureIndex(mark: string): number {
  return (mark.codePointAt(0) ?? 0) - FIRST_MARK;
}

/** The words alone, as a title needs them. */
export function withoutPictures(text: string): string {
  return text.search(PICTURE_MARK) < 0
    ? text
    : text
        .replace(PICTURE_MARK, " ")
        .replace(/ +(?= |[.,:;!?)])/g, "")
        .trim();
}
