import type { PDFPageProxy } from "pdfjs-dist";
import type { CanvasKit, Surface } from "#core/importer/read/canvas.ts";
import type { Box, EncodedPicture } from "#core/importer/read/page.ts";
import { boxRound, intersection } from "./geometry.ts";

/** In pixels to a point: 180 dpi for a diagram, and twice that for an icon. */
const [DIAGRAM_SCALE, ICON_SCALE] = [2.5, 5];
/** In points. */
const LARGEST_ICON = 48;
/** Safari on a phone refuses a canvas of more than 16 million pixels. */
const MOST_PIXELS = 12_000_000;
/** Out of 255: a part whose pixels differ by less is blank paper. */
const FAINTEST_INK = 12;

/** pdf.js makes its own scratch canvases through this. */
export function canvasFactory(canvas: CanvasKit | undefined): unknown {
  type Entry = { canvas: Surface | null; context: unknown };
  return class {
    create(width: number, height: number): Entry {
      const surface = canvas?.create(width, height) ?? null;
      return { canvas: surface, context: surface?.getContext("2d") };
    }
    reset(entry: Entry, width: number, height: number): void {
      Object.assign(entry.canvas ?? {}, { width, height });
    }
    destroy(entry: Entry): void {
      this.reset(entry, 1, 1);
      entry.canvas = entry.context = null;
    }
  };
}

export function fittingScale({ left, top, right, bottom }: Box, wanted: number): number {
  return Math.min(wanted, Math.sqrt(MOST_PIXELS / ((right - left) * (bottom - top))));
}

/** Draws a part of a page on white. */
export async function drawPart(page: PDFPageProxy, part: Box, scale: number, canvas: CanvasKit): Promise<Surface> {
  const surface = canvas.create(
    Math.max(1, Math.ceil((part.right - part.left) * scale)),
    Math.max(1, Math.ceil((part.bottom - part.top) * scale)),
  );
  const viewport = page.getViewport({ scale, offsetX: -part.left * scale, offsetY: -part.top * scale });
  await page.render({ canvas: surface as unknown as HTMLCanvasElement, viewport }).promise;
  return surface;
}

function isBlank(surface: Surface): boolean {
  const { data } = surface.getContext("2d").getImageData(0, 0, surface.width, surface.height);
  for (let at = 4; at < data.length; at++)
    if (Math.abs((data[at] as number) - (data[at & 3] as number)) > FAINTEST_INK) return false;
  return true;
}

/** Draws the page once for its diagrams and once, larger, for its icons, and cuts the boxes out. */
export async function cropPage(
  page: PDFPageProxy,
  wanted: Box[],
  canvas: CanvasKit,
): Promise<(EncodedPicture | undefined)[]> {
  const { width, height } = page.getViewport({ scale: 1 });
  const boxes = wanted.map((box) => intersection(box, { left: 0, top: 0, right: width, bottom: height }));
  const scaleOf = ({ left, top, right, bottom }: Box): number => {
    if (!(right > left && bottom > top)) return 0;
    return Math.max(right - left, bottom - top) > LARGEST_ICON ? DIAGRAM_SCALE : ICON_SCALE;
  };
  const pictures = new Map<Box, Promise<EncodedPicture>>();
  for (const wantedScale of [DIAGRAM_SCALE, ICON_SCALE]) {
    const group = boxes.filter((box) => scaleOf(box) === wantedScale);
    if (group.length === 0) continue;
    const part = group.reduce(boxRound);
    const scale = fittingScale(part, wantedScale);
    const drawn = await drawPart(page, part, scale, canvas);
    for (const box of group) {
      const [x, y, across, down] = [
        box.left - part.left,
        box.top - part.top,
        box.right - box.left,
        box.bottom - box.top,
      ];
      const cut = canvas.create(Math.max(1, Math.floor(across * scale)), Math.max(1, Math.floor(down * scale)));
      cut.getContext("2d").drawImage(drawn as OffscreenCanvas, -Math.floor(x * scale), -Math.floor(y * scale));
      if (!isBlank(cut)) pictures.set(box, canvas.encode(cut));
    }
  }
  return Promise.all(boxes.map((box) => pictures.get(box)));
}
