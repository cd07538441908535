import type { DraftChunk, DraftPlace } from "./draft.ts";

type PlacedBox = DraftPlace["boxes"][number];

export const NO_PLACE: DraftPlace = { pages: [], boxes: [] };

/** In thousandths of a page's height: about two empty lines. */
const WIDEST_GAP = 35;

function continuesRun([page, left, top, right, bottom]: PlacedBox, next: PlacedBox): boolean {
  return next[0] === page && next[1] < right && next[3] > left && next[2] >= top && next[2] <= bottom + WIDEST_GAP;
}

function covers([page, left, top, right, bottom]: PlacedBox, inner: PlacedBox): boolean {
  return inner[0] === page && inner[1] >= left && inner[2] >= top && inner[3] <= right && inner[4] <= bottom;
}

/** Places in reading order as one, in which boxes that follow one another down a column are a single box. */
export function joinPlaces(places: DraftPlace[]): DraftPlace {
  const boxes: PlacedBox[] = [];
  for (const box of places.flatMap((place) => place.boxes)) {
    // Blocks that were typed, or read back from a saved rule, share their boxes.
    if (boxes.some((earlier) => covers(earlier, box))) continue;
    const run = boxes.at(-1);
    if (run && continuesRun(run, box)) {
      run[1] = Math.min(run[1], box[1]);
      run[3] = Math.max(run[3], box[3]);
      run[4] = Math.max(run[4], box[4]);
    } else boxes.push([...box]);
  }
  const pages = [...new Set(places.flatMap((place) => place.pages))].sort((first, second) => first - second);
  return { pages, boxes };
}

export function placeOfChunk({ heading, body }: Pick<DraftChunk, "heading" | "body">): DraftPlace {
  return joinPlaces([heading, ...body]);
}
