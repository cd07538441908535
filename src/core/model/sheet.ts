import type { Inline } from "./tree.ts";

/** A short line of the sheet's own, checked against the rules that it cites. */
export interface SheetLine {
  rules: string[];
  text: Inline[];
}

/** A table stays in its rule, so the two cannot drift. `table` counts from 1. */
export interface SheetTable {
  rule: string;
  table: number;
  caption?: Inline[];
}

/** One of a rule's diagrams, counted from 1. */
export interface SheetDiagram {
  rule: string;
  diagram: number;
}

export type SheetPart = SheetLine | SheetTable | SheetDiagram;

export interface SheetSection {
  id: string;
  title: string;
  /** Spans all the columns. */
  wide?: boolean;
  /** Its lines are steps. */
  numbered?: boolean;
  parts: SheetPart[];
}

/** A ready sheet. A game's first is its default. */
export interface Sheet {
  id: string;
  title: string;
  /** A4 pages that it is meant to fill. */
  pages: number;
  columns: number;
  sections: SheetSection[];
}
