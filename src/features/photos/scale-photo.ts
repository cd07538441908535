import type { Picture } from "#core/model/picture.ts";
import { photoPicture } from "#core/records/photo-picture.ts";
import { PHOTO_LIMITS } from "#core/records/rule-photo.ts";

const JPEG_QUALITY = 0.85;

export interface ScaledPhoto {
  picture: Picture;
  bytes: Uint8Array;
}

export type PhotoRefusal = "too-large" | "too-many-pixels" | "unreadable";

/** An image knows its size before its pixels are decoded, so a huge one can be refused cheaply. */
async function pixelsOf(file: Blob): Promise<number> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).finally(() =>
    URL.revokeObjectURL(image.src),
  );
  return image.naturalWidth * image.naturalHeight;
}

async function redrawn(file: Blob, quarterTurns: number): Promise<ScaledPhoto> {
  // The browser turns the bitmap as the camera's own record of its orientation asks.
  const bitmap = await createImageBitmap(file);
  const scale = Math.min(1, PHOTO_LIMITS.side / Math.max(bitmap.width, bitmap.height));
  const [width = 1, height = 1] = [bitmap.width, bitmap.height].map((side) => Math.max(1, Math.round(side * scale)));
  const size = quarterTurns % 2 === 0 ? { width, height } : { width: height, height: width };
  const canvas = new OffscreenCanvas(size.width, size.height);
  const context = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  // A JPEG would show what was transparent as black.
  context.fillStyle = "white";
  context.fillRect(0, 0, size.width, size.height);
  context.imageSmoothingQuality = "high";
  context.translate(size.width / 2, size.height / 2);
  context.rotate((quarterTurns * Math.PI) / 2);
  context.drawImage(bitmap, -width / 2, -height / 2, width, height);
  bitmap.close();
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg", quality: JPEG_QUALITY });
  const bytes = new Uint8Array(await jpeg.arrayBuffer());
  return { picture: photoPicture(bytes, size), bytes };
}

/** Only pixels pass through a canvas, so the place and time at which the photo was taken are not kept. */
export async function scalePhoto(file: Blob, quarterTurns: number): Promise<ScaledPhoto | PhotoRefusal> {
  if (file.size > PHOTO_LIMITS.megabytes * 1024 * 1024) return "too-large";
  try {
    if ((await pixelsOf(file)) > PHOTO_LIMITS.megapixels * 1e6) return "too-many-pixels";
    return await redrawn(file, quarterTurns);
  } catch {
    return "unreadable";
  }
}
