// What a game's documents leave to the player's own book: gaps to fill, and reconstructions to confirm or correct.

import { groupBy } from "#core/text/group.ts";
import { withoutValues } from "./fill-gaps.ts";
import type { PackText } from "./pack.ts";
import { childAnchor, inlineNodes, inlineText, passagesOf, ROOT_ANCHOR } from "./passages.ts";
import type { Block, Cell, GapKind, GapMark } from "./tree.ts";
import { rewriteInlines } from "./walk.ts";

/** One place where a gap or a reconstruction stands. */
export interface GapPlace {
  name: string;
  type: GapMark["type"];
  kind?: GapKind;
  rule: string;
  /** Its passage in the rule. A line of a sheet has none. */
  anchor?: string;
  /** It has no mark when a whole notice is what is asked about. */
  mark?: GapMark;
  /** The paragraph or the cell that holds it, or the notice's first paragraph. */
  text: Cell;
  /** The heading above it and, in a table, the first cell of its row and the head of its column. */
  heading?: Cell;
  row?: Cell;
  column?: Cell;
}

/** One unknown, at the place where it is best asked about. */
export interface Gap extends GapPlace {
  /** Every rule in which it stands. */
  rules: string[];
}

type GameText = Pick<PackText, "rules" | "sheets">;

export function gapMarksIn(text: Cell): GapMark[] {
  return inlineNodes([{ type: "paragraph", children: withoutValues(text) }]).filter(
    (node): node is GapMark => node.type === "gap" || node.type === "reconstructed",
  );
}

function markPlaces(text: Cell, around: Omit<GapPlace, "name" | "type" | "text">): GapPlace[] {
  return gapMarksIn(text).flatMap((mark) =>
    mark.name ? { ...around, name: mark.name, type: mark.type, kind: mark.kind, mark, text } : [],
  );
}

/** By the anchors of the notices: those that are asked about as a whole. */
function noticePlaces(blocks: Block[], rule: string, parent: string = ROOT_ANCHOR): GapPlace[] {
  return blocks.flatMap((block, index): GapPlace[] => {
    const anchor = childAnchor(parent, index);
    if (block.type === "list")
      return block.items.flatMap((item, place) => noticePlaces(item, rule, childAnchor(anchor, place)));
    if (block.type !== "notice") return [];
    const inner = noticePlaces(block.children, rule, anchor);
    if (!block.name) return inner;
    const [first] = passagesOf(block.children, anchor);
    const type = block.kind === "gap" ? "gap" : "reconstructed";
    const text = first?.cells[0] ?? [];
    return [{ name: block.name, type, kind: "remark", rule, anchor: first?.anchor, text }, ...inner];
  });
}

/** In reading order. */
export function gapPlacesIn({ id: rule, body }: { id: string; body: Block[] }): GapPlace[] {
  const notices = groupBy(noticePlaces(body, rule), ({ anchor }) => anchor);
  let heading: Cell | undefined;
  let head: Cell[] = [];
  let lead: Cell | undefined;
  const places = passagesOf(body).flatMap(({ anchor, kind, cells }) => {
    if (kind === "heading") [heading] = cells;
    if (kind === "head") head = cells;
    const [, , item] = anchor.split("-");
    const marks = cells.flatMap((cell, column) => {
      const place = { rule, anchor, heading };
      // A gap that is a whole first cell, or a whole item of a list, has only its neighbours to say what it is.
      const isAlone = cell.length === 1;
      if (kind === "row") {
        const row = column > 0 ? cells[0] : isAlone ? cells[1] : [];
        return markPlaces(cell, { ...place, row, column: head[column] });
      }
      const isItem = isAlone && item !== undefined && lead !== undefined && inlineText(lead).endsWith(":");
      return markPlaces(cell, isItem ? { ...place, row: [`${inlineText(lead ?? [])} ${Number(item) + 1}`] } : place);
    });
    if (kind === "paragraph" && item === undefined) [lead] = cells;
    return [...(notices.get(anchor) ?? []), ...marks];
  });
  return [...places, ...(notices.get(undefined) ?? [])];
}

function sheetPlaces({ sheets }: GameText): GapPlace[] {
  const parts = sheets.flatMap(({ sections }) => sections.flatMap((section) => section.parts));
  return parts.flatMap((part) =>
    "text" in part
      ? markPlaces(part.text, { rule: part.rules[0] ?? "" })
      : markPlaces(("caption" in part && part.caption) || [], { rule: part.rule }),
  );
}

function findGaps(text: GameText): Map<string, Gap> {
  const inRules = text.rules.flatMap(gapPlacesIn);
  const byRule = groupBy(inRules, ({ rule }) => rule);
  // The rule with the most gaps is the book's own table of them, and a notice says more than a mark that repeats it.
  const weightOf = ({ rule, mark, anchor }: GapPlace): number =>
    mark ? (anchor ? (byRule.get(rule)?.length ?? 0) : 0) : Number.POSITIVE_INFINITY;
  const places = [...inRules, ...sheetPlaces(text)];
  const homes = new Map<GapPlace, string[]>();
  for (const same of groupBy(places, ({ name }) => name).values()) {
    const home = same.reduce((best, place) => (weightOf(place) > weightOf(best) ? place : best));
    homes.set(home, [...new Set(same.map(({ rule }) => rule))]);
  }
  const gaps = places.flatMap((place) => {
    const rules = homes.get(place);
    return rules ? { ...place, rules } : [];
  });
  return new Map(gaps.map((gap) => [gap.name, gap]));
}

const found = new WeakMap<GameText, Map<string, Gap>>();

/** A game's gaps and reconstructions by name, each once, in the order of the book. */
export function gapsOf(text: GameText): ReadonlyMap<string, Gap> {
  const gaps = found.get(text) ?? findGaps(text);
  found.set(text, gaps);
  return gaps;
}

/** The words as the document has them, with `blank` for what a gap lacks. */
function wordsOf(text: Cell, blank: (mark: GapMark) => string): string {
  const plain = rewriteInlines(withoutValues(text), (node) => [
    typeof node !== "string" && node.type === "gap" ? blank(node) : node,
  ]);
  return inlineText(plain).trim();
}

const WORDS_AROUND = { before: 7, after: 3 };
const HERE = "\uFFFC";

function excerptOf({ name, text, mark }: GapPlace): string {
  const marked = wordsOf(text, (other) => (other.name === name ? HERE : "…"));
  const [opening = ""] = mark?.type === "reconstructed" ? inlineText(mark.children).split(" ") : [HERE];
  const words = marked.split(" ");
  const at = words.findIndex((word) => word.includes(opening));
  const from = Math.max(0, at - WORDS_AROUND.before);
  const to = Math.max(at + 1 + WORDS_AROUND.after, WORDS_AROUND.before + WORDS_AROUND.after);
  const shown = words.slice(from, to).join(" ").replace(HERE, "___");
  return `${from > 0 ? "… " : ""}${shown}${to < words.length ? " …" : ""}`;
}

/** Tells a gap from the others of its rule: by its row and column, or by the words around it. */
export function gapLabel(gap: GapPlace): string {
  const names = [gap.row, gap.column].map((cell) => wordsOf(cell ?? [], () => "…"));
  const isAlone = gap.row !== undefined && gap.text.length === 1;
  return [...names, !isAlone && excerptOf(gap)].filter(Boolean).join(" · ");
}
