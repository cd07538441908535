import { filledIn, isSettled } from "#core/model/fill-gaps.ts";
import { inlineText, type Passage } from "#core/model/passages.ts";
import type { Rule } from "#core/model/rule.ts";
import type { NoticeKind } from "#core/model/tree.ts";

const EXAMPLE = /^(?:(?:an? |extended )?(?:play )?examples?|for example|(?:na )?przykład\p{L}*)(?!\p{L})/iu;
const SHORTEST_FLAVOUR = 80;

export function noticeOf({ body }: Rule, { anchor }: Passage): NoticeKind | undefined {
  const block = body[Number(anchor.split("-")[1])];
  return block?.type === "notice" && !isSettled(block) ? block.kind : undefined;
}

/** The passage says what our copy lacked, which has all been filled in since, or it only confirms a reconstruction. */
export function isOutdated({ body }: Rule, { anchor, cells }: Passage): boolean {
  const block = body[Number(anchor.split("-")[1])];
  if (block?.type !== "notice" || !isSettled(block)) return false;
  return filledIn([{ type: "paragraph", children: cells.flat() }]).every(({ isConfirmed }) => isConfirmed);
}

/** Whether a title or a paragraph announces an example of play. */
export function opensExample(text: string): boolean {
  return EXAMPLE.test(text);
}

/** An example of play or flavour text. Books mark these by their first words, by italics or by quotation marks. */
export function isIllustration(rule: Rule, passage: Passage): boolean {
  if (noticeOf(rule, passage) === "example") return true;
  const [inlines = []] = passage.cells;
  if (passage.kind !== "paragraph") return false;
  const text = inlineText(inlines);
  const [only] = inlines;
  const isItalic = inlines.length === 1 && typeof only === "object" && only.type === "emphasis";
  return opensExample(text) || (text.length >= SHORTEST_FLAVOUR && (isItalic || /^[„“"‘].*[”"’]$/.test(text)));
}
