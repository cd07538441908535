export const STORED_PICTURE_FORMAT = 1;

/** A record of the store "pictures": the bytes of one picture of an imported game, or of a photo under a rule. */
export interface StoredPicture {
  id: string;
  format: typeof STORED_PICTURE_FORMAT;
  bytes: Uint8Array;
}

export function isPictureOf(id: string, game: string): boolean {
  return id.endsWith(`/${game}`);
}

/** The hash comes first, so that a page can find a picture without knowing its game. `file` may have an ending. */
export function storedPictureId(file: string, game: string): string {
  return `${file.split(".")[0]}/${game}`;
}
