import { imageMeta } from "image-meta";
import type { CanvasKit } from "#core/importer/read/canvas.ts";
import type { EncodedPicture } from "#core/importer/read/page.ts";
import { IMPORT_LIMITS } from "#core/model/draft.ts";
import type { ArchivePart, WordArchive } from "./archive.ts";

/** The pictures that can be shown, by their paths in the archive. */
export type PictureFiles = Map<string, EncodedPicture>;

/** In pixels. Word keeps a camera's whole picture, however small it is shown. */
const LONGEST_SIDE = 1600;

/** It is drawn on white as Word's page would have it, or black lines on a clear ground would vanish in the dark theme. */
async function redrawn(bytes: Uint8Array, canvas: CanvasKit): Promise<EncodedPicture | undefined> {
  const { width = 0, height = 0 } = imageMeta(bytes);
  if (width * height > IMPORT_LIMITS.pixels) return undefined;
  const picture = await canvas.decode(bytes);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const surface = canvas.create(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
  const context = surface.getContext("2d");
  context.fillStyle = "white";
  context.fillRect(0, 0, surface.width, surface.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(picture as OffscreenCanvas, 0, 0, surface.width, surface.height);
  return canvas.encode(surface);
}

/** A picture that is damaged, too large or in one of Windows' own formats is left out, and shows as a gap. */
export async function pictureFiles(
  archive: WordArchive,
  parts: ArchivePart[],
  canvas?: CanvasKit,
): Promise<PictureFiles> {
  const files: PictureFiles = new Map();
  for (const { kind, target } of parts.flatMap(({ relations }) => [...relations.values()])) {
    const bytes = kind === "image" && !files.has(target) && archive.file(target);
    const file = bytes && canvas && (await redrawn(bytes, canvas).catch(() => undefined));
    if (file) files.set(target, file);
  }
  return files;
}
