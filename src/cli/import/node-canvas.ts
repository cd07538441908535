import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import { type CanvasKit, onCanvas, PICTURE_QUALITY, type Surface } from "#core/importer/read/canvas.ts";

const create = (width: number, height: number): Surface => createCanvas(width, height) as unknown as Surface;

export const nodeCanvas: CanvasKit = {
  create,
  async decode(bytes) {
    return onCanvas((await loadImage(bytes)) as unknown as ImageBitmap, create);
  },
  async encode(surface) {
    return { extension: "webp", bytes: await (surface as unknown as Canvas).encode("webp", PICTURE_QUALITY * 100) };
  },
};
