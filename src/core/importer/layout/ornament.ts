import { areaOf, heightOf, sharedArea, widthOf } from "#core/importer/boxes.ts";
import type { Graphic, PageContent } from "#core/importer/read/page.ts";
import { groupBy } from "#core/text/group.ts";

interface PlacedGraphic {
  page: PageContent;
  graphic: Graphic;
}

/** An image larger than an icon that this many pages show is a flourish. */
const FEWEST_REPEATS = 4;

const pagesOf = (group: PlacedGraphic[]): number => new Set(group.map(({ page }) => page)).size;

/** Borders, grounds and logos stand in the same place on page after page. */
function inSamePlace(placed: PlacedGraphic[], pageCount: number, textSize: number): PlacedGraphic[] {
  const placeOf = ({ graphic: { kind, left, top, right, bottom } }: PlacedGraphic): string =>
    `${kind} ${[left, top, right, bottom].map((at) => Math.round(at / 2)).join(" ")}`;
  return [...groupBy(placed, placeOf).values()].flatMap((group) => {
    const { page, graphic } = group[0] as PlacedGraphic;
    const share = areaOf(graphic) / (page.width * page.height);
    const bleeds =
      Math.min(graphic.left, graphic.top, page.width - graphic.right, page.height - graphic.bottom) < textSize;
    const isInMargin = bleeds || graphic.bottom < page.height * 0.1 || graphic.top > page.height * 0.9;
    const isSame = group.every((each) => each.graphic.key === graphic.key);
    const recurs = isInMargin
      ? pagesOf(group) >= Math.min(3, Math.max(2, pageCount))
      : isSame && pagesOf(group) >= Math.max(FEWEST_REPEATS, pageCount * 0.4);
    if (share > 0.85) return group.filter((each) => each.page.words.length > 40 || (recurs && isSame));
    const runsAlong = Math.max(widthOf(graphic) / page.width, heightOf(graphic) / page.height) > 0.9 && share < 0.2;
    return recurs || (bleeds && (runsAlong || graphic.kind === "shape")) ? group : [];
  });
}

/** Typesetting programs paint every frame white, which shows only on top of something else. */
function unseenWhite({ graphics, width, height }: PageContent): Graphic[] {
  const grounds: Graphic[] = [];
  return graphics.filter((graphic) => {
    if (graphic.fill === "#ffffff")
      return !grounds.some((ground) => sharedArea(ground, graphic) > areaOf(graphic) * 0.95);
    if (graphic.fill || (graphic.kind === "image" && areaOf(graphic) > width * height * 0.6)) grounds.push(graphic);
    return false;
  });
}

/** The graphics that are no part of what a document says. */
export function findOrnament(pages: PageContent[], textSize: number): Set<Graphic> {
  const placed = pages.flatMap((page) => page.graphics.map((graphic) => ({ page, graphic })));
  const images = placed.filter(({ graphic }) => graphic.key && widthOf(graphic) > textSize * 4);
  const flourishes = [...groupBy(images, ({ graphic }) => graphic.key).values()].filter(
    (group) => pagesOf(group) >= FEWEST_REPEATS && group.every(({ graphic }) => heightOf(graphic) < textSize * 6),
  );
  const repeated = [...inSamePlace(placed, pages.length, textSize), ...flourishes.flat()];
  return new Set([...repeated.map(({ graphic }) => graphic), ...pages.flatMap(unseenWhite)]);
}
