import { styleText } from "node:util";
import { counted } from "#cli/content/problems.ts";
import { printable } from "#cli/terminal.ts";
import { DIFFERENCE_KINDS, type Difference } from "#core/diff/compare-editions.ts";
import { diffBlocks } from "#core/diff/diff-blocks.ts";
import { diffWords } from "#core/diff/diff-words.ts";
import {
  type DiffBlock,
  type DiffPicture,
  type DiffRow,
  type Segment,
  SIDES,
  type Side,
  withNumbers,
} from "#core/diff/model.ts";
import { inlineText } from "#core/model/passages.ts";
import type { Inline, PictureBlock } from "#core/model/tree.ts";
import { rewriteInlines, unhandled } from "#core/model/walk.ts";
import type { GameComparison } from "./compare-folders.ts";

interface Options {
  summary: boolean;
  colour: boolean;
}

/** A paragraph, or the cells of a table row. */
type DiffLine = Segment[][];

const LOOKS = { before: { sign: "-", colour: "red" }, after: { sign: "+", colour: "green" } } as const;

/** The comparison is printed with colours, so users' text is made safe here, and kept to one line. */
function harmless(text: string): string {
  return printable(text.replace(/\s+/g, " "));
}

const isChanged = (line: DiffLine): boolean => line.flat().some(({ changed }) => changed);

/** A terminal shows no picture, so its file, which is named by its hash, stands for it. */
function pictureLine({ before, after, replaced, caption, alt }: DiffPicture): DiffLine {
  const nameOf = (block?: PictureBlock): string[] => (block ? [`picture ${block.picture.file}`] : []);
  const words = [caption, alt].filter((segments) =>
    segments.some((segment) => SIDES.some((side) => segment[side].length > 0)),
  );
  return [[{ changed: replaced, before: nameOf(before), after: nameOf(after) }], ...words];
}

function namingIcons(node: Inline): Inline[] {
  return [typeof node !== "string" && node.type === "icon" ? `(${node.alt || "icon"}: ${node.picture.file})` : node];
}

/** The lines that changed, and a changed table's head to read them by. */
function changedLines(diff: DiffBlock[]): DiffLine[] {
  const lineOf = ({ cells }: DiffRow): DiffLine => cells.map(({ segments }) => segments);
  return diff.flatMap((block): DiffLine[] => {
    switch (block.type) {
      case "list":
        return block.items.flatMap((item) => changedLines(withNumbers(item)));
      case "notice":
        return changedLines(block.children);
      case "table": {
        const [head, rows] = [lineOf(block.head), block.rows.map(lineOf).filter(isChanged)];
        return rows.length > 0 || isChanged(head) ? [head, ...rows] : [];
      }
      case "picture":
        return [pictureLine(block)].filter(isChanged);
      case "paragraph":
      case "heading":
        return [[block.segments]].filter(isChanged);
      default:
        return unhandled(block);
    }
  });
}

/** Each side gets a line of its own with its changed words in brackets, as `[-+2-]{++1+}` would hide the signs. */
function formatLine(line: DiffLine, colour: boolean): string[] {
  const bracketed = line.flat().some(({ changed, after }) => !changed && after.length > 0);
  const textOn = (side: Side): string[] =>
    line.map((cell) =>
      cell
        .map((segment) => {
          const text = harmless(
            inlineText(segment.changed ? rewriteInlines(segment[side], namingIcons) : segment[side]),
          );
          return segment.changed && bracketed ? text.replace(/\S(?:.*\S)?/, (words) => `[${words}]`) : text;
        })
        .join(""),
    );
  if (!isChanged(line)) return [`    ${textOn("after").join(" | ")}`];
  return SIDES.filter((side) => textOn(side).some(Boolean)).map((side) => {
    const text = `  ${LOOKS[side].sign} ${textOn(side).join(" | ")}`;
    return colour ? styleText(LOOKS[side].colour, text) : text;
  });
}

function formatDifference({ kinds, rule, before, after }: Difference, { summary, colour }: Options): string {
  const moved = (old: string | undefined, now: string): string =>
    old === undefined || old === now ? now : `${old || "none"} -> ${now || "none"}`;
  const sections = moved(before?.sections.join(", "), rule.sections.join(", "));
  const heading = harmless(`${kinds.join(", ")}: ${sections} ${rule.title} (${moved(before?.id, rule.id)})`);
  if (summary) return heading;
  const titles = before && after ? [[diffWords([before.title], [after.title])]].filter(isChanged) : [];
  const lines = [...titles, ...changedLines(diffBlocks(before?.body ?? [], after?.body ?? []))];
  return [colour ? styleText("bold", heading) : heading, ...lines.flatMap((line) => formatLine(line, colour))].join(
    "\n",
  );
}

export function formatComparison({ before, after, differences, unchanged }: GameComparison, options: Options): string {
  const name = harmless([...new Set([before, after])].filter(Boolean).join(" -> "));
  if (!before || !after) return `${name}: game ${after ? "added" : "removed"}, ${counted(differences.length, "rule")}.`;
  if (differences.length === 0) return `${name}: no differences in ${counted(unchanged, "rule")}.`;
  const counts = DIFFERENCE_KINDS.map(
    (kind) => `${differences.filter(({ kinds }) => kinds.includes(kind)).length} ${kind}`,
  );
  return [
    ...differences.map((difference) => formatDifference(difference, options)),
    `${name}: ${counts.join(", ")}, ${unchanged} unchanged.`,
  ].join(options.summary ? "\n" : "\n\n");
}
