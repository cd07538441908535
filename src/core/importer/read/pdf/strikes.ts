import { REMOVED } from "#core/importer/styled.ts";
import { append } from "#core/text/group.ts";
import type { Glyph, PaintedStroke, Painting } from "./painting.ts";

/** In type sizes: a stroke through the small letters lies this far above the baseline. An underline passes below. */
const [LOWEST, HIGHEST] = [0.15, 0.5];
const THICKEST = 0.2;
/** How far a stroke may reach past its words. One in their own colour may go on over a few spaces. */
const [OVERHANG, OVERHANG_IN_SAME_INK] = [0.7, 2];

const middleOf = ({ left, right }: Glyph): number => (left + right) / 2;

/** A table's rule and a diagram's line go on past the words that they cross, or end on another line or an arrowhead. */
function strikesOut(stroke: PaintedStroke, crossed: Glyph[], { down, graphics }: Painting): boolean {
  const { at, from, to } = stroke;
  const [{ run }] = crossed as [Glyph];
  const left = crossed.reduce((least, glyph) => Math.min(least, glyph.left), to);
  const right = crossed.reduce((most, glyph) => Math.max(most, glyph.right), from);
  const overhang = Math.max(left - from, to - right) / run.size;
  const isSameInk = stroke.colour === run.colour && right - left > (to - from) * 0.8;
  if (overhang > (isSameInk ? OVERHANG_IN_SAME_INK : OVERHANG) || stroke.thickness > run.size * THICKEST) return false;
  if (to - from < (right - left) * 0.7) return false;
  const isEnd = (start: number, end: number): boolean =>
    (start - 1 <= from && from <= end + 1 && start < left - 1) || (start - 1 <= to && to <= end + 1 && end > right + 1);
  if (down.some((line) => line.from <= at && at <= line.to && isEnd(line.at, line.at))) return false;
  return !graphics.some((box) => {
    const isSmall = box.bottom - box.top < run.size * 2 && box.right - box.left < run.size * 2;
    if (box.top > at || box.bottom < at) return false;
    // A label's own ground hides the line that runs behind it.
    const isGround = box.fill && box.order > stroke.order && box.left <= left + 1 && box.right >= right - 1;
    return (isGround && box.isOpaque) || (box.kind === "shape" && isSmall && isEnd(box.left, box.right));
  });
}

/** Marks the glyphs that are struck out, and gives the strokes that are left. */
export function strikeOut(painting: Painting): PaintedStroke[] {
  const byHeight = new Map<number, PaintedStroke[]>();
  for (const stroke of painting.across) if (stroke.isPlain) append(byHeight, Math.round(stroke.at), stroke);
  if (byHeight.size === 0) return painting.across;
  const crossings = new Map<PaintedStroke, Glyph[]>();
  for (const glyph of painting.glyphs) {
    const { y, run } = glyph;
    if (run.angle !== 0) continue;
    const size = Math.min(run.size, 100);
    const [top, bottom, middle] = [y - size * HIGHEST, y - size * LOWEST, middleOf(glyph)];
    for (let height = Math.round(top); height <= Math.round(bottom); height++)
      for (const stroke of byHeight.get(height) ?? [])
        if (stroke.at >= top && stroke.at <= bottom && stroke.from <= middle && middle <= stroke.to)
          append(crossings, stroke, glyph);
  }
  const strikes = new Set<PaintedStroke>();
  for (const [stroke, crossed] of crossings) {
    if (!strikesOut(stroke, crossed, painting)) continue;
    strikes.add(stroke);
    for (const glyph of crossed) glyph.style |= REMOVED;
  }
  return painting.across.filter((stroke) => !strikes.has(stroke));
}
