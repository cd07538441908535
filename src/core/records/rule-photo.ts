import type { Picture } from "#core/model/picture.ts";
import type { Note } from "./note.ts";

export const RULE_PHOTO_FORMAT = 1;

/**
 * The file's limits hold for what is picked. What is kept is scaled to `side` pixels on its longer side. `perRule` stops
 * only new photos: those that are restored or attached from another rule are all kept, however many that makes.
 */
export const PHOTO_LIMITS = { megabytes: 40, megapixels: 110, side: 2000, caption: 200, perRule: 12 } as const;

/**
 * A record of the store "photos": a picture from the player's book, put under a rule as a note is. Its bytes are in
 * the store "pictures", so that listing photos loads none.
 */
export interface RulePhoto
  extends Pick<Note, "id" | "updatedAt" | "game" | "rule" | "revision" | "gameTitle" | "ruleTitle"> {
  format: typeof RULE_PHOTO_FORMAT;
  /** Always a JPEG. */
  picture: Picture;
  /** Plain text, which may be empty. */
  caption: string;
}

/** The hash of its bytes, under which a backup holds them. */
export function photoHash({ picture }: RulePhoto): string {
  return picture.file.replace(/\..*/, "");
}

/** In the store "pictures" a photo owns its bytes as a game does. No game's id starts so, so no game takes them along. */
export function photoBytesId(photo: RulePhoto): string {
  return `${photoHash(photo)}/photo:${encodeURIComponent(photo.id)}`;
}
