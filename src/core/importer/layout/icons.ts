import {
  areaOf,
  grown,
  heightOf,
  holdsMiddle,
  middleY,
  overlapX,
  overlapY,
  sharedArea,
  widthOf,
} from "#core/importer/boxes.ts";
import type { Graphic } from "#core/importer/read/page.ts";
import { styled, UNSURE } from "#core/importer/styled.ts";
import { type Cluster, clustersOf } from "./clusters.ts";
import { partition } from "./geometry.ts";
import type { PageContext, PlacedWord, Region } from "./model.ts";

/** In type sizes. */
const TALLEST_ICON = 2.3;
const WIDEST_ICON = 4;
const LARGEST_BULLET = 0.62;
/** More small shapes than this on a page are the parts of a drawing. */
const MOST_PIECES = 1500;

/** Shows a glyph that is no letter as its picture, and puts the picture of a doubtful figure after the figure. */
export function withPictureMarks(word: PlacedWord, context: PageContext): PlacedWord {
  const style = word.styles.charCodeAt(0);
  if (!word.symbol && !(style & UNSURE)) return word;
  const box = { ...word, top: word.y - word.size * 0.95, bottom: word.y + word.size * 0.25 };
  if (word.symbol) return { ...word, ...styled(context.addPicture({ kind: "icon", labels: "" }, box, word.symbol)) };
  const mark = context.addPicture({ kind: "word", labels: word.text }, grown(box, word.size * 0.4));
  return { ...word, ...styled(word.text + mark, style) };
}

/** The word on whose line a small picture stands. In a table it may be far away, and in a sentence it is close. */
function hostOf(icon: Cluster<Graphic>, words: PlacedWord[]): PlacedWord | undefined {
  const level = words.filter(
    (word) =>
      Math.abs(middleY(word) - middleY(icon)) < word.size * 0.55 &&
      heightOf(icon) < word.size * TALLEST_ICON &&
      overlapY(word, icon) > 0,
  );
  return level.reduce<PlacedWord | undefined>(
    (best, word) => (!best || overlapX(word, icon) > overlapX(best, icon) ? word : best),
    undefined,
  );
}

/** Makes words of the small pictures that stand in a line of text: dice, arrows, ticks and drawn bullets. */
export function withIcons(region: Region, context: PageContext): Region {
  const { textSize } = context;
  const isSmall = (box: Graphic | Cluster<Graphic>): boolean =>
    heightOf(box) < textSize * TALLEST_ICON && widthOf(box) < textSize * WIDEST_ICON;
  const [small, large] = partition(region.graphics, isSmall);
  if (small.length > MOST_PIECES) return region;
  const icons: PlacedWord[] = [];
  const taken = new Set<Graphic>();
  const clusters = clustersOf(small, 0.3).filter(isSmall);
  for (const icon of clusters) {
    const host = hostOf(icon, region.words);
    const covered = region.words.some((word) => holdsMiddle(icon, word) || sharedArea(word, icon) > areaOf(icon) * 0.4);
    if (!host || covered || Math.min(widthOf(icon), heightOf(icon)) < 1.5) continue;
    const space = -overlapX(host, icon) / host.size;
    const isInRow = clusters.some(
      (other) => other !== icon && Math.abs(other.left - icon.left) < 1 && Math.abs(widthOf(other) - widthOf(icon)) < 1,
    );
    const isInDrawing = large.some(
      (graphic) => graphic.kind !== "rectangle" && sharedArea(graphic, icon) > 0 && !holdsMiddle(graphic, host),
    );
    const isChained = icons.some((other) => other.y === host.y && overlapX(other, icon) > -host.size);
    if (isInDrawing || (space > 1.6 && !isChained && !(isInRow && heightOf(icon) < host.size * 1.4 && space < 25)))
      continue;
    const opensLine =
      host.left > icon.left &&
      !region.words.some(
        (word) => word.y === host.y && word.left < icon.left && icon.left - word.right < host.size * 1.5,
      );
    const isBullet = opensLine && Math.max(widthOf(icon), heightOf(icon)) < host.size * LARGEST_BULLET;
    const key = icon.parts.length === 1 ? icon.parts[0]?.key : undefined;
    const text = isBullet ? "•" : context.addPicture({ kind: "icon", labels: "" }, grown(icon, 0.5), key);
    icons.push({ ...host, ...styled(text), left: icon.left, right: icon.right, spaced: false, symbol: undefined });
    for (const part of icon.parts) taken.add(part);
  }
  return {
    ...region,
    words: [...region.words, ...icons],
    graphics: region.graphics.filter((each) => !taken.has(each)),
  };
}
