import type { Inline, NoticeKind, PictureBlock } from "#core/model/tree.ts";
import { unhandled } from "#core/model/walk.ts";

export const SIDES = ["before", "after"] as const;
export type Side = (typeof SIDES)[number];

/** A stretch of text as each side has it. Where it is not `changed`, the sides differ at most in spacing and marks. */
export interface Segment extends Record<Side, Inline[]> {
  changed: boolean;
}

/** A block, item, row or column. `only` is set when the other side lacks it altogether. */
export interface DiffPart {
  only?: Side;
}

export interface DiffItem extends DiffPart {
  /** The item's number on each side whose list is numbered. */
  numbers: Partial<Record<Side, number>>;
  children: DiffBlock[];
}

export interface DiffCell extends DiffPart {
  segments: Segment[];
}

export interface DiffRow extends DiffPart {
  cells: DiffCell[];
}

/** The picture on each side that has one, with its caption and its description word by word. */
export interface DiffPicture extends Partial<Record<Side, PictureBlock>> {
  type: "picture";
  /** The sides show different files, or only one shows any. */
  replaced: boolean;
  caption: Segment[];
  alt: Segment[];
}

/** Whether both sides have the item, under different numbers. */
export function isRenumbered({ numbers: { before, after } }: DiffItem): boolean {
  return before !== undefined && after !== undefined && before !== after;
}

/** An item's blocks. A list's own number cannot be struck through, so a changed one opens the item's text. */
export function withNumbers(item: DiffItem): DiffBlock[] {
  if (!isRenumbered(item)) return item.children;
  const { before, after } = item.numbers;
  const numbers: Segment[] = [
    { changed: true, before: [`${before}.`], after: [`${after}.`] },
    { changed: false, before: [" "], after: [" "] },
  ];
  const [first, ...rest] = item.children;
  return first?.type === "paragraph" && !first.only
    ? [{ ...first, segments: [...numbers, ...first.segments] }, ...rest]
    : [{ type: "paragraph", segments: numbers }, ...item.children];
}

/** Two texts laid over each other, in the shape of the rule. */
export type DiffBlock = DiffPart &
  (
    | { type: "paragraph" | "heading"; segments: Segment[] }
    | { type: "list"; items: DiffItem[] }
    | { type: "table"; head: DiffRow; rows: DiffRow[] }
    | { type: "notice"; kind: NoticeKind; children: DiffBlock[] }
    | DiffPicture
  );

/** The parts that one side has; all of them when no side is named. */
export function partsOn<T extends DiffPart>(parts: T[], side?: Side): T[] {
  return parts.filter(({ only }) => !side || !only || only === side);
}

/** Every paragraph, heading, table cell and picture's text of a diff, in reading order. */
export function linesOf(diff: DiffBlock[]): Segment[][] {
  return diff.flatMap((block): Segment[][] => {
    switch (block.type) {
      case "list":
        return block.items.flatMap((item) => linesOf(item.children));
      case "table":
        return [block.head, ...block.rows].flatMap((row) => row.cells.map((cell) => cell.segments));
      case "notice":
        return linesOf(block.children);
      case "picture":
        return [block.caption, block.alt];
      case "paragraph":
      case "heading":
        return [block.segments];
      default:
        return unhandled(block);
    }
  });
}
