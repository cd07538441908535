import type { RootContent } from "mdast";
import type { DocumentFile, DocumentKind } from "./game.ts";
import type { Language } from "./language.ts";
import type { PictureFile } from "./source.ts";

export const IMPORT_LIMITS = {
  bytes: 100 * 1024 * 1024,
  pages: 1000,
  characters: 10_000_000,
  /** The XML of a Word file, unpacked, in bytes. */
  wordText: 50 * 1024 * 1024,
  /** Pages that need OCR, which takes seconds for each. */
  ocrPages: 200,
  /** Of one photo, or of one picture in a Word file. */
  pixels: 64_000_000,
} as const;

/** Offered when a text file has no byte order mark and is not UTF-8. The likeliest comes first. */
export const ENCODINGS = ["windows-1250", "iso-8859-2", "windows-1252", "utf-16le", "utf-16be", "utf-8"] as const;

/** Why a document was refused. Plain data, so that it can leave a worker and be worded in any language. */
export type ImportFailure =
  | { code: "empty" }
  | { code: "too-large"; bytes: number; limit: number }
  | { code: "too-many-pages"; pages: number; limit: number }
  | { code: "too-much-text"; limit: number }
  | { code: "unsupported-type"; extension: string }
  /** A text file that holds the markup of another format. */
  | { code: "not-plain-text"; format: "RTF" | "HTML" }
  /** The bytes are no text in this encoding: offer the others. */
  | { code: "wrong-encoding"; encoding: string }
  | { code: "password-needed" }
  | { code: "password-wrong" }
  /** Truncated, or no PDF at all. */
  | { code: "damaged-pdf" }
  /** Truncated, or no .docx at all. */
  | { code: "damaged-word" }
  | { code: "protected-word" }
  /** The binary format of Word 97 to 2003. */
  | { code: "old-word" }
  | { code: "word-too-large"; limit: number }
  /** A picture that is no JPEG, PNG or WebP. `kind` names its format, such as HEIC. */
  | { code: "unsupported-picture"; name: string; kind: string }
  | { code: "damaged-picture"; name: string }
  | { code: "picture-too-large"; name: string; megapixels: number }
  | { code: "too-many-scans"; pages: number; limit: number }
  /** Several files were given, and this one is no picture. */
  | { code: "not-a-photo"; name: string }
  /** The files that OCR needs are not stored yet, and cannot be fetched. */
  | { code: "ocr-not-loaded" }
  /** No page has text, even for OCR. */
  | { code: "no-text" }
  /** The fonts do not say which letters they draw. */
  | { code: "unreadable-text" };

/** What a reader should check against the document. */
export type DraftDoubt =
  /** A section number that is illegible, and so not used, or out of sequence, and used as printed. */
  | { kind: "section"; text: string }
  /** A figure that looks misread. It stays as printed. */
  | { kind: "figure"; text: string }
  /** Scraps of a table or of columns, kept in the order in which they came. */
  | { kind: "layout" }
  /** Words that a rulebook strikes through, perhaps as an example. They are not in the chunk's text. */
  | { kind: "struck"; text: string }
  /** Red text of errata, not struck, was taken as removed although the document does not say what red means. */
  | { kind: "colour" };

export interface DraftChapter {
  id: string;
  title: string;
}

/** Where something is printed. Both lists are empty for a document without pages. */
export interface DraftPlace {
  /** The pages of the file, counted from 1. */
  pages: number[];
  /** One for each run of lines in a column. Edges are in thousandths of the page's width and height. */
  boxes: [page: number, left: number, top: number, right: number, bottom: number][];
}

/** A paragraph, subheading, list, table, picture or box: the smallest part of a chunk that can be moved. */
export interface DraftBlock extends DraftPlace {
  /** Its tree in the content format. A changed passage has two nodes, for the new and the old wording. */
  nodes: RootContent[];
}

export interface DraftChunk {
  id: string;
  /** Plain text. */
  title: string;
  sections: string[];
  /** The id of one of the draft's chapters. */
  chapter: string;
  /** Where its heading is printed. `placeOfChunk` tells where all of it is. */
  heading: DraftPlace;
  /** A link leads to `<id of a chunk>.md`, and a picture lies at `../<path of one of the draft's pictures>`. */
  body: DraftBlock[];
  doubts: DraftDoubt[];
}

export interface SkippedPage {
  page: number;
  reason: "no-text" | "unreadable-text" | "damaged" | "ocr-not-loaded";
}

/** A word restored in damaged OCR. Lines count from 1. */
export interface DraftRepair {
  line: number;
  from: string;
  to: string;
}

export interface DraftSummary {
  chunks: number;
  tables: number;
  pictures: number;
  links: number;
  doubts: number;
  skippedPages: SkippedPage[];
  repairs: DraftRepair[];
  /** Running heads, page numbers and an errata table's column heads: the only text that is in no chunk. */
  leftOut: string[];
  /**
   * A question for the user: the document may be errata, and has red text that it does not explain. That text is in
   * force. Importing again with the kind `errata` takes it out, and any other kind leaves it without asking.
   */
  undecidedRed?: { pages: number[]; example: string };
}

/** An imported document before it is saved. */
export interface Draft {
  title: string;
  language: Language;
  /** As the user gave it, or `errata` for a document with that word in its title. */
  kind?: DocumentKind;
  /** Such as `2024-05-01`, or only a month or year. */
  date?: string;
  /** Only a PDF and photos have one. */
  file?: DocumentFile;
  chapters: DraftChapter[];
  /** In reading order. */
  chunks: DraftChunk[];
  pictures: PictureFile[];
  /** The number that is printed on a page, by the page's place in the file. */
  printedPages: Record<number, string>;
  summary: DraftSummary;
}

/** `done` and `total` count pages while a PDF is read. */
export interface ImportProgress {
  stage: "reading" | "recognising" | "repairing" | "structuring";
  done: number;
  total: number;
}
