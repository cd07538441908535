import {
  areaOf,
  boxAround,
  encloses,
  heightOf,
  holdsMiddle,
  overlapX,
  sharedArea,
  widthOf,
} from "#core/importer/boxes.ts";
import type { Box, Graphic } from "#core/importer/read/page.ts";
import { groupBy } from "#core/text/group.ts";
import { clustersOf } from "./clusters.ts";
import { partition } from "./geometry.ts";
import type { PageContext, Region, WordRow } from "./model.ts";
import { findOpenTables } from "./open-tables.ts";
import { linePitch, rowsOf } from "./rows.ts";
import { isProse, type TextBlock, textBlocksOf } from "./runs.ts";

/** A box of text, with what stands in it. */
export interface TextPanel extends Box {
  region: Region;
}

/** A word processor shades a paragraph line by line. */
function wholeShading(graphics: Graphic[]): Graphic[] {
  const [shaded, others] = partition(graphics, ({ kind, fill }) => kind === "rectangle" && !!fill);
  const strips = groupBy(shaded, ({ fill, left, right }) => `${fill} ${Math.round(left)} ${Math.round(right)}`);
  const joined = [...strips.values()].flatMap((own) =>
    clustersOf(own, 1).map(({ parts, ...box }) => ({ ...(parts[0] as Graphic), ...box })),
  );
  return [...others, ...joined];
}

/** Rectangles that touch side by side, with words in at least two of them, shade the cells of a table's row. */
function withoutCellShading(graphics: Graphic[], runs: WordRow[]): Graphic[] {
  const rectangles = graphics.filter(({ kind, fill }) => kind === "rectangle" && fill);
  const rows = [...groupBy(rectangles, ({ top, bottom }) => `${Math.round(top)} ${Math.round(bottom)}`).values()]
    .filter(({ length }) => length > 1)
    .flatMap((level) => clustersOf(level, 3));
  const shading = new Set(
    rows.flatMap(({ parts }) =>
      parts.filter((cell) => runs.some((run) => holdsMiddle(cell, run))).length > 1 ? parts : [],
    ),
  );
  return graphics.filter((graphic) => !shading.has(graphic));
}

/** Whether the graphic is the ground of running text, and not a drawing with labels. */
function holdsText(graphic: Graphic, runs: WordRow[], region: Region, textSize: number): boolean {
  const tables = region.insets.filter((inset) => inset.kind === "table" && encloses(graphic, inset, 2));
  const prose = runs.filter(isProse);
  const covered = [...prose, ...tables].reduce((sum, box) => sum + areaOf(box), 0) / areaOf(graphic);
  const isBodySize = prose.some(({ size }) => size > textSize * 0.85);
  const isStripe = heightOf(graphic) < textSize * 6 && rowsOf(runs.flatMap(({ words }) => words)).length < runs.length;
  if (isStripe) return false;
  const drawn = region.graphics.filter(
    (other) => other.kind === "image" && areaOf(other) < areaOf(graphic) * 0.85 && encloses(graphic, other, textSize),
  );
  const isIllustrated = drawn.reduce((sum, image) => sum + areaOf(image), 0) > areaOf(graphic) * 0.4;
  if (prose.length + tables.length * 2 > 1 && covered > (isBodySize && !isIllustrated ? 0.06 : isBodySize ? 0.1 : 0.2))
    return true;
  return prose.length === 1 && covered > 0.15 && runs.length > 1;
}

/** Whether the words are a table, which a drawing's labels seldom are. */
function isTable(runs: WordRow[]): boolean {
  const rows = rowsOf(runs.flatMap(({ words }) => words.filter(({ angle }) => !angle)));
  const tables = findOpenTables(rows, [], linePitch(rows)).filter(({ cells }) => {
    const filled = cells.flat().filter(({ length }) => length > 0);
    return (
      cells.filter((row) => row.filter(({ length }) => length > 0).length > 1).length > 2 &&
      filled.length > cells.flat().length * 0.5 &&
      cells.slice(1).every(([first]) => first?.length)
    );
  });
  return tables.reduce((sum, { from, to }) => sum + to - from, 0) > rows.length * 0.6;
}

