import type { RootContent } from "mdast";
import type { DraftBlock, DraftChunk } from "./draft.ts";

const HOLDS_PHRASING = ["paragraph", "heading", "tableCell", "strong", "emphasis", "link", "textDirective"];

/** Every node of a chunk's body, each before its children. */
export function nodesOfChunk({ body }: Pick<DraftChunk, "body">): RootContent[] {
  const found: RootContent[] = [];
  const visit = (node: RootContent): void => {
    found.push(node);
    if ("children" in node) node.children.forEach(visit);
  };
  for (const { nodes } of body) nodes.forEach(visit);
  return found;
}

function nodeText(node: RootContent): string {
  if (node.type === "image") return [node.title, node.alt].filter(Boolean).join(" ");
  if ("value" in node) return node.value;
  return "children" in node ? node.children.map(nodeText).join(HOLDS_PHRASING.includes(node.type) ? "" : " ") : "";
}

/** A block's words, with those of its pictures and of both wordings of a change. */
export function draftBlockText({ nodes }: DraftBlock): string {
  return nodes.map(nodeText).join(" ");
}

export function chunkText({ body }: DraftChunk): string {
  return body.map(draftBlockText).join("\n");
}

/**
 * Leads each link to the chunk that `target` names in the place of the one that it led to. A link that gets none leaves
 * its words. Chunks whose links stay as they are stay the same objects.
 */
export function relinked(chunks: DraftChunk[], target: (id: string) => string | undefined): DraftChunk[] {
  const idOf = (node: RootContent): string | undefined =>
    node.type === "link" ? /^([a-z\d-]+)\.md$/.exec(node.url)?.[1] : undefined;
  const moves = (node: RootContent): boolean => {
    const id = idOf(node);
    return id !== undefined && target(id) !== id;
  };
  const rewrite = (nodes: RootContent[]): RootContent[] => {
    const rewritten = nodes.flatMap((node): RootContent[] => {
      if (!("children" in node)) return [node];
      const children = rewrite(node.children);
      if (!moves(node)) return [{ ...node, children } as RootContent];
      const id = target(idOf(node) ?? "");
      return id ? [{ ...node, children, url: `${id}.md` } as RootContent] : children;
    });
    return joinTexts(rewritten);
  };
  return chunks.map((chunk) =>
    nodesOfChunk(chunk).some(moves)
      ? { ...chunk, body: chunk.body.map((block) => ({ ...block, nodes: rewrite(block.nodes) })) }
      : chunk,
  );
}

/** Escaping looks at one node at a time, so neighbouring texts must be one. */
export function joinTexts<Node extends RootContent>(nodes: Node[]): Node[] {
  const joined: Node[] = [];
  for (const node of nodes) {
    const last = joined.at(-1);
    if (node.type === "text" && last?.type === "text")
      joined[joined.length - 1] = { ...last, value: last.value + node.value };
    else if (node.type !== "text" || node.value !== "") joined.push(node);
  }
  return joined;
}
