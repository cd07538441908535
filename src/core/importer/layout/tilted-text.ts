import { boxAround, middleX } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { groupBy } from "#core/text/group.ts";
import { clustersOf } from "./clusters.ts";
import { wordBox } from "./geometry.ts";
import type { Inset, PageContext, PlacedWord } from "./model.ts";
import { readRegion } from "./read-region.ts";
import { rowsOf } from "./rows.ts";

/** A tilted passage with fewer words is a label, such as a table's upright head or a note in a drawing. */
const LONGEST_LABEL = 6;

/** The upright box around one that is measured along turned axes. */
function onPage({ left, top, right, bottom }: Box, angle: number): Box {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const corners = [left, right].flatMap((x) =>
    [top, bottom].map((y) => [x * cos - y * sin, x * sin + y * cos] as const),
  );
  return boxAround(corners.map(([x, y]) => ({ left: x, right: x, top: y, bottom: y })));
}

/** A label as one level word at the foot of the place that it takes. It keeps its angle, to tell it from the text. */
function levelled(words: PlacedWord[], angle: number): PlacedWord {
  const inOrder = rowsOf(words).flatMap((row) => row.words);
  const [first] = inOrder as [PlacedWord];
  const box = onPage(boxAround(words), angle);
  const word = {
    ...first,
    text: inOrder.map(({ text }) => text).join(" "),
    styles: inOrder.map(({ styles }) => styles).join("\0"),
    left: Math.min(box.left, middleX(box) - 1),
    right: box.right,
    y: box.bottom - first.size * 0.2,
    spaced: true,
  };
  return { ...word, ...wordBox(word) };
}

/** Reads text that is not level. Passages are read along their own lines, as insets, and labels become level words. */
export function readTilted(words: PlacedWord[], context: PageContext): { insets: Inset[]; labels: PlacedWord[] } {
  const insets: Inset[] = [];
  const labels: PlacedWord[] = [];
  for (const group of groupBy(words, ({ angle = 0 }) => Math.round(angle * 100)).values()) {
    const angle = group[0]?.angle ?? 0;
    const blocks = clustersOf(
      rowsOf(group).flatMap((row) => row.words),
      (group[0]?.size ?? 0) * 0.7,
    );
    const isLong = blocks.some(({ parts }) => parts.length > LONGEST_LABEL);
    for (const { parts, ...box } of isLong ? clustersOf(group, context.textSize * 4) : blocks) {
      if (parts.length <= LONGEST_LABEL) {
        labels.push(levelled(parts, angle));
        continue;
      }
      const turned: PageContext = {
        ...context,
        addPicture: (picture, at, key) => context.addPicture(picture, onPage(at, angle), key),
      };
      const lines = readRegion(
        { words: parts.map((word) => ({ ...word, angle: undefined })), insets: [], graphics: [], across: [], down: [] },
        turned,
      );
      insets.push({
        ...onPage(box, angle),
        kind: "panel",
        lines: lines.map((line) => ({ ...line, at: onPage(line.at, angle) })),
      });
    }
  }
  // Labels that stand in a row are the upright heads of a table, and so a row of it.
  const heads = new Set(rowsOf(labels).flatMap((row) => (row.words.length > 1 ? row.words : [])));
  return { insets, labels: labels.map((label) => (heads.has(label) ? { ...label, angle: undefined } : label)) };
}
