import { withoutLink } from "#core/model/passages.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { rewriteBlocks, rewriteInlines } from "#core/model/walk.ts";

/** Narrow columns would often part a figure from its unit. */
const SPACE_AFTER_FIGURE = /(?<=\d|^\d\.) (?=\p{L}|$)/gu;

function inlineForPaper(node: Inline): Inline[] {
  if (typeof node === "string") return [node.replace(SPACE_AFTER_FIGURE, "\u00a0")];
  // A gap's label must not read as the sentence's next words.
  if (node.type === "gap" && node.children.length > 0) return [{ ...node, children: ["(", ...node.children, ")"] }];
  return withoutLink(node);
}

/** Paper has no links: their words stay. */
export function inlinesForPaper(inlines: Inline[]): Inline[] {
  return rewriteInlines(inlines, inlineForPaper);
}

/** Conflicts are left out, since a sheet prints each just once. */
export function blocksForPaper(blocks: Block[]): Block[] {
  return rewriteBlocks(blocks, {
    inline: inlineForPaper,
    block: (block) => (block.type === "conflict" ? [] : [block]),
  });
}