/** Text that flows past a picture reaches into the picture's box, while the text of a panel keeps inside. */
function isCutBy(graphic: Box, block: TextBlock): boolean {
  const inside = block.runs.filter((run) => sharedArea(run, graphic) > areaOf(run) * 0.3);
  const whole = inside.filter((run) => encloses(graphic, run, run.size * 0.5));
  return inside.length > 0 && whole.length < block.runs.length && block.runs.some(isProse);
}

/** An illustration has no frame that text keeps away from, so text in its box reaches its edge or runs on outside it. */
function isIllustration(graphic: Graphic, inside: WordRow[], all: WordRow[]): boolean {
  const prose = inside.filter(isProse);
  if (graphic.kind === "rectangle" || prose.length < 2) return false;
  const own = new Set(inside);
  const runsOn = all.some(
    (run) =>
      !own.has(run) &&
      inside.some(
        (other) =>
          run.size <= other.size &&
          other.size < run.size * 2 &&
          Math.abs(run.y - other.y) < other.size * 2 &&
          overlapX(run, other) > 0,
      ),
  );
  return runsOn || !encloses(graphic, boxAround(prose), -(prose[0] as WordRow).size * 0.2);
}

/** Takes out of a region its outermost boxes and sidebars, which are read by themselves. */
export function findPanels(
  source: Region,
  runs: WordRow[],
  { textSize }: PageContext,
): { panels: TextPanel[]; rest: Region } {
  let rest = { ...source, graphics: wholeShading(withoutCellShading(source.graphics, runs)) };
  const panels: TextPanel[] = [];
  const blocks = textBlocksOf(runs);
  const candidates = rest.graphics.filter(
    (graphic) => widthOf(graphic) > textSize * 7 && heightOf(graphic) > textSize * 2,
  );
  for (const graphic of candidates.sort((first, second) => areaOf(second) - areaOf(first))) {
    if (!rest.graphics.includes(graphic)) continue;
    const inside = runs.filter((run) => holdsMiddle(graphic, run) && !panels.some((panel) => holdsMiddle(panel, run)));
    const holdsTable = isTable(inside);
    if (!holdsTable && !holdsText(graphic, inside, rest, textSize)) continue;
    const isUnderText = runs.some(
      (run) =>
        run.bottom < graphic.top + textSize && graphic.top - run.bottom < textSize * 1.5 && overlapX(run, graphic) > 0,
    );
    if ((holdsTable && isUnderText) || blocks.some((block) => isCutBy(graphic, block))) {
      // The ground of a table whose head stands above it is mere shading.
      if (holdsTable) rest = { ...rest, graphics: rest.graphics.filter((other) => !encloses(graphic, other, 2)) };
      continue;
    }
    if (isIllustration(graphic, inside, runs)) continue;
    const own = new Set(inside.flatMap(({ words }) => words));
    const [words, otherWords] = partition(rest.words, (word) => own.has(word));
    const [insets, otherInsets] = partition(rest.insets, (inset) => holdsMiddle(graphic, inset));
    const [graphics, otherGraphics] = partition(
      rest.graphics,
      (other) => sharedArea(other, graphic) >= areaOf(other) * 0.8,
    );
    // The frame, the ground and the shadow of a box are often drawn one upon another.
    const drawnInside = graphics.filter((other) => areaOf(other) < areaOf(graphic) * 0.85);
    const { left, top, right, bottom } = graphic;
    panels.push({ left, top, right, bottom, region: { ...rest, words, insets, graphics: drawnInside } });
    rest = { ...rest, words: otherWords, insets: otherInsets, graphics: otherGraphics };
  }
  return { panels, rest };
}
