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
  /** Opens a JPEG or PNG file, turned as its camera was held. */
  decode(bytes: Uint8Array): Promise<Surface>;
  encode(surface: Surface): Promise<EncodedPicture>;
}

/** From 0 to 1. Small labels stay sharp at this setting. */
export const PICTURE_QUALITY = 0.8;
