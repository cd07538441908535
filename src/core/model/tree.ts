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
  | GapMark
  | FilledGap
  /** The words hold under `readings` and are overruled by any other. Without `readings`, they take no side. */
  | { type: "conflict"; conflict: string; readings?: string[]; children: Inline[] }
  /** Words that were read from a scan with low confidence. `picture` shows them as they are printed. */
  | { type: "unsure"; picture?: Picture; children: Inline[] }
  | InlineIcon;

/** How a gap is answered, beside plain text: by picking a colour, or with a remark of some words. */
export const GAP_KINDS = ["colour", "remark"] as const;
export type GapKind = (typeof GAP_KINDS)[number];

export interface GapMark {
  type: "gap" | "reconstructed";
  /** A value is stored under it. Marks with one name are one unknown. Only our guess inside a gap has none. */
  name?: string;
  kind?: GapKind;
  why?: string;
  children: Inline[];
}

/** A value in the place of its mark. No pack holds one: `fillGaps` puts it there. */
export interface FilledGap {
  type: "filled";
  mark: GapMark;
  /** The name of the event that gives the value. The player's own has none. */
  event?: string;
  /** The reconstruction was right, so its words stay. */
  isConfirmed: boolean;
  /** It corrects more than the marked words, and so follows its mark and does not replace it. */
  isRemark?: boolean;
  children: Inline[];
}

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

export interface NoticeBlock {
  type: "notice";
  kind: NoticeKind;
  children: Block[];
  /** Set on the notice of a gap or a reconstruction that takes one value as a whole. */
  name?: string;
  /** The names of the gaps that it speaks of, if it takes no value itself. */
  covers?: string[];
  /** No words could stand for what is missing, as with a picture. */
  unfillable?: true;
  /** Set by `fillGaps`: its own value, and how many of the gaps that it covers have one. */
  value?: FilledGap;
  filled?: number;
}

export type Block =
  | { type: "paragraph"; children: Inline[] }
  | { type: "heading"; depth: 2 | 3; children: Inline[] }
  | List
  | Table
  | PictureBlock
  | NoticeBlock
  | { type: "conflict"; conflict: string };
