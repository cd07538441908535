// The one place that knows what each node of the tree holds. Code that treats all nodes alike builds on these functions.
// Code that must decide for each kind of node switches over them all and ends in `unhandled`.

import type { Block, Inline } from "./tree.ts";

export type InlineNode = Exclude<Inline, string>;

/** The last branch of a switch over nodes. A kind that the switch leaves out is a type error here. */
export function unhandled(node: never): never {
  throw new Error(`This node is unknown: ${JSON.stringify(node)}`);
}

export interface BlockContents {
  /** A paragraph's or heading's text, or all the cells of a table's row. */
  row(cells: Inline[][]): Inline[][];
  /** A list's item, or what a notice holds. */
  blocks(blocks: Block[]): Block[];
}

/** A copy of the block with what it directly holds replaced. */
export function mapBlock(block: Block, { row, blocks }: BlockContents): Block {
  switch (block.type) {
    case "paragraph":
    case "heading":
      return { ...block, children: row([block.children]).flat() };
    case "table":
      return { ...block, head: row(block.head), rows: block.rows.map((cells) => row(cells)) };
    case "list":
      return { ...block, items: block.items.map((item) => blocks(item)) };
    case "notice":
      return { ...block, children: blocks(block.children) };
    case "picture":
    case "conflict":
      return block;
    default:
      return unhandled(block);
  }
}

/** The text inside a node. A section reference and an icon have none: they cannot be cut or marked in part. */
export function inlineChildren(node: InlineNode): Inline[] {
  switch (node.type) {
    case "strong":
    case "emphasis":
    case "link":
    case "term":
    case "colour":
    case "gap":
    case "reconstructed":
    case "filled":
    case "conflict":
    case "unsure":
      return node.children;
    case "section":
    case "icon":
      return [];
    default:
      return unhandled(node);
  }
}

/** What takes a node's place: any number of nodes. It is given the node with its contents already rewritten. */
export interface Rewriter {
  block?(block: Block): Block[];
  inline?(inline: Inline): Inline[];
}

export function rewriteInlines(inlines: Inline[], rewrite: (inline: Inline) => Inline[]): Inline[] {
  return inlines.flatMap((inline) => {
    const children = typeof inline === "string" ? [] : inlineChildren(inline);
    if (typeof inline === "string" || children.length === 0) return rewrite(inline);
    return rewrite(Object.assign({}, inline, { children: rewriteInlines(children, rewrite) }));
  });
}

export function rewriteBlocks(blocks: Block[], rewriter: Rewriter): Block[] {
  const { block = (same) => [same], inline } = rewriter;
  const contents: BlockContents = {
    row: (cells) => (inline ? cells.map((cell) => rewriteInlines(cell, inline)) : cells),
    blocks: (nested) => rewriteBlocks(nested, rewriter),
  };
  return blocks.flatMap((each) => block(mapBlock(each, contents)));
}

/** Calls `visit` for every block and every inline node that is not bare text, outermost first and in reading order. */
export function walk(blocks: Block[], visit: { block?(block: Block): void; inline?(node: InlineNode): void }): void {
  const descend = (inline: Inline): void => {
    if (typeof inline === "string") return;
    visit.inline?.(inline);
    inlineChildren(inline).forEach(descend);
  };
  const contents: BlockContents = {
    row(cells) {
      if (visit.inline) for (const cell of cells) cell.forEach(descend);
      return cells;
    },
    blocks(nested) {
      for (const block of nested) {
        visit.block?.(block);
        mapBlock(block, contents);
      }
      return nested;
    },
  };
  contents.blocks(blocks);
}
