import { inlineText, isDiagram, plainText, shownPictures } from "#core/model/passages.ts";
import { type Block, type Cell, itemNumber, type List, type PictureBlock, type Table } from "#core/model/tree.ts";
import { unhandled } from "#core/model/walk.ts";
import { align, type Pair } from "./align.ts";
import { diffWords } from "./diff-words.ts";
import type { DiffBlock, DiffItem, DiffPart, DiffPicture, DiffRow } from "./model.ts";

/** A printed conflict is a pointer to text kept elsewhere, and no part of a wording. Nor is a diagram. */
type Worded = Exclude<Block, { type: "conflict" }>;

/** Pictures may have no words at all, and are then told apart by their files. */
function textToMatch(blocks: Block[]): string {
  return [plainText(blocks), ...shownPictures(blocks).map(({ file }) => file)].join(" ");
}

function partOf({ before, after }: Pair<unknown>): DiffPart {
  if (before === undefined) return { only: "after" };
  return after === undefined ? { only: "before" } : {};
}

function diffItems({ before, after }: Pair<List>): DiffItem[] {
  const itemsOf = (list?: List): { blocks: Block[]; number?: number }[] =>
    list?.items.map((blocks, index) => ({
      blocks,
      number: itemNumber(list, index),
    })) ?? [];
  return align(itemsOf(before), itemsOf(after), ({ blocks }) => textToMatch(blocks)).map((pair) => ({
    ...partOf(pair),
    numbers: { before: pair.before?.number, after: pair.after?.number },
    children: diffBlocks(pair.before?.blocks ?? [], pair.after?.blocks ?? []),
  }));
}

function diffTable({ before, after }: Pair<Table>): { head: DiffRow; rows: DiffRow[] } {
  const columnsOf = (table?: Table): { index: number; name: string }[] =>
    table?.head.map((cell, index) => ({ index, name: inlineText(cell) })) ?? [];
  const columns = align(columnsOf(before), columnsOf(after), ({ name }) => name);
  const diffRow = (row: Pair<Cell[]>): DiffRow => ({
    ...partOf(row),
    cells: columns.map((column) => ({
      ...partOf(column),
      segments: diffWords(
        (column.before && row.before?.[column.before.index]) ?? [],
        (column.after && row.after?.[column.after.index]) ?? [],
      ),
    })),
  });
  // A row is known by its first cell while that tells the rows apart, even if every figure in it has changed.
  const nameOf = (row: Cell[]): string => inlineText(row[0] ?? []);
  const named = [before, after].every((table) => new Set(table?.rows.map(nameOf)).size === table?.rows.length);
  const textOf = named ? nameOf : (row: Cell[]): string => row.map(inlineText).join(" ");
  return {
    head: diffRow({ before: before?.head, after: after?.head }),
    rows: align(before?.rows ?? [], after?.rows ?? [], textOf).map(diffRow),
  };
}

function diffPicture({ before, after }: Pair<PictureBlock>): DiffPicture {
  const words = (text: string | undefined): string[] => (text ? [text] : []);
  return {
    type: "picture",
    before,
    after,
    replaced: before?.picture.file !== after?.picture.file,
    caption: diffWords(words(before?.caption), words(after?.caption)),
    alt: diffWords(words(before?.alt), words(after?.alt)),
  };
}

function diffBlock(pair: Pair<Worded>): DiffBlock[] {
  const block = pair.after ?? pair.before;
  if (!block) return [];
  // `align` pairs only blocks of one type.
  const like = <T extends Worded>(_: T): Pair<T> => pair as Pair<T>;
  const part = partOf(pair);
  switch (block.type) {
    case "list":
      return [{ ...part, type: "list", items: diffItems(like(block)) }];
    case "table":
      return [{ ...part, type: "table", ...diffTable(like(block)) }];
    case "notice": {
      const { before, after } = like(block);
      const children = diffBlocks(before?.children ?? [], after?.children ?? []);
      return [{ ...part, type: "notice", kind: block.kind, children }];
    }
    case "picture":
      return [{ ...part, ...diffPicture(like(block)) }];
    case "paragraph":
    case "heading": {
      const { before, after } = like(block);
      return [{ ...part, type: block.type, segments: diffWords(before?.children ?? [], after?.children ?? []) }];
    }
    default:
      return unhandled(block);
  }
}

/** Lays two wordings over each other: paragraph on paragraph, item on item and cell on cell, then word on word. */
export function diffBlocks(before: Block[], after: Block[]): DiffBlock[] {
  const worded = (blocks: Block[]): Worded[] =>
    blocks.filter((block) => block.type !== "conflict").filter((block) => !isDiagram(block));
  return align(
    worded(before),
    worded(after),
    (block) => textToMatch([block]),
    (block) => (block.type === "notice" ? block.kind : block.type),
  ).flatMap(diffBlock);
}
