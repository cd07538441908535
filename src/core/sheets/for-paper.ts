import type { Block, Inline } from "#core/model/tree.ts";

/** Narrow columns would often part a figure from its unit. */
const SPACE_AFTER_FIGURE = /(?<=\d|^\d\.) (?=\p{L}|$)/gu;

/** Paper has no links: their words stay. */
export function inlinesForPaper(inlines: Inline[]): Inline[] {
  return inlines.flatMap((node): Inline[] => {
    if (typeof node === "string") return [node.replace(SPACE_AFTER_FIGURE, "\u00a0")];
    if (node.type === "section") return [node.rules.length > 0 ? node.section : node];
    const children = inlinesForPaper(node.children);
    // A gap's label must not read as the sentence's next words.
    if (node.type === "gap" && children.length > 0) return [{ ...node, children: ["(", ...children, ")"] }];
    return node.type === "link" ? children : [{ ...node, children }];
  });
}

/**
 * With `withBlanks`, a table's empty cells become gaps to fill in by pen.
 * Conflicts are left out, since a sheet prints each just once.
 */
export function blocksForPaper(blocks: Block[], withBlanks: boolean): Block[] {
  const cellOf = (cell: Inline[]): Inline[] =>
    withBlanks && cell.length === 0 ? [{ type: "gap", children: [] }] : inlinesForPaper(cell);
  return blocks.flatMap((block): Block[] => {
    switch (block.type) {
      case "table":
        return [{ ...block, head: block.head.map(inlinesForPaper), rows: block.rows.map((row) => row.map(cellOf)) }];
      case "list":
        return [{ ...block, items: block.items.map((item) => blocksForPaper(item, withBlanks)) }];
      case "notice":
        return [{ ...block, children: blocksForPaper(block.children, withBlanks) }];
      case "conflict":
        return [];
      default:
        return [{ ...block, children: inlinesForPaper(block.children) }];
    }
  });
}
