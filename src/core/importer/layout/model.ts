import type { SourceLine } from "#core/importer/line.ts";
import type { FoundPicture } from "#core/importer/picture-marks.ts";
import type { Box, Graphic, PageContent, PageWord, Stroke } from "#core/importer/read/page.ts";

/** A word with its box. */
export interface PlacedWord extends PageWord, Box {
  /** Its place in the order of drawing, which in most documents is close to the order of reading. */
  order: number;
}

/** Words on one baseline, from left to right: a whole row of a column, or a run of it with no wide gap. */
export interface WordRow extends Box {
  words: PlacedWord[];
  y: number;
  size: number;
}

/** A line before it is numbered, with its box in points. */
export interface PlacedLine extends Omit<SourceLine, "number" | "page" | "box"> {
  at: Box;
  /** It belongs to a picture, a ruled table or a box, which may stand in the middle of a sentence. */
  floats?: boolean;
}

/** Something that was read by itself, and takes its place among the text as a whole. */
export interface Inset extends Box {
  kind: "picture" | "table" | "panel";
  lines: PlacedLine[];
  /** The words of an upright label, which may name the first column of a table beside it. */
  label?: PlacedWord[];
}

/** A page, or a box on one. */
export interface Region {
  words: PlacedWord[];
  insets: Inset[];
  graphics: Graphic[];
  across: Stroke[];
  down: Stroke[];
}

/** What the layout of one page knows of its document, and adds to it. */
export interface PageContext {
  /** The type size of the running text. */
  textSize: number;
  /** Registers a picture of a part of this page, and gives its mark. Pictures with one key are drawn once. */
  addPicture(picture: Omit<FoundPicture, "place">, box: Box, key?: string): string;
  /** A number that no other box of the document has. */
  nextAside(): number;
}

/** A page whose words have their boxes. */
export interface PlacedPage extends PageContent {
  words: PlacedWord[];
}
