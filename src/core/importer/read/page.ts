import type { Styled } from "#core/importer/styled.ts";
import type { SkippedPage } from "#core/model/draft.ts";
import type { Surface } from "./canvas.ts";

/** A part of a page as it is seen, in points from its top left corner. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Visible letters that touch, on one baseline and in one size. A raised mark or a fraction's half is a word of its own. */
export interface PageWord extends Styled {
  left: number;
  right: number;
  /** The baseline. */
  y: number;
  /** The type size in points. */
  size: number;
  /** A space was drawn in front of it. */
  spaced?: boolean;
  /** Names the typeface of its first letter. It is the same on every page, and missing after OCR. */
  font?: string;
  /** The colour of its first letter, as `#rrggbb`. */
  colour?: string;
  /**
   * How far tilted text is turned clockwise, in radians. `left`, `right` and `y` are then measured along axes that are
   * turned likewise about the page's corner, so that tilted lines can be read like level ones.
   */
  angle?: number;
  /** What a tagged PDF calls the element that it belongs to, such as `H2`, `P`, `TD` or `Artifact`. */
  tag?: string;
  /** Set for a glyph that stands for no known letter, such as a die. Equal glyphs have equal keys, and become one icon. */
  symbol?: string;
}

/** A line drawn across or down a page: `at` is its y or x, and it runs `from` `to` along the other axis. */
export interface Stroke {
  at: number;
  from: number;
  to: number;
}

/** Anything visible that is neither text nor a stroke, cut to what its clip leaves of it. */
export interface Graphic extends Box {
  /** A `rectangle` is upright, filled or outlined, and may have rounded corners. A `shape` is any other path. */
  kind: "image" | "rectangle" | "shape";
  /** Its fill as `#rrggbb`. It is missing for an image, a gradient and a bare outline. */
  fill?: string;
  /** Equal for the same image wherever it is drawn in the document. */
  key?: string;
}

/** What every reader of pages gives to the layout stage. */
export interface PageContent {
  /** From 1. */
  number: number;
  width: number;
  height: number;
  /** In the order in which they were drawn. */
  words: PageWord[];
  /** Strokes include the sides of outlined rectangles, and leave out those that strike words through. */
  across: Stroke[];
  down: Stroke[];
  /** In the order in which they were drawn. */
  graphics: Graphic[];
  /** The words were recognised in a picture of the page, by us or by whoever made the scan's text layer. */
  isScan?: boolean;
}

/** An entry of a PDF's own table of contents. */
export interface Bookmark {
  title: string;
  /** From 1. */
  depth: number;
  page: number;
  /** How far down the page it points, in thousandths of the page's height. */
  top?: number;
}

/** A picture as a file holds it. */
export interface EncodedPicture {
  extension: "webp" | "png" | "jpg";
  bytes: Uint8Array;
}

/** An open PDF, or a set of photos. */
export interface PageSource {
  pageCount: number;
  bookmarks: Bookmark[];
  read(page: number): Promise<PageContent | SkippedPage["reason"]>;
  /** Pictures of parts of a page, one for each box. A part that holds nothing but blank paper gives none. */
  crop(page: number, boxes: Box[]): Promise<(EncodedPicture | undefined)[]>;
  /** The whole page, at `scale` pixels to a point, or fewer if that would be too many for a phone. A photo keeps its own scale. */
  render(page: number, scale: number): Promise<Surface>;
  close(): Promise<void>;
}
