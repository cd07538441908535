import type { Picture } from "./picture.ts";
import { type Block, type Inline, itemNumber, type PictureBlock } from "./tree.ts";
import { type InlineNode, inlineChildren, rewriteBlocks, unhandled, walk } from "./walk.ts";

/** The smallest piece of a rule that can be quoted and scrolled to: a paragraph, heading, table row or picture. */
export interface Passage {
  anchor: string;
  kind: "paragraph" | "heading" | "head" | "row" | "picture";
  /** One entry for a paragraph or heading; one per cell for a row; a picture's caption and description, if it has them. */
  cells: Inline[][];
  picture?: Picture;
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
      case "picture": {
        if (block.diagram) return [];
        const cells = [block.caption, block.alt].flatMap((text) => (text ? [[text]] : []));
        return [{ anchor, kind: "picture", cells, picture: block.picture }];
      }
      case "conflict":
        return [];
      default:
        return unhandled(block);
    }
  });
}

export function inlineText(inlines: Inline[]): string {
  return inlines
    .map((inline) => {
      if (typeof inline === "string") return inline;
      if (inline.type === "section") return inline.section;
      return inline.type === "icon" ? inline.alt : inlineText(inlineChildren(inline));
    })
    .join("");
}

/** A rewriter that leaves a link's words. A reference to the rulebook is no link, and stays. */
export function withoutLink(node: Inline): Inline[] {
  if (typeof node === "string") return [node];
  if (node.type === "section" && node.book) return [{ type: "section", section: node.section, rules: [] }];
  if (node.type === "section" && node.rules.length > 0) return [node.section];
  return node.type === "link" ? node.children : [node];
}

/** One line per passage, with a row's cells between bars. */
export function plainText(blocks: Block[]): string {
  return passagesOf(blocks)
    .map((passage) => passage.cells.map(inlineText).join(" | "))
    .join("\n");
}

/** Every block, nested ones included, in reading order. */
export function allBlocks(blocks: Block[]): Block[] {
  const found: Block[] = [];
  walk(blocks, { block: (block) => found.push(block) });
  return found;
}

/** Every inline node that is not bare text, outermost first. */
export function inlineNodes(blocks: Block[]): InlineNode[] {
  const found: InlineNode[] = [];
  walk(blocks, { inline: (node) => found.push(node) });
  return found;
}

export function isDiagram(block: Block): block is PictureBlock & { diagram: true } {
  return block.type === "picture" && block.diagram === true;
}

export function diagramsOf(blocks: Block[]): PictureBlock[] {
  return allBlocks(blocks).filter(isDiagram);
}

/** A block that holds no diagram stays the same object, since the join finds a change's blocks in the body by that. */
export function withoutDiagrams(blocks: Block[]): Block[] {
  return blocks.flatMap((block) =>
    diagramsOf([block]).length === 0
      ? block
      : rewriteBlocks([block], { block: (each) => (isDiagram(each) ? [] : [each]) }),
  );
}

/** The pictures and icons that belong to the wording, in reading order. */
export function shownPictures(blocks: Block[]): Picture[] {
  const found: Picture[] = [];
  walk(blocks, {
    block: (block) => block.type === "picture" && !block.diagram && found.push(block.picture),
    inline: (node) => node.type === "icon" && found.push(node.picture),
  });
  return found;
}

/**
 * What a text tells a player beyond its `plainText`: its pictures, and the numbers of each list that does not just count
 * from 1, such as one of die results. Two texts say the same only when these agree too.
 */
export function wordlessFacts(blocks: Block[]): string[] {
  const numbers = allBlocks(blocks).flatMap((block) => {
    if (block.type !== "list" || block.start === undefined || (block.start === 1 && !block.numbers)) return [];
    return block.items.map((_, place) => itemNumber(block, place)).join();
  });
  return [...shownPictures(blocks).map(({ file }) => file), ...numbers];
}
