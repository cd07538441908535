/** Rule text as a restricted syntax tree. It has no node for HTML, images or outside links, so none can be shown. */

export const COLOURS = ["black", "white", "green", "yellow", "red", "blue"] as const;
export type Colour = (typeof COLOURS)[number];

export type Inline =
  | string
  | { type: "strong" | "emphasis"; children: Inline[] }
  | { type: "link"; rule: string; children: Inline[] }
  /** `rules` is empty when the reference is to the rulebook. */
  | { type: "section"; section: string; rules: string[] }
  | { type: "term"; term: string; children: Inline[] }
  | { type: "colour"; colour: Colour; children: Inline[] }
  | { type: "gap" | "reconstructed"; why?: string; children: Inline[] }
  | { type: "conflict"; conflict: string; children: Inline[] };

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
  items: Block[][];
}

export type Block =
  | { type: "paragraph"; children: Inline[] }
  | { type: "heading"; depth: 2 | 3; children: Inline[] }
  | List
  | Table
  | { type: "notice"; kind: NoticeKind; children: Block[] }
  | { type: "conflict"; conflict: string };
