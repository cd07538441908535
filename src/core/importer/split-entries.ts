// Errata often run on under one heading, with a paragraph, list item or table row for each rule that they amend.

import type { BlockContent, PhrasingContent, Table } from "mdast";
import { CITED_SECTION } from "#core/join/instruction.ts";
import { opensEntry } from "#core/join/read-entry.ts";
import type { DraftBlock, DraftChunk } from "#core/model/draft.ts";
import { NO_PLACE } from "#core/model/draft-places.ts";
import { draftBlockText } from "#core/model/draft-tree.ts";
import { wordingColumns } from "./structure/errata-rows.ts";
import { container } from "./write/blocks.ts";

const TITLE_WORDS = 8;

interface EntryPiece {
  block: DraftBlock;
  /** Set where an entry begins. */
  title?: string;
}

const textOf = (nodes: DraftBlock["nodes"]): string => draftBlockText({ ...NO_PLACE, nodes }).trim();

function pieceOf(block: DraftBlock): EntryPiece {
  const text = block.nodes[0]?.type === "paragraph" ? textOf(block.nodes.slice(0, 1)) : "";
  const words = text.split(/\s+/);
  const title =
    words.length > TITLE_WORDS
      ? words
          .slice(0, TITLE_WORDS)
          .join(" ")
          .replace(/[.,:;]?$/, "…")
      : text;
  return opensEntry(text) ? { block, title } : { block };
}

/** A table with columns for the old and the new wording, whose first column names the rules. */
function rowPieces(block: DraftBlock, { children: [head, ...rows] }: Table): EntryPiece[] | undefined {
  const heads = head?.children.map((cell) => textOf([cell])) ?? [];
  const [old = 0, fresh = 0] = wordingColumns(heads) ?? [];
  if (old === 0 || fresh === 0 || rows.some(({ children }) => textOf(children.slice(0, 1)) === "")) return undefined;
  return rows.map(({ children: cells }) => {
    const paragraph = (column: number, ...lead: PhrasingContent[]): BlockContent[] => {
      const cell = cells[column];
      const isFilled = cell && /[\p{L}\d]/u.test(textOf([cell]));
      return isFilled ? [{ type: "paragraph", children: [...lead, ...cell.children] }] : [];
    };
    const [before, now] = [paragraph(old), paragraph(fresh)];
    const change =
      before.length > 0 && now.length > 0
        ? [container("now", now), container("before", before)]
        : [container(now.length > 0 ? "added" : "removed", [...before, ...now])];
    const others = heads.flatMap((value, column) =>
      [0, old, fresh].includes(column) ? [] : paragraph(column, { type: "text", value: `${value}: ` }),
    );
    const name = textOf(cells.slice(0, 1));
    // A bare "12" is a page or a rule, and only its column's head tells which.
    return {
      block: { ...block, nodes: [...change, ...others] },
      title: /^\d+$/.test(name) ? `${heads[0]} ${name}` : name,
    };
  });
}

function piecesOf(block: DraftBlock): EntryPiece[] {
  const [node] = block.nodes;
  if (node?.type === "table") return rowPieces(block, node) ?? [{ block }];
  if (node?.type !== "list") return [pieceOf(block)];
  const items = node.children.map(({ children }) => pieceOf({ ...block, nodes: children }));
  return items[0]?.title && items.filter(({ title }) => title).length > items.length / 2 ? items : [{ block }];
}

/** Cuts a chunk of errata into a chunk for each entry in it. The first keeps the id, to which links may lead. */
export function splitEntries(chunk: DraftChunk, freshId: (title: string) => string): DraftChunk[] {
  const pieces = chunk.sections.some((section) => section.includes(".")) ? [] : chunk.body.flatMap(piecesOf);
  const openings = pieces.filter(({ title }) => title);
  if (openings.length < 2 && !openings.some(({ block }) => block.nodes[0]?.type === "containerDirective"))
    return [chunk];
  const chunks: DraftChunk[] = [];
  for (const { block, title } of pieces) {
    const last = chunks.at(-1);
    const [, named, bare] = CITED_SECTION.exec(title?.split(/["“„]/)[0] ?? "") ?? [];
    const sections = [named ?? bare ?? []].flat();
    if (!last) chunks.push({ ...chunk, ...(title && { title, sections }), body: [block] });
    else if (!title) last.body.push(block);
    else chunks.push({ ...chunk, id: freshId(title), title, sections, heading: NO_PLACE, body: [block], doubts: [] });
  }
  return chunks;
}
