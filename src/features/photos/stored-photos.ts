import type { Rule } from "#core/model/rule.ts";
import { photoBytesId, type RulePhoto } from "#core/records/rule-photo.ts";
import { STORED_PICTURE_FORMAT } from "#core/records/stored-picture.ts";
import { readRecord, write } from "#platform/database.ts";
import { createStore } from "#platform/store.ts";

/** The id of the photo that was just added, which takes the focus when it appears. */
export const addedPhoto = createStore<string | undefined>(undefined);

/** What a photo notes of its rule, for when the rule changes or goes. */
export function placeUnder(
  game: string,
  gameTitle: string,
  { id, revision, sections, title }: Rule,
): Pick<RulePhoto, "game" | "gameTitle" | "rule" | "revision" | "ruleTitle"> {
  return { game, gameTitle, rule: id, revision, ruleTitle: [sections[0], title].join(" ").trim() };
}

export function addPhoto(photo: RulePhoto, bytes: Uint8Array): Promise<void> {
  return write(["photos", "pictures"], async (transaction) => {
    await transaction.objectStore("pictures").put({ id: photoBytesId(photo), format: STORED_PICTURE_FORMAT, bytes });
    await transaction.objectStore("photos").put(photo);
  });
}

/** A photo that another tab has deleted meanwhile stays deleted, since its bytes are gone. */
export function changePhotos(photos: RulePhoto[], changes: Partial<Omit<RulePhoto, "id" | "picture">>): Promise<void> {
  return write(["photos"], async (transaction) => {
    for (const { id } of photos) {
      const stored = await readRecord("photos", id, transaction);
      if (stored) await transaction.objectStore("photos").put({ ...stored, ...changes, updatedAt: Date.now() });
    }
  });
}

export function deletePhoto(photo: RulePhoto): Promise<void> {
  return write(["photos", "pictures"], async (transaction) => {
    await transaction.objectStore("pictures").delete(photoBytesId(photo));
    await transaction.objectStore("photos").delete(photo.id);
  });
}
