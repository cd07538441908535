import { allBlocks, inlineText } from "#core/model/passages.ts";
import type { Block, Inline, Table } from "#core/model/tree.ts";

export interface FoundTable {
  table: Table;
  /** The heading, or the sentence with a colon, that introduces it. */
  lead?: Inline[];
}

export function tablesOf(body: Block[]): FoundTable[] {
  return allBlocks(body).flatMap((table, place, blocks) => {
    if (table.type !== "table") return [];
    const above = blocks[place - 1];
    const leads =
      above?.type === "heading" || (above?.type === "paragraph" && inlineText(above.children).endsWith(":"));
    return [{ table, lead: leads ? above.children : undefined }];
  });
}

/** Whether one notice stands in the rule for many marks of a kind. */
export function hasNotice(body: Block[], kind: "gap" | "reconstructed"): boolean {
  return allBlocks(body).some((block) => block.type === "notice" && block.kind === kind);
}
