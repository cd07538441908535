import type { PDFDocumentProxy } from "pdfjs-dist";
import { intersection } from "#core/importer/boxes.ts";
import type { CanvasKit, Surface } from "#core/importer/read/canvas.ts";
import type { Box, EncodedPicture } from "#core/importer/read/page.ts";
import type { CropGroup } from "./crop-plan.ts";
import type { IdleOperations } from "./idle-operations.ts";
import { nativeJpeg } from "./native-jpeg.ts";
import type { PaintHooks, PdfjsCore, Xref } from "./pdfjs.ts";

/** Safari on a phone refuses a canvas of more than 16 million pixels. */
const MOST_PIXELS = 12_000_000;
/** Out of 255: a part whose pixels differ by less is blank paper. */
const FAINTEST_INK = 12;

type Draw = (part: Box, scale: number) => Promise<{ surface: Surface; scale: number }>;

/** A canvas's pixels lie outside the heap, where the garbage collector is slow to notice them. */
function release(surface: Surface): void {
  surface.width = surface.height = 1;
}

function isBlank({ data }: ImageData): boolean {
  for (let at = 4; at < data.length; at++)
    if (Math.abs((data[at] as number) - (data[at & 3] as number)) > FAINTEST_INK) return false;
  return true;
}

/** The settings through which pdf.js's painter gets its scratch canvases and its masks. */
export function paintSettings(canvas: CanvasKit): object {
  type Scratch = { canvas: Surface; context: unknown };
  return {
    CanvasFactory: class {
      create(width: number, height: number): Scratch {
        const surface = canvas.create(width, height);
        return { canvas: surface, context: surface.getContext("2d") };
      }
      reset(scratch: Scratch, width: number, height: number): void {
        Object.assign(scratch.canvas, { width, height });
      }
      destroy(scratch: Scratch): void {
        release(scratch.canvas);
      }
    },
    FilterFactory: class {
      addFilter = (): string => "none";
      addAlphaFilter = this.addFilter;
      destroy(): void {}
      opacityOf(mask: Surface, x: number, y: number, width: number, height: number, transfer?: Uint8Array): Surface {
        const pixels = mask.getContext("2d").getImageData(x, y, width, height);
        const { data } = pixels;
        for (let at = 0; at < data.length; at += 4) {
          const light = (data[at] as number) * 0.3 + (data[at + 1] as number) * 0.59 + (data[at + 2] as number) * 0.11;
          const opacity = Math.round((light * (data[at + 3] as number)) / 255);
          data[at + 3] = transfer?.[opacity] ?? opacity;
        }
        const surface = canvas.create(pixels.width, pixels.height);
        surface.getContext("2d").putImageData(pixels, 0, 0);
        return surface;
      }
    },
  };
}

/** Draws a document's pages, or parts of them, on white. */
export class Painter {
  private readonly pdf: PDFDocumentProxy;
  private readonly xref: Xref;
  private readonly core: PdfjsCore;
  private readonly canvas: CanvasKit;
  /** The last page's decoded images. The next page often has the same background. */
  private images = new Map<string | null, Surface | undefined>();
  /** The hooks serve one page at a time. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(pdf: PDFDocumentProxy, xref: Xref, core: PdfjsCore, canvas: CanvasKit) {
    this.pdf = pdf;
    this.xref = xref;
    this.core = core;
    this.canvas = canvas;
  }

  render(number: number, scale: number): Promise<Surface> {
    return this.onPage(number, undefined, async (draw, whole) => (await draw(whole, scale)).surface);
  }

  /** A box that holds nothing but blank paper gets no picture. */
  crop(number: number, groups: CropGroup[], idle: IdleOperations): Promise<Map<Box, EncodedPicture>> {
    return this.onPage(number, idle, async (draw) => {
      const pictures = new Map<Box, EncodedPicture>();
      for (const { part, scale: wanted, boxes } of groups) {
        const { surface, scale } = await draw(part, wanted);
        const pixels = (points: number): number => Math.floor(points * scale);
        for (const box of boxes) {
          const { left, top, right, bottom } = intersection(box, part);
          const [x, y] = [pixels(left - part.left), pixels(top - part.top)];
          // Copying pixels is quicker than `drawImage`, which in Node paints the whole source again.
          const image = surface
            .getContext("2d")
            .getImageData(x, y, pixels(right - left) || 1, pixels(bottom - top) || 1);
          if (isBlank(image)) continue;
          const cut = this.canvas.create(image.width, image.height);
          cut.getContext("2d").putImageData(image, 0, 0);
          pictures.set(box, await this.canvas.encode(cut));
          release(cut);
        }
        release(surface);
      }
      return pictures;
    });
  }

  private onPage<Result>(
    number: number,
    idle: IdleOperations | undefined,
    work: (draw: Draw, whole: Box) => Promise<Result>,
  ): Promise<Result> {
    const { canvas, core } = this;
    const result = this.queue.then(async () => {
      const page = await this.pdf.getPage(number);
      const { width, height } = page.getViewport({ scale: 1 });
      const earlier = this.images;
      const images = new Map<string | null, Surface | undefined>();
      const hooks: PaintHooks = {
        onContent: (content, operations) => idle?.skipIn(content, operations),
        async onImage(image, evaluator, colourSpaces) {
          const { objId } = image.dict;
          // What the platform cannot decode is left to pdf.js, which forgives more.
          const decode = () => nativeJpeg(image, evaluator, colourSpaces, core, canvas).catch(() => undefined);
          if (!images.has(objId)) images.set(objId, earlier.get(objId) ?? (await decode()));
          const surface = images.get(objId);
          if (!surface) return undefined;
          const bitmap = Object.assign(surface, { close(): void {} });
          page.objs.resolve(`jpeg_${objId}`, {
            bitmap,
            width: surface.width,
            height: surface.height,
            interpolate: true,
          });
          return `jpeg_${objId}`;
        },
      };
      const draw: Draw = async ({ left, top, right, bottom }, wanted) => {
        const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / ((right - left) * (bottom - top))));
        const surface = canvas.create(Math.ceil((right - left) * scale), Math.ceil((bottom - top) * scale));
        const viewport = page.getViewport({ scale, offsetX: -left * scale, offsetY: -top * scale });
        await page.render({ canvas: surface as unknown as HTMLCanvasElement, viewport }).promise;
        return { surface, scale };
      };
      core.paintHooks.set(this.xref, hooks);
      try {
        return await work(draw, { left: 0, top: 0, right: width, bottom: height });
      } finally {
        core.paintHooks.delete(this.xref);
        page.cleanup();
        for (const [id, surface] of earlier) if (surface && !images.has(id)) release(surface);
        this.images = images;
      }
    });
    this.queue = result.catch(() => undefined);
    return result;
  }
}
