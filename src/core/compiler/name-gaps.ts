// Gives a name to every gap whose author wrote none. The name is a hash of all that says what the gap is, so a gap that
// is reworded gets another, and a player's value is then left without a gap and never lands in a wrong one.

import { type GapPlace, gapPlacesIn } from "#core/model/gaps.ts";
import { allBlocks, inlineNodes, inlineText, type Passage, passagesOf, plainText } from "#core/model/passages.ts";
import type { Block, Cell, GapMark, Inline, NoticeBlock, Table } from "#core/model/tree.ts";
import { rewriteBlocks, rewriteInlines } from "#core/model/walk.ts";
import { groupBy } from "#core/text/group.ts";
import { contentHash } from "./content-hash.ts";

type Nameable = GapMark | NoticeBlock;

const DERIVED = "auto-";

function gapsIn(blocks: Block[]): GapMark[] {
  return inlineNodes(blocks).filter((node): node is GapMark => node.type === "gap");
}

function isAboutGaps(block: Block): block is NoticeBlock {
  return block.type === "notice" && block.kind === "gap" && !block.name && !block.unfillable;
}

/** An author who has named a table's gaps has said which they are, so its empty cells mean "none". */
function withEmptyCellsAsGaps(table: Table): Table {
  if (gapsIn([table]).some(({ name }) => name)) return table;
  const cellOf = (cell: Cell): Cell => (cell.length === 0 ? [{ type: "gap", children: [] }] : cell);
  return { ...table, rows: table.rows.map((row) => row.map(cellOf)) };
}

/** The marks and notices that have no name. A reconstruction inside a gap is only our guess at that gap. */
function unnamedIn(body: Block[]): Nameable[] {
  const gaps = gapsIn(body);
  const guesses = new Set(gaps.flatMap(({ children }) => inlineNodes([{ type: "paragraph", children }])));
  const marks = inlineNodes(body).filter(
    (node): node is GapMark => (node.type === "gap" || node.type === "reconstructed") && !guesses.has(node),
  );
  const notices = allBlocks(body).filter(
    (block): block is NoticeBlock =>
      (block.type === "notice" && block.kind === "reconstructed" && !block.unfillable) ||
      (isAboutGaps(block) && gaps.length === 0),
  );
  return [...marks, ...notices].filter(({ name }) => !name);
}

/** The words of a passage or a cell, with a sign where each gap stands. */
function wordsOf(cells: (Cell | undefined)[]): string {
  const signed = (node: Inline): Inline[] =>
    typeof node !== "string" && node.type === "gap" ? ["[", node, "]"] : [node];
  return cells.map((cell = []) => inlineText(rewriteInlines(cell, signed))).join("|");
}

/** By anchor: a hash of each passage and of what leads into it. A passage without words, or with a double, has none. */
function passageHashes(body: Block[]): Map<string, string> {
  const above: Partial<Record<Passage["kind"], string>> = {};
  const hashes = passagesOf(body).map(({ anchor, kind, cells }) => {
    const words = wordsOf(cells);
    const leads = kind === "row" ? [above.heading, above.paragraph, above.head] : [above.heading];
    above[kind] = contentHash(words);
    const hasWords = /[\p{L}\d]/u.test(words.replace(/\[[^[\]]*\]/g, ""));
    return { anchor, hash: hasWords ? contentHash([...leads, words].join()) : "" };
  });
  const distinct = [...groupBy(hashes, ({ hash }) => hash)].filter(([hash, alike]) => hash && alike.length === 1);
  return new Map(distinct.map(([hash, [only]]) => [only?.anchor ?? "", hash]));
}

/** Names the nodes in place. Where nothing but their order tells two apart, any change to the text renames both. */
function deriveNames(body: Block[], nodes: Nameable[], rule: string): void {
  if (nodes.length === 0) return;
  // Numbers stand in for the names while the places are read, since only what is named has a place.
  for (const [number, node] of nodes.entries()) node.name = `#${number}`;
  const places = new Map(gapPlacesIn({ id: rule, body }).map((place) => [place.name, place]));
  const passages = passageHashes(body);
  const contextOf = ({ name = "" }: Nameable): string => {
    const { anchor = "", type, column, mark } = places.get(name) ?? {};
    return passages.has(anchor) ? [passages.get(anchor), type, wordsOf([column, mark?.children])].join() : "";
  };
  const whole = contentHash([plainText(body), ...[...places.values()].map(whereOf)].join());
  for (const [context, alike] of groupBy(nodes, contextOf)) {
    const isDistinct = context !== "" && alike.length === 1;
    for (const [count, node] of alike.entries())
      node.name = DERIVED + contentHash([rule, context, ...(isDistinct ? [] : [whole, count])].join());
  }
}

function whereOf({ anchor, type, mark }: GapPlace): string {
  return `${anchor} ${type} ${mark?.why}`;
}

function kindOf(node: Nameable): string {
  return node.type === "notice" ? `${node.kind} notice` : node.type;
}

/** A translation may order its words differently, so it shares a derived name only where there is no other candidate. */
function shareNames(nodes: Nameable[], original: Block[]): void {
  const derived = [...inlineNodes(original), ...allBlocks(original)].filter(
    (node): node is Nameable => "name" in node && Boolean(node.name?.startsWith(DERIVED)),
  );
  const originals = groupBy(derived, kindOf);
  for (const [kind, [only, other]] of groupBy(nodes, kindOf)) {
    const [twin, rival] = originals.get(kind) ?? [];
    if (only && twin && !other && !rival) only.name = twin.name;
  }
}

/** `original` is the named text that this one translates. */
export function nameGaps(text: Block[], rule: string, original?: Block[]): Block[] {
  const hasNotice = allBlocks(text).some(isAboutGaps);
  if (!hasNotice && unnamedIn(text).length === 0) return text;
  // The earlier wordings share these nodes, so the names go on a copy.
  const body = rewriteBlocks(structuredClone(text), {
    block: (block) => [hasNotice && block.type === "table" ? withEmptyCellsAsGaps(block) : block],
  });
  if (original) shareNames(unnamedIn(body), original);
  deriveNames(body, unnamedIn(body), rule);
  for (const notice of allBlocks(body).filter(isAboutGaps)) {
    const inside = gapsIn(notice.children);
    notice.covers = [...new Set((inside.length > 0 ? inside : gapsIn(body)).flatMap(({ name }) => name ?? []))];
  }
  return body;
}

/** The same for a line of a sheet, which `source` tells from other lines with the same words. */
export function nameGapsInLine(line: Cell, source: string, original?: Cell): Cell {
  const asText = (children: Cell): Block[] => [{ type: "paragraph", children }];
  const [named] = nameGaps(asText(line), source, original && asText(original));
  return named?.type === "paragraph" ? named.children : line;
}
