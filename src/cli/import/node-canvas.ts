import { type Canvas, createCanvas, loadImage } from "@napi-rs/canvas";
import { type CanvasKit, PICTURE_QUALITY, type Surface } from "#core/importer/read/canvas.ts";

const create = (width: number, height: number): Surface => createCanvas(width, height) as unknown as Surface;

export const nodeCanvas: CanvasKit = {
  create,
  async decode(bytes) {
    const image = await loadImage(bytes);
    const surface = create(image.width, image.height);
    surface.getContext("2d").drawImage(image as unknown as ImageBitmap, 0, 0);
    return surface;
  },
  async encode(surface) {
    return { extension: "webp", bytes: await (surface as unknown as Canvas).encode("webp", PICTURE_QUALITY * 100) };
  },
};
