// Rule text as a restricted syntax tree. It has no node for HTML or outside addresses, so neither can be shown.

import type { Picture } from "./picture.ts";

export const COLOURS = ["black", "white", "green", "yellow", "red", "blue"] as const;
export type Colour = (typeof COLOURS)[number];

export type Inline =
  | string
  | { type: "strong" | "emphasis"; children: Inline[] }
  | { type: "link"; rule: string; children: Inline[] }
  /** `rules` is empty when the reference is to a rulebook that the game lacks, and `book` is set when it has it. */
  | { type: "section"; section: string; rules: string[]; book?: true }
  | { type: "term"; term: string; children: Inline[] }
  | { type: "colour"; colour: Colour; children: Inline[] }
  | { type: "gap" | "reconstructed"; why?: string; children: Inline[] }
  /** The words hold under `readings` and are overruled by any other. Without `readings`, they take no side. */
  | { type: "conflict"; conflict: string; readings?: string[]; children: Inline[] }
  /** Words that were read from a scan with low confidence. `picture` shows them as they are printed. */
  | { type: "unsure"; picture?: Picture; children: Inline[] }
  | InlineIcon;

/** A picture among words, as high as their line. */
export interface InlineIcon {
  type: "icon";
  picture: Picture;
  alt: string;
}

export type NoticeKind = "gap" | "reconstructed" | "note" | "example" | "quote";

export type Cell = Inline[];

export interface Table {
  type: "table";
  head: Cell[];
  /** Every row has as many cells as the head. */
  rows: Cell[][];
}

export interface List {
  type: "list";
  /** The first item's number; a list without one has bullets. */
  start?: number;
  /** Every item's number, where they do not simply count on from `start`. */
  numbers?: number[];
  items: Block[][];
}

/** An item's number as it is written; undefined in a list with bullets. */
export function itemNumber({ start, numbers }: List, place: number): number | undefined {
  return start === undefined ? undefined : (numbers?.[place] ?? start + place);
}

export interface PictureBlock {
  type: "picture";
  picture: Picture;
  /** What it shows, with its labels. It is spoken, and shown only when the picture cannot be. */
  alt: string;
  caption?: string;
  /** Our own drawing of what the rule says. It is no part of the wording, so search, diffs and revisions pass over it. */
  diagram?: true;
}

export type Block =
  | { type: "paragraph"; children: Inline[] }
  | { type: "heading"; depth: 2 | 3; children: Inline[] }
  | List
  | Table
  | PictureBlock
  | { type: "notice"; kind: NoticeKind; children: Block[] }
  | { type: "conflict"; conflict: string };
