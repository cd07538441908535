import type { RootContent } from "mdast";
import { parseMarkdown } from "#core/compiler/markdown/parse-markdown.ts";
import type { DraftBlock, DraftChunk } from "#core/model/draft.ts";
import { joinPlaces } from "#core/model/draft-places.ts";
import { joinTexts } from "#core/model/draft-tree.ts";
import { groupLines } from "./line.ts";
import { toMarkdown } from "./write/markdown.ts";

/** A text past the compiler's limits, which cannot be parsed in good time, is kept line by line as it was typed. */
function parse(markdown: string): RootContent[] {
  const parsed = parseMarkdown(markdown.replace(/\r\n?/g, "\n"), () => {});
  const lines = markdown.split(/[\r\n]+/).filter((line) => line.trim());
  if (!parsed) return lines.map((value) => ({ type: "paragraph", children: [{ type: "text", value }] }));
  const cleaned = (node: RootContent): RootContent => {
    const typed = parsed.source.slice(node.position?.start.offset, node.position?.end.offset);
    // The parser takes the end of "2:1" for a mark, and a ruled line at the top for front matter.
    if (node.type === "textDirective" && !typed.startsWith(`:${node.name}[`) && node.name !== "gap")
      return { type: "text", value: typed };
    if (node.type === "yaml") return { type: "paragraph", children: [{ type: "text", value: node.value }] };
    const children = "children" in node ? { children: joinTexts(node.children.map(cleaned)) } : {};
    return { ...node, ...children, position: undefined } as RootContent;
  };
  return parsed.root.children.map(cleaned);
}

/** The nodes of each block of a text. An earlier wording stays with the passage in force above it. */
export function parseBlocks(markdown: string): RootContent[][] {
  return groupLines(parse(markdown), (node) => node.type === "containerDirective" && node.name === "before");
}

/**
 * Replaces a chunk's text with edited Markdown, such as `chunkMarkdown` gives. A block that is as it was keeps its place
 * on the page, and the others share the places of those that are gone.
 */
export function editChunk(chunks: DraftChunk[], id: string, markdown: string): DraftChunk[] {
  return chunks.map((chunk) => {
    if (chunk.id !== id) return chunk;
    const groups = parseBlocks(markdown);
    const earlier = new Map(chunk.body.map((block) => [toMarkdown(block.nodes), block]));
    const kept = groups.map((nodes) => earlier.get(toMarkdown(nodes)));
    const gone = joinPlaces(chunk.body.filter((block) => !kept.includes(block)));
    return { ...chunk, body: groups.map((nodes, index): DraftBlock => kept[index] ?? { ...gone, nodes }) };
  });
}
