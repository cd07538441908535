import { compileGame } from "#core/compiler/compile-game.ts";
import { draftFiles } from "#core/importer/draft-files.ts";
import type { Draft } from "#core/model/draft.ts";
import { inlineText, passagesOf } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Block, Inline } from "#core/model/tree.ts";
import { rewriteBlocks } from "#core/model/walk.ts";

/** A draft's chunks as rules. The compiler leaves struck text out of a rule's body. */
export function compileChunks(draft: Draft): Rule[] {
  const { languages } = compileGame({ id: "document", ...draftFiles(draft) });
  return languages.find(({ text }) => text.language === draft.language)?.text.rules ?? [];
}

/** Away from the rest of its document a reference leads nowhere, so it stays as the number that was printed. */
function bareInline(inline: Inline): Inline[] {
  const isStyle = typeof inline !== "string" && (inline.type === "strong" || inline.type === "emphasis");
  return [isStyle ? inline : inlineText([inline])];
}

/** Notes are the importer's own remarks, and no part of the document. An attachment stores no pictures, only their words. */
function bareBlock(block: Block): Block[] {
  if (block.type === "picture")
    return passagesOf([block]).flatMap(({ cells }) => cells.map((children) => ({ type: "paragraph", children })));
  if (block.type === "notice" && block.kind === "quote") return bareBlocks(block.children);
  return block.type === "notice" || block.type === "conflict" ? [] : [block];
}

export function bareBlocks(blocks: Block[]): Block[] {
  return rewriteBlocks(blocks, { block: bareBlock, inline: bareInline });
}
