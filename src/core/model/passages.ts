import type { Block, Inline } from "./tree.ts";

/** The smallest piece of a rule that can be quoted and scrolled to: a paragraph, a heading or a table row. */
export interface Passage {
  anchor: string;
  kind: "paragraph" | "heading" | "head" | "row";
  /** One entry for a paragraph or heading; one per cell for a row. */
  cells: Inline[][];
}

export const ROOT_ANCHOR = "p";

/** Anchors spell a passage's path through the tree. A table's head is its child 0, and its rows follow. */
export function childAnchor(parent: string, index: number): string {
  return `${parent}-${index}`;
}

export function passagesOf(blocks: Block[], parent: string = ROOT_ANCHOR): Passage[] {
  return blocks.flatMap((block, index): Passage[] => {
    const anchor = childAnchor(parent, index);
    switch (block.type) {
      case "paragraph":
      case "heading":
        return [{ anchor, kind: block.type, cells: [block.children] }];
      case "list":
        return block.items.flatMap((item, place) => passagesOf(item, childAnchor(anchor, place)));
      case "table":
        return [block.head, ...block.rows].map((cells, place) => ({
          anchor: childAnchor(anchor, place),
          kind: place === 0 ? "head" : "row",
          cells,
        }));
      case "notice":
        return passagesOf(block.children, anchor);
      default:
        return [];
    }
  });
}

export function inlineText(inlines: Inline[]): string {
  return inlines
    .map((inline) => {
      if (typeof inline === "string") return inline;
      return inline.type === "section" ? inline.section : inlineText(inline.children);
    })
    .join("");
}

/** One line per passage, with a row's cells between bars. */
export function plainText(blocks: Block[]): string {
  return passagesOf(blocks)
    .map((passage) => passage.cells.map(inlineText).join(" | "))
    .join("\n");
}

/** Every block, nested ones included, in reading order. */
export function allBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => {
    const nested = block.type === "list" ? block.items.flat() : block.type === "notice" ? block.children : [];
    return [block, ...allBlocks(nested)];
  });
}

/** Every inline node that is not bare text, outermost first. */
export function inlineNodes(blocks: Block[]): Exclude<Inline, string>[] {
  const descend = (inline: Inline): Exclude<Inline, string>[] => {
    if (typeof inline === "string") return [];
    return "children" in inline ? [inline, ...inline.children.flatMap(descend)] : [inline];
  };
  return passagesOf(blocks).flatMap((passage) => passage.cells.flat().flatMap(descend));
}
