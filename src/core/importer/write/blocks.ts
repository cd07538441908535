import type { BlockContent, List, Table } from "mdast";
import { groupLines } from "#core/importer/line.ts";
import type { TextPiece } from "#core/importer/structure/piece.ts";
import { ADDED, hasStyle, REMOVED, split, without } from "#core/importer/styled.ts";
import type { DraftBlock } from "#core/model/draft.ts";
import { joinPlaces } from "#core/model/draft-places.ts";
import { phrasing, type Writing } from "./phrasing.ts";

const DEEPEST_LIST = 4;

function table(rows: TextPiece[], writing: Writing): Table {
  const cells = rows.map((row) => split(row, "\t"));
  const width = Math.max(...cells.map(({ length }) => length));
  writing.tally.tables++;
  return {
    type: "table",
    children: cells.map((row) => ({
      type: "tableRow",
      children: Array.from({ length: width }, (_, index) => ({
        type: "tableCell",
        children: row[index] ? phrasing(row[index], writing, true) : [],
      })),
    })),
  };
}

/** Each new kind of marker opens a list inside the last item. Lettered items keep their letters, as paragraphs. */
function lists(items: TextPiece[], writing: Writing): BlockContent[] {
  const blocks: BlockContent[] = [];
  const levels: { kind: string; into: BlockContent[]; list?: List }[] = [];
  items.forEach((item, index) => {
    const kind = `${item.depth ?? item.marker?.kind}`;
    // A numbered list is nested only where it is announced.
    if (kind === "number" && item.marker?.number === 1 && !items[index - 1]?.text.endsWith(":")) levels.length = 0;
    const known = levels.findIndex((level) => level.kind === kind);
    if (known >= 0 || levels.length >= DEEPEST_LIST) levels.length = known < 0 ? DEEPEST_LIST : known + 1;
    else
      levels.push({
        kind,
        into: (levels.at(-1)?.list?.children.at(-1)?.children as BlockContent[]) ?? levels.at(-1)?.into ?? blocks,
      });
    const level = levels.at(-1) as (typeof levels)[number];
    const paragraph: BlockContent = { type: "paragraph", children: phrasing(item, writing) };
    if (item.marker?.length === 0) {
      level.into.push(paragraph);
      level.list = undefined;
      return;
    }
    const start = item.marker?.number;
    const expected = level.list?.ordered ? (level.list.start ?? 1) + level.list.children.length : undefined;
    if (!level.list || start !== expected) {
      level.list = { type: "list", ordered: start !== undefined, start, spread: false, children: [] };
      level.into.push(level.list);
    }
    level.list.children.push({ type: "listItem", children: [paragraph] });
  });
  return blocks;
}

function wording(group: TextPiece[], writing: Writing, leftOut: number): BlockContent[] {
  const pieces = group
    .map((piece) => ({ ...piece, ...without(piece, leftOut) }))
    .filter(({ text }, index) => text.trim() !== "" || (index === 0 && group[0]?.text.trim() === ""));
  const [first] = pieces;
  if (!first) return [];
  if (first.kind === "row") return [table(pieces, writing)];
  if (first.kind === "item") return lists(pieces, writing);
  if (first.kind === "picture") return writing.pictures.blocks(first.text);
  const children = phrasing(first, writing);
  if (children.length === 0) return [];
  return [first.kind === "heading" ? { type: "heading", depth: 2, children } : { type: "paragraph", children }];
}

export function container(name: string, children: BlockContent[]): BlockContent {
  return { type: "containerDirective", name, children };
}

/** A paragraph, list or table with changes is written twice: as it reads now, and as it read before. */
function wordings(group: TextPiece[], writing: Writing): BlockContent[] {
  const now = wording(group, writing, REMOVED);
  if (!group.some((piece) => hasStyle(piece, ADDED | REMOVED))) return now;
  const before = wording(group, { ...writing, tally: { tables: 0, links: 0 } }, ADDED);
  if (before.length === 0) return now.length === 0 ? [] : [container("added", now)];
  return now.length === 0 ? [container("removed", before)] : [container("now", now), container("before", before)];
}

function flowBlocks(pieces: TextPiece[], writing: Writing): DraftBlock[] {
  const groups = groupLines(
    pieces,
    ({ kind, gap }, [first]) => kind === first?.kind && (kind === "item" || (kind === "row" && gap === 0)),
  );
  return groups
    .map((group) => ({ nodes: wordings(group, writing), ...joinPlaces(group.map(({ place }) => place)) }))
    .filter(({ nodes }) => nodes.length > 0);
}

/** A box of prose is set apart as a quotation. A table and a change have frames of their own. */
export function blocksOf(pieces: TextPiece[], writing: Writing): DraftBlock[] {
  return groupLines(pieces, ({ aside }, [first]) => aside === first?.aside).flatMap((group) => {
    const blocks = flowBlocks(group, writing);
    const isProse = group.some(({ kind }) => kind === "paragraph" || kind === "item");
    const hasFrame = group.some((piece) => piece.kind === "row" || hasStyle(piece, ADDED | REMOVED));
    if (group[0]?.aside === undefined || !isProse || hasFrame || blocks.length === 0) return blocks;
    const children = blocks.flatMap(({ nodes }) => nodes) as BlockContent[];
    return [{ nodes: [{ type: "blockquote", children }], ...joinPlaces(blocks) }];
  });
}
