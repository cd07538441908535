import { compileGame } from "#core/compiler/compile-game.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import type { Draft } from "#core/model/draft.ts";
import { inlineText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Block, Inline } from "#core/model/tree.ts";

/** A draft's chunks as rules. The compiler leaves struck text out of a rule's body. */
export function compileChunks(draft: Draft): Rule[] {
  const { languages } = compileGame({ id: "document", ...draftFiles(draft) });
  return languages.find(({ text }) => text.language === draft.language)?.text.rules ?? [];
}

/** Away from the rest of its document a reference leads nowhere, so it stays as the number that was printed. */
function bareInlines(inlines: Inline[]): Inline[] {
  return inlines.map((inline) => {
    if (typeof inline === "string") return inline;
    const isStyle = inline.type === "strong" || inline.type === "emphasis";
    return isStyle ? { type: inline.type, children: bareInlines(inline.children) } : inlineText([inline]);
  });
}

/** Notices are the importer's own remarks, and no part of the document. */
export function bareBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block): Block[] => {
    if (block.type === "notice" || block.type === "conflict") return [];
    if (block.type === "list") return [{ ...block, items: block.items.map(bareBlocks) }];
    if (block.type !== "table") return [{ ...block, children: bareInlines(block.children) }];
    return [{ ...block, head: block.head.map(bareInlines), rows: block.rows.map((row) => row.map(bareInlines)) }];
  });
}
