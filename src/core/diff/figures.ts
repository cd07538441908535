import { inlineNodes, inlineText } from "#core/model/passages.ts";
import type { Change } from "#core/model/rule.ts";
import type { Inline } from "#core/model/tree.ts";
import { unhandled } from "#core/model/walk.ts";
import { diffBlocks } from "./diff-blocks.ts";
import type { DiffBlock, DiffCell, Segment, Side } from "./model.ts";
import { isFigure, tokenTextsOf } from "./tokens.ts";

/** One number that took the place of another. */
export interface ChangedFigure extends Record<Side, string> {
  /** The maintainer's name for it. */
  name?: string;
  /** Its table row and column, or the words that lead up to it. */
  context: string;
}

interface Swap extends ChangedFigure {
  bold: boolean;
  /** Nothing but the number changed, so it still measures the same thing. */
  plain: boolean;
}

const CONTEXT_WORDS = 5;
/** "3 punkty" and "5 punktów" count the same thing. */
const UNIT_LETTERS = 3;

function holds(inlines: Inline[], type: "strong" | "section"): boolean {
  return inlineNodes([{ type: "paragraph", children: inlines }]).some(
    (node) => node.type === type && isFigure(inlineText([node])),
  );
}

function swapsIn(segments: Segment[], place?: string): Swap[] {
  return segments.flatMap((segment, index): Swap[] => {
    if (!segment.changed || holds([...segment.before, ...segment.after], "section")) return [];
    const [older, newer] = [tokenTextsOf(inlineText(segment.before)), tokenTextsOf(inlineText(segment.after))];
    const [before, after] = [older.find(isFigure), newer.find(isFigure)];
    if (before === undefined || after === undefined || before === after) return [];
    const leadIn = inlineText(segments[index - 1]?.after ?? [])
      .trim()
      .split(/\s+/);
    const context = place ?? (leadIn.length > CONTEXT_WORDS ? "…" : "") + leadIn.slice(-CONTEXT_WORDS).join(" ");
    const plain =
      older[0] === before &&
      newer[0] === after &&
      Math.max(older.length, newer.length) <= 2 &&
      older[1]?.slice(0, UNIT_LETTERS) === newer[1]?.slice(0, UNIT_LETTERS);
    return [{ before, after, context, plain, bold: holds(segment.after, "strong") }];
  });
}

/** Beside other changes to its sentence or row, a number may no longer measure the same thing. */
function inCompany(swaps: Swap[], segments: Segment[]): Swap[] {
  const onlyNumbers = swaps.filter(({ plain }) => plain).length === segments.filter(({ changed }) => changed).length;
  return onlyNumbers ? swaps : swaps.map((swap) => ({ ...swap, plain: false }));
}

function swapsOf(diff: DiffBlock[]): Swap[] {
  const textOf = (cell?: DiffCell): string => inlineText(cell?.segments.flatMap(({ after }) => after) ?? []);
  return diff.flatMap((block): Swap[] => {
    switch (block.type) {
      case "list":
        return block.items.flatMap((item) => swapsOf(item.children));
      case "notice":
        return swapsOf(block.children);
      case "table":
        return block.rows.flatMap(({ cells }) =>
          inCompany(
            cells.flatMap(({ segments }, column) => {
              const place = [column > 0 && textOf(cells[0]), textOf(block.head.cells[column])];
              return swapsIn(segments, place.filter(Boolean).join(", "));
            }),
            cells.flatMap((cell) => (cell.only ? [] : cell.segments)),
          ),
        );
      case "picture":
        return inCompany(swapsIn(block.caption), block.caption);
      case "paragraph":
      case "heading":
        return inCompany(swapsIn(block.segments), block.segments);
      default:
        return unhandled(block);
    }
  });
}

/**
 * The figures that a passage's latest change replaced, read off its diff. A named figure is the first changed
 * number in bold, or else the first. Unnamed ones are looked for only `unasked`, and only where it is plain.
 */
export function changedFigures({ wordings, figure }: Change, unasked: boolean): ChangedFigure[] {
  if (figure === undefined && !unasked) return [];
  const swaps = swapsOf(diffBlocks(wordings.at(-2)?.text ?? [], wordings.at(-1)?.text ?? []));
  const chosen =
    figure === undefined
      ? swaps.filter(({ plain }) => plain)
      : [...swaps.filter(({ bold }) => bold), ...swaps].slice(0, 1);
  return chosen.map(({ before, after, context }) => ({ name: figure, before, after, context }));
}
