import { contentHash } from "#core/compiler/content-hash.ts";
import type { Picture } from "#core/model/picture.ts";

/** Names a photo's JPEG as the compiler names a game's pictures. Every page loads the record's own file, and none the hash. */
export function photoPicture(bytes: Uint8Array, { width, height }: Omit<Picture, "file">): Picture {
  return { file: `${contentHash(bytes)}.jpg`, width, height };
}
