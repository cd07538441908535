import { valueSources } from "#core/model/fill-gaps.ts";
import { allBlocks, inlineNodes } from "#core/model/passages.ts";
import type { Block } from "#core/model/tree.ts";
import type { EntryPart, SheetEntry } from "./entries.ts";
import { blocksForPaper } from "./for-paper.ts";

const LEGEND_MARKS = ["gap", "reconstructed", "conflict", "settled", "unsure", "unmarkedChanges", "diff"] as const;
export type LegendMark = (typeof LEGEND_MARKS)[number];

function blocksOf(part: EntryPart): Block[] {
  switch (part.kind) {
    case "blocks":
      return part.blocks;
    case "change":
      return part.change.wordings.flatMap(({ text }) => text);
    case "caveats":
    case "photo":
      return [];
    default:
      return [{ type: "paragraph", children: part.text }];
  }
}

/** The ids of the conflicts that an entry touches, whose readings must then be on the sheet. */
export function conflictsOf(entry: SheetEntry): string[] {
  const blocks = entry.parts.flatMap(blocksOf);
  const nodes = [...inlineNodes(blocks), ...allBlocks(blocks)];
  return [...new Set(nodes.flatMap((node) => (node.type === "conflict" ? node.conflict : [])))];
}

/** Such a notice prints a box of its own. */
function isOpenGapNotice(block: Block): boolean {
  return block.type === "notice" && block.kind === "gap" && block.name !== undefined && !block.value;
}

/** The marks that the legend has to explain. `settled` names the conflicts that a ruling on the sheet settles. */
export function legendOf(entries: SheetEntry[], settled: string[] = []): LegendMark[] {
  const parts = entries.flatMap((entry) => entry.parts);
  const printed = parts.flatMap((part) => blocksForPaper(blocksOf(part)));
  const used = new Set<string>(inlineNodes(printed).map(({ type }) => type));
  if (allBlocks(printed).some(isOpenGapNotice)) used.add("gap");
  for (const cited of [...entries, ...parts]) {
    if (!("citation" in cited)) continue;
    if (cited.citation.reconstructed) used.add("reconstructed");
    if (cited.citation.unmarkedChanges) used.add("unmarkedChanges");
  }
  used.delete("conflict");
  for (const id of entries.flatMap(conflictsOf)) used.add(settled.includes(id) ? "settled" : "conflict");
  if (parts.some(({ kind }) => kind === "change")) used.add("diff");
  return LEGEND_MARKS.filter((mark) => used.has(mark));
}

/** Whose values the sheet prints: those of the named events and, as undefined, the player's. */
export function valueSourcesOf(entries: SheetEntry[]): (string | undefined)[] {
  return valueSources(entries.flatMap(({ parts }) => parts.flatMap(blocksOf)));
}
