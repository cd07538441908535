import type { Inline, NoticeKind } from "#core/model/tree.ts";

export const SIDES = ["before", "after"] as const;
export type Side = (typeof SIDES)[number];

/** A stretch of text as each side has it. Where it is not `changed`, the sides differ at most in spacing and marks. */
export interface Segment extends Record<Side, Inline[]> {
  changed: boolean;
}

/** A block, item, row or column. `only` is set when the other side lacks it altogether. */
export interface Part {
  only?: Side;
}

export interface DiffItem extends Part {
  /** The item's number on each side whose list is numbered. */
  numbers: Partial<Record<Side, number>>;
  children: DiffBlock[];
}

export interface DiffCell extends Part {
  segments: Segment[];
}

export interface DiffRow extends Part {
  cells: DiffCell[];
}

/** Two texts laid over each other, in the shape of the rule. */
export type DiffBlock = Part &
  (
    | { type: "paragraph" | "heading"; segments: Segment[] }
    | { type: "list"; items: DiffItem[] }
    | { type: "table"; head: DiffRow; rows: DiffRow[] }
    | { type: "notice"; kind: NoticeKind; children: DiffBlock[] }
  );

/** The parts that one side has; all of them when no side is named. */
export function partsOn<T extends Part>(parts: T[], side?: Side): T[] {
  return parts.filter(({ only }) => !side || !only || only === side);
}

/** Every paragraph, heading and table cell of a diff, in reading order. */
export function linesOf(diff: DiffBlock[]): Segment[][] {
  return diff.flatMap((block): Segment[][] => {
    switch (block.type) {
      case "list":
        return block.items.flatMap((item) => linesOf(item.children));
      case "table":
        return [block.head, ...block.rows].flatMap((row) => row.cells.map((cell) => cell.segments));
      case "notice":
        return linesOf(block.children);
      default:
        return [block.segments];
    }
  });
}
