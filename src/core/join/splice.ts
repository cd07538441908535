import { inlineText, type Passage, passagesOf } from "#core/model/passages.ts";
import { type Block, type Inline, itemNumber } from "#core/model/tree.ts";
import { inlineChildren, mapBlock } from "#core/model/walk.ts";

/** A paragraph, heading or table cell of a rule's text. */
export interface TextCell {
  kind: Passage["kind"];
  inlines: Inline[];
  text: string;
  /** The place in the body of the block that holds it. */
  block: number;
}

export interface TextPoint {
  cell: TextCell;
  offset: number;
}

export interface TextSpan {
  from: TextPoint;
  to: TextPoint;
}

/** Pictures and our own notes are no part of the wording that errata speak of. */
export function isWording(block: Block): boolean {
  return block.type !== "picture" && block.type !== "conflict" && !(block.type === "notice" && block.kind === "note");
}

export function cellsOf(body: Block[]): TextCell[] {
  return body.flatMap((each, block) =>
    passagesOf(isWording(each) ? [each] : []).flatMap(({ kind, cells }) =>
      kind === "picture" ? [] : cells.map((inlines) => ({ kind, inlines, text: inlineText(inlines), block })),
    ),
  );
}

function joined(inlines: Inline[]): Inline[] {
  const result: Inline[] = [];
  for (const inline of inlines) {
    const last = result.at(-1);
    if (typeof inline === "string" && typeof last === "string") result[result.length - 1] = last + inline;
    else if (inline !== "") result.push(inline);
  }
  return result;
}

/** The characters from `start` to `end`, with their marks. */
export function sliceInlines(inlines: Inline[], start: number, end = Infinity): Inline[] {
  let offset = 0;
  return inlines.flatMap((inline): Inline[] => {
    const [from, to] = [start - offset, end - offset];
    const { length } = inlineText([inline]);
    offset += length;
    if (typeof inline === "string") return to > 0 && from < length ? [inline.slice(Math.max(0, from), to)] : [];
    if (inlineChildren(inline).length === 0) return from <= 0 && to > 0 ? [inline] : [];
    const children = sliceInlines(inlineChildren(inline), from, to);
    return children.length > 0 ? [Object.assign({}, inline, { children })] : [];
  });
}

/** A figure that replaces one in bold is in bold too. */
function spliceInlines(inlines: Inline[], start: number, end: number, inserted: Inline[]): Inline[] {
  let offset = 0;
  for (const [place, inline] of inlines.entries()) {
    const { length } = inlineText([inline]);
    const isStyle = typeof inline !== "string" && (inline.type === "strong" || inline.type === "emphasis");
    if (isStyle && start < end && offset <= start && end <= offset + length) {
      const children = spliceInlines(inline.children, start - offset, end - offset, inserted);
      return joined(inlines.toSpliced(place, 1, ...(children.length > 0 ? [{ ...inline, children }] : [])));
    }
    offset += length;
  }
  return joined([...sliceInlines(inlines, 0, start), ...inserted, ...sliceInlines(inlines, end)]);
}

/** Puts `replacement` in the place of the paragraph or heading that holds `cell`, at any depth. */
function withBlocks(blocks: Block[], cell: TextCell, replacement: (block: Block) => Block[]): Block[] {
  return blocks.flatMap((block): Block[] => {
    if (block.type === "paragraph" || block.type === "heading")
      return block.children === cell.inlines ? replacement(block) : [block];
    const rewritten = mapBlock(block, { row: (cells) => cells, blocks: (held) => withBlocks(held, cell, replacement) });
    if (rewritten.type !== "list" || rewritten.items.every(({ length }) => length > 0)) return [rewritten];
    // The other items keep their numbers, which may be die results.
    const kept = [...rewritten.items.keys()].filter((place) => rewritten.items[place]?.length);
    const numbers = kept.flatMap((place) => itemNumber(rewritten, place) ?? []);
    const items = rewritten.items.filter(({ length }) => length > 0);
    return items.length > 0 ? [{ ...rewritten, items, ...(numbers.length > 0 && { numbers }) }] : [];
  });
}

