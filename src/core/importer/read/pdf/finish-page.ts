import type { Graphic, PageContent, PageWord, Stroke } from "#core/importer/read/page.ts";
import { styled } from "#core/importer/styled.ts";
import { type PageNote, withNotes } from "./annotations.ts";
import { boxOfBoth } from "./geometry.ts";
import type { PaintedGraphic, Painting } from "./painting.ts";
import { strikeOut } from "./strikes.ts";
import { visiblePart } from "./visible.ts";
import { gatherWords, pageWord } from "./words.ts";

const MOST_GRAPHICS = 1000;
const MOST_STROKES = 3000;
/** In points. */
const [SMALLEST_BULLET, LARGEST_BULLET] = [2, 6];
/** More dots than this on a page belong to a picture. */
const MOST_BULLETS = 100;

/** Browsers draw a list's bullets as shapes. */
function bulletsAmong(graphics: PaintedGraphic[], words: PageWord[]): Map<PaintedGraphic, PageWord> {
  const dots = graphics.filter(({ kind, left, top, right, bottom }) => {
    const width = right - left;
    return (
      kind !== "image" && width > SMALLEST_BULLET && width < LARGEST_BULLET && Math.abs(width - bottom + top) < 0.3
    );
  });
  const bullets = new Map<PaintedGraphic, PageWord>();
  for (const dot of dots.length > MOST_BULLETS ? [] : dots) {
    const [x, y] = [dot.right, (dot.top + dot.bottom) / 2];
    const beside = words.filter(
      ({ left, right, size, ...word }) =>
        !word.angle && word.y > y && word.y - y < size * 0.6 && right > x - size * 1.5 && left < x + size * 1.5,
    );
    const [first] = beside;
    if (first && beside.every(({ left }) => left > x) && dot.right - dot.left < first.size / 2)
      bullets.set(dot, { ...first, ...styled("•"), symbol: undefined, left: x - first.size * 0.3, right: x });
  }
  return bullets;
}

/** Merges small neighbours on an ever coarser grid, until a drawing of countless paths is a few hundred shapes. */
function bounded(graphics: Graphic[]): Graphic[] {
  let kept = graphics;
  for (let cell = 8; kept.length > MOST_GRAPHICS; cell *= 2) {
    const cells = new Map<string, Graphic>();
    const coarser: Graphic[] = [];
    for (const graphic of kept) {
      const { left, top, right, bottom } = graphic;
      // Rectangles and images may be a table's cells or icons, so they hold out longer.
      const largest = graphic.kind === "shape" ? cell * 2 : cell / 4;
      const key = `${Math.floor((left + right) / 2 / cell)} ${Math.floor((top + bottom) / 2 / cell)}`;
      const isSmall = Math.max(right - left, bottom - top) <= largest;
      const neighbour = isSmall ? cells.get(key) : undefined;
      if (neighbour) Object.assign(neighbour, boxOfBoth(neighbour, graphic), { kind: "shape", key: undefined });
      else coarser.push(graphic);
      if (isSmall && !neighbour) cells.set(key, graphic);
    }
    kept = coarser;
  }
  return kept;
}

function longest(strokes: Stroke[]): Stroke[] {
  const kept =
    strokes.length > MOST_STROKES
      ? strokes.toSorted((one, other) => other.to - other.from - (one.to - one.from)).slice(0, MOST_STROKES)
      : strokes;
  return kept.map(({ at, from, to }) => ({ at, from, to }));
}

/** The page as a reader sees it. */
export function finishPage(number: number, painting: Painting, notes: PageNote[]): PageContent {
  const visible = visiblePart(painting);
  const across = strikeOut(visible);
  const words = withNotes(gatherWords(visible.glyphs).map(pageWord), notes);
  const bullets = bulletsAmong(visible.graphics, words);
  const graphics = visible.graphics
    .filter((graphic) => !bullets.has(graphic))
    .map(({ left, top, right, bottom, kind, fill, key }) => ({ left, top, right, bottom, kind, fill, key }));
  return {
    number,
    width: painting.page.right,
    height: painting.page.bottom,
    words: [...words, ...bullets.values()],
    across: longest(across),
    down: longest(visible.down),
    graphics: bounded(graphics),
    ...(visible.isScan && { isScan: true }),
  };
}
