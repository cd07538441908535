import { contentHash } from "#core/compiler/content-hash.ts";
import type { Picture } from "#core/model/picture.ts";

// This stands apart from `rule-photo.ts`, which every page loads, because it brings the hash function with it.

/** Names a photo's JPEG as the compiler names a game's pictures. */
export function photoPicture(bytes: Uint8Array, { width, height }: Omit<Picture, "file">): Picture {
  return { file: `${contentHash(bytes)}.jpg`, width, height };
}
