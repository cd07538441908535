import { type CanvasKit, onCanvas, PICTURE_QUALITY, type Surface } from "#core/importer/read/canvas.ts";

const create = (width: number, height: number): Surface => new OffscreenCanvas(width, height) as Surface;

async function encodeAs(surface: Surface, type: string): Promise<Blob> {
  return (surface as OffscreenCanvas).convertToBlob({ type, quality: PICTURE_QUALITY });
}

export const offscreenCanvas: CanvasKit = {
  create,
  async decode(bytes) {
    const image = await createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>]));
    const surface = onCanvas(image, create);
    image.close();
    return surface;
  },
  async encode(surface) {
    let [file, extension]: [Blob, "webp" | "png" | "jpg"] = [await encodeAs(surface, "image/webp"), "webp"];
    // Safari cannot write WebP and gives a PNG instead, which suits a drawing but is huge for a painting.
    if (file.type !== "image/webp") {
      const jpeg = await encodeAs(surface, "image/jpeg");
      [file, extension] = file.size > jpeg.size * 2 ? [jpeg, "jpg"] : [file, "png"];
    }
    return { extension, bytes: new Uint8Array(await file.arrayBuffer()) };
  },
};
