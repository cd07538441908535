import { allBlocks, inlineText } from "#core/model/passages.ts";
import type { Block, Inline, NoticeBlock, Table } from "#core/model/tree.ts";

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

/** The notices that stand in a rule for many marks of a reconstruction. */
export function reconstructionNotices(body: Block[]): NoticeBlock[] {
  return allBlocks(body).filter(
    (block): block is NoticeBlock => block.type === "notice" && block.kind === "reconstructed",
  );
}
