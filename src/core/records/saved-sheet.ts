export const SAVED_SHEET_FORMAT = 1;

export const PAPERS = ["a4", "a5", "letter"] as const;
export const ORIENTATIONS = ["portrait", "landscape"] as const;

export const SHEET_LIMITS = { items: 300, title: 80, columns: 4, pages: 20 } as const;

export interface PageSetup {
  paper: (typeof PAPERS)[number];
  orientation: (typeof ORIENTATIONS)[number];
  /** From 1 to `SHEET_LIMITS.columns`. */
  columns: number;
  /** The type is the largest that fits on this many pages. Without it the type is fixed and the pages run on. */
  pages?: number;
}

/** One thing on a player's sheet. `game` is a game's key, so a sheet may mix games and imported ones. */
export type SheetItem =
  | { kind: "rule" | "diff"; game: string; rule: string }
  /** `table` counts the rule's tables from 1. */
  | { kind: "table"; game: string; rule: string; table: number }
  /** One section of a ready sheet. */
  | { kind: "section"; game: string; sheet: string; section: string };

/** What a player composed. It names rules and copies none, so it follows their corrections. */
export interface SheetDesign {
  title: string;
  setup: PageSetup;
  /** In the order in which they are printed. */
  items: SheetItem[];
}

/** A record of the store "sheets". */
export interface SavedSheet extends SheetDesign {
  /** Random, and a part of the editor's address. */
  id: string;
  format: typeof SAVED_SHEET_FORMAT;
  /** Milliseconds since the epoch. */
  updatedAt: number;
  /** The key of the game in which it was started. */
  game: string;
}
