import { areaOf, boxesMeet, encloses, grown } from "#core/importer/boxes.ts";
import type { Box } from "#core/importer/read/page.ts";
import { BoxGrid } from "./geometry.ts";
import { bodyOf, type Glyph, type PaintedGraphic, type PaintedStroke, type Painting } from "./painting.ts";

const PAPER = "#ffffff";
/** In points. Nothing smaller can hide a letter. */
const SMALLEST_COVER = 3;
/** In points. */
const TILE_SEAM = 1;
/** The share of a page that a scan's pictures fill at the least. */
const SMALLEST_SCAN = 0.3;

/** Text in the colour of the plain ground under it cannot be seen, unless other letters set it off. */
function withoutBlended(glyphs: Glyph[], { page, graphics, across, down }: Painting): Glyph[] {
  const grounds = new Set([PAPER, ...graphics.flatMap(({ fill, isOpaque }) => (isOpaque && fill) || [])]);
  const suspects = glyphs.filter(({ run }) => run.colour && grounds.has(run.colour) && !run.isOutlined);
  if (suspects.length === 0) return glyphs;
  const grid = new BoxGrid(page, graphics);
  const blended = new Set(
    suspects.filter((glyph) => {
      const body = bodyOf(glyph);
      const near = grid.near((body.left + body.right) / 2, body.bottom).filter((box) => boxesMeet(box, body));
      const ground = near.at(-1);
      if (!ground) return glyph.run.colour === PAPER;
      return ground.isOpaque && ground.fill === glyph.run.colour && encloses(ground, body);
    }),
  );
  if (blended.size === 0) return glyphs;
  const others = new BoxGrid(page, [
    ...glyphs.filter((glyph) => !blended.has(glyph)).map((glyph) => grown(bodyOf(glyph), glyph.run.size * 0.1)),
    // A ground can be hatched from many thin lines.
    ...across.map(({ at, from, to }) => ({ left: from, top: at, right: to, bottom: at })),
    ...down.map(({ at, from, to }) => ({ left: at, top: from, right: at, bottom: to })),
  ]);
  const setOff = new Set<Glyph["run"]>();
  for (const glyph of blended) {
    const body = bodyOf(glyph);
    if (others.near((body.left + body.right) / 2, body.bottom).some((box) => boxesMeet(box, body)))
      setOff.add(glyph.run);
  }
  // A line that is partly seen stays whole, so that no figure loses a digit.
  for (const glyph of glyphs) if (!blended.has(glyph)) setOff.add(glyph.run);
  return glyphs.filter(({ run }) => setOff.has(run));
}

/**
 * Flattening a page's transparency lays tiles over its text that show the same letters. So an image is not taken to
 * hide text if it adjoins another image, or if the rest of the line is seen.
 */
function withFlattened(seen: Glyph[], underImages: Map<Glyph, Box>, { glyphs, graphics }: Painting): Glyph[] {
  if (underImages.size === 0) return seen;
  const images = graphics.filter(({ kind }) => kind === "image");
  const adjoins = (one: Box, other: Box): boolean =>
    boxesMeet(grown(one, TILE_SEAM), other) && !boxesMeet(grown(one, -TILE_SEAM), other);
  const tiles = new Set(
    [...new Set(underImages.values())].filter((cover) => images.some((image) => adjoins(cover, image))),
  );
  const seenRuns = new Set(seen.map(({ run }) => run));
  const kept = new Set(seen);
  for (const [glyph, cover] of underImages) if (tiles.has(cover) || seenRuns.has(glyph.run)) kept.add(glyph);
  return glyphs.filter((glyph) => kept.has(glyph));
}

/** What is left of a painting to see. On a scan, that is the hidden text which repeats what its picture shows. */
export function visiblePart(painting: Painting): Painting & { isScan: boolean } {
  const { page, glyphs, graphics } = painting;
  const covers = new BoxGrid(
    page,
    graphics.filter((box) => box.isOpaque && Math.min(box.right - box.left, box.bottom - box.top) > SMALLEST_COVER),
  );
  const coverOf = (box: Box, order: number): PaintedGraphic | undefined => {
    const near = covers.near(box.left, box.top);
    for (let index = near.length - 1; index >= 0; index--) {
      const cover = near[index] as PaintedGraphic;
      if (cover.order <= order) return undefined;
      if (encloses(cover, box)) return cover;
    }
    return undefined;
  };

  const seen: Glyph[] = [];
  const layer: Glyph[] = [];
  const underImages = new Map<Glyph, PaintedGraphic>();
  for (const glyph of glyphs) {
    const cover = coverOf(bodyOf(glyph), glyph.run.order);
    if (cover?.kind === "image" && !glyph.run.isInvisible) underImages.set(glyph, cover);
    if (!cover && !glyph.run.isInvisible) seen.push(glyph);
    else if (!cover || (cover.kind === "image" && areaOf(cover) > areaOf(page) * SMALLEST_SCAN)) layer.push(glyph);
  }
  const pictured = graphics.reduce((sum, graphic) => sum + (graphic.kind === "image" ? areaOf(graphic) : 0), 0);
  // Letters that were turned into outlines are a picture of the text as well.
  const outlines = graphics.filter(({ kind }) => kind === "shape").length;
  const isScan =
    layer.length > seen.length * 2 && (pictured > areaOf(page) * SMALLEST_SCAN || outlines > layer.length / 2);

  const isSeen = (isAcross: boolean) => (stroke: PaintedStroke) => {
    const { at, from, to } = stroke;
    const box = isAcross
      ? { left: from, top: at, right: to, bottom: at }
      : { left: at, top: from, right: at, bottom: to };
    return !coverOf(grown(box, stroke.thickness / 2), stroke.order);
  };
  return {
    page,
    glyphs: isScan ? [...layer, ...seen] : withoutBlended(withFlattened(seen, underImages, painting), painting),
    graphics: graphics.filter(
      (graphic) => !coverOf(grown(graphic, graphic.fill || graphic.key ? 0 : 1), graphic.order),
    ),
    across: painting.across.filter(isSeen(true)),
    down: painting.down.filter(isSeen(false)),
    isScan,
  };
}
