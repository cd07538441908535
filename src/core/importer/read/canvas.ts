import type { EncodedPicture } from "./page.ts";

/** The part of an `OffscreenCanvas` that the command line's canvas has too. */
export interface Surface {
  width: number;
  height: number;
  getContext(kind: "2d"): OffscreenCanvasRenderingContext2D;
}

/** Drawing, which the browser and the command line each do in their own way. */
export interface CanvasKit {
  create(width: number, height: number): Surface;
  /** Opens a JPEG or PNG file, turned as its camera was held. A very large one is scaled down. */
  decode(bytes: Uint8Array): Promise<Surface>;
  encode(surface: Surface): Promise<EncodedPicture>;
}

/** From 0 to 1. Small labels stay sharp at this setting. */
export const PICTURE_QUALITY = 0.8;

/** More pixels add nothing to a page's letters, and Safari has no canvas much larger. */
const MOST_PIXELS = 16_000_000;

/** A decoded picture on a canvas of its own size, or scaled down if it is too large for one. */
export function onCanvas(image: ImageBitmap, create: CanvasKit["create"]): Surface {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (image.width * image.height)));
  const surface = create(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = surface.getContext("2d");
  if (scale < 1) context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, surface.width, surface.height);
  return surface;
}
