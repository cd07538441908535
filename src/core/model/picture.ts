const PICTURE_TYPES = {
  svg: "image/svg+xml",
  png: "image/png",
  jpg: "image/jpeg",
  webp: "image/webp",
} as const;
export type PictureKind = keyof typeof PICTURE_TYPES;

/** The pictures of one game, all of its documents together. */
export const MAX_PICTURES = 5_000;
export const MAX_PICTURES_BYTES = 100_000_000;

/** One picture. */
export const MAX_PICTURE_BYTES = 10_000_000;
export const MAX_PICTURE_PIXELS = 50_000_000;

/** How rule text names a picture. Its size is known before its bytes are, so that a page does not jump. */
export interface Picture {
  /** The hash of its bytes and their kind, such as `3f2a9c01b7de.webp`. It names the same bytes in every game. */
  file: string;
  width: number;
  height: number;
}

/** The bytes that the compiler lets a page show for a `Picture`. */
export interface CompiledPicture {
  file: string;
  bytes: Uint8Array;
}

/** An element of an SVG drawing, after the compiler has checked it. */
export interface SvgElement {
  name: string;
  attributes: Record<string, string>;
  children: (SvgElement | string)[];
}

/** Where a bundled picture lies, from the site's root. */
export function pictureAddress(file: string): string {
  return `pictures/${file}`;
}

/** The media type that a file's ending stands for; undefined when it is no picture's. */
export function pictureType(file: string): string | undefined {
  return PICTURE_TYPES[file.slice(file.lastIndexOf(".") + 1) as PictureKind];
}