function withCell(body: Block[], cell: TextCell, children: Inline[]): Block[] {
  if (cell.kind === "paragraph" || cell.kind === "heading")
    return withBlocks(body, cell, (block) => (children.length > 0 ? [Object.assign({}, block, { children })] : []));
  const rewrite = (blocks: Block[]): Block[] =>
    blocks.map((block) =>
      mapBlock(block, {
        row: (cells) => cells.map((each) => (each === cell.inlines ? children : each)),
        blocks: rewrite,
      }),
    );
  return rewrite(body);
}

/** What is left of a paragraph joins the first and last paragraph of the wording. */
function between(head: Inline[], wording: Block[], tail: Inline[]): Block[] {
  const blocks: Block[] = [];
  const add = (block: Block, runsOn: boolean): void => {
    const last = blocks.at(-1);
    if (block.type === "paragraph" && block.children.length === 0) return;
    if (runsOn && last?.type === "paragraph" && block.type === "paragraph")
      blocks[blocks.length - 1] = { ...last, children: joined([...last.children, ...block.children]) };
    else blocks.push(block);
  };
  add({ type: "paragraph", children: head }, false);
  for (const [place, block] of wording.entries()) add(block, place === 0);
  add({ type: "paragraph", children: tail }, true);
  return blocks;
}

/** Removed words take a space with them, and a new wording does not double the stop that follows it. */
function tidied({ from, to }: TextSpan, wording: Block[]): TextSpan {
  const [before, after] = [from.cell.text.slice(0, from.offset), to.cell.text.slice(to.offset)];
  const last = cellsOf(wording).at(-1)?.text.at(-1);
  if (last)
    return /[.,;:!?]/.test(last) && after.startsWith(last)
      ? { from, to: { ...to, offset: to.offset + 1 } }
      : { from, to };
  if (before.endsWith(" ") && /^(?:$|[\s.,;:!?)])/.test(after))
    return { from: { ...from, offset: from.offset - 1 }, to };
  return before === "" && after.startsWith(" ") ? { from, to: { ...to, offset: to.offset + 1 } } : { from, to };
}

/** The body with `wording` in the place of a span. Undefined when the span cuts through a list or a table. */
export function replaceSpan(body: Block[], span: TextSpan, wording: Block[]): Block[] | undefined {
  const { from, to } = tidied(span, wording);
  const [head, tail] = [sliceInlines(from.cell.inlines, 0, from.offset), sliceInlines(to.cell.inlines, to.offset)];
  const [first, second] = wording;
  if (from.cell === to.cell && !second && (!first || first.type === "paragraph"))
    return withCell(body, from.cell, spliceInlines(from.cell.inlines, from.offset, to.offset, first?.children ?? []));
  if (from.cell === to.cell && from.cell.kind === "paragraph")
    return withBlocks(body, from.cell, () => between(head, wording, tail));

  const covered = body.slice(from.cell.block, to.cell.block + 1);
  const cells = cellsOf(covered);
  const startsClean =
    covered[0]?.type === "paragraph" || (head.length === 0 && cells[0]?.inlines === from.cell.inlines);
  const endsClean =
    covered.at(-1)?.type === "paragraph" || (tail.length === 0 && cells.at(-1)?.inlines === to.cell.inlines);
  if (!startsClean || !endsClean) return undefined;
  const kept = covered.filter((block) => !isWording(block));
  return body.toSpliced(from.cell.block, covered.length, ...between(head, wording, tail), ...kept);
}

/** Puts blocks before or after the body's block that holds a cell. */
export function insertBlocks(body: Block[], cell: TextCell, side: "before" | "after", wording: Block[]): Block[] {
  return body.toSpliced(cell.block + Number(side === "after"), 0, ...wording);
}
