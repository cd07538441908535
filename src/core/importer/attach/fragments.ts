import type { SourcePiece } from "#core/match/restatements.ts";
import type { Draft } from "#core/model/draft.ts";
import { inlineText, plainText } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { Block } from "#core/model/tree.ts";
import { fold } from "#core/text/fold.ts";
import { bareBlocks, compileChunks } from "./bare-text.ts";

/** The smallest piece of a document that is given to a rule: a paragraph, list item or table, with its heading. */
export interface Fragment extends SourcePiece {
  blocks: Block[];
  doubtful: boolean;
}

function itemByItem(block: Block): Block[] {
  if (block.type !== "list") return [block];
  const { start, items } = block;
  return items.map((item, place) => ({
    ...block,
    ...(start !== undefined && { start: start + place }),
    items: [item],
  }));
}

/** The fragments' text, with neighbouring items in one list again. */
export function joinFragments(fragments: Fragment[]): Block[] {
  const joined: Block[] = [];
  for (const block of fragments.flatMap(({ blocks }) => blocks)) {
    const last = joined.at(-1);
    if (block.type !== "list") joined.push(block);
    else if (last?.type === "list" && block.start === (last.start && last.start + last.items.length))
      last.items.push(...block.items);
    else joined.push({ ...block, items: [...block.items] });
  }
  return joined;
}

function leadsIn(block: Block): boolean {
  return block.type === "heading" || (block.type === "paragraph" && inlineText(block.children).endsWith(":"));
}

function fragmentsOfEntry({ title, sections, body }: Rule): Fragment[] {
  const blocks = bareBlocks(body);
  const doubtful = body.some((block) => block.type === "notice" && block.kind === "note");
  // An entry without a heading is titled by its own first words.
  const hasHeading = !fold(plainText(blocks.slice(0, 2))).includes(fold(title.replace(/…$/, "")));
  let waiting: Block[] = hasHeading ? [{ type: "heading", depth: 2, children: [title] }] : [];
  const fragments: Fragment[] = [];
  const pieces = blocks.flatMap(itemByItem);
  for (const [place, block] of pieces.entries()) {
    waiting.push(block);
    if (place < pieces.length - 1 && leadsIn(block)) continue;
    const opens = fragments.length === 0 || waiting.some(({ type }) => type === "heading");
    fragments.push({ blocks: waiting, text: plainText(waiting), sections, opens, doubtful });
    waiting = [];
  }
  return fragments;
}

/** The document's wording in force. */
export function fragmentsOf(draft: Draft): { fragments: Fragment[]; marksChanges: boolean } {
  const entries = compileChunks(draft);
  return { fragments: entries.flatMap(fragmentsOfEntry), marksChanges: entries.some(({ changes }) => changes) };
}
