import { type CompiledPicture, pictureAddress, pictureType } from "#core/model/picture.ts";
import { storedPictureId } from "#core/records/stored-picture.ts";
import { readRecord } from "./database.ts";
import { hrefOf } from "./site.ts";

const lent = new Set<CompiledPicture[]>();
const open = new Map<string, { url: Promise<string>; users: number }>();

/** Lets pages show pictures that are not stored yet, as in an import's preview. Call the result to take them back. */
export function lendPictures(pictures: CompiledPicture[]): () => void {
  lent.add(pictures);
  return () => lent.delete(pictures);
}

/** A file's name is the hash of its bytes, so any game's copy will do. */
async function bytesOnDevice(file: string): Promise<Uint8Array | undefined> {
  const borrowed = [...lent].flat().find((picture) => storedPictureId(picture.file, "") === storedPictureId(file, ""));
  if (borrowed) return borrowed.bytes;
  const anyGame = IDBKeyRange.bound(storedPictureId(file, ""), storedPictureId(file, "\uffff"));
  return (await readRecord("pictures", anyGame).catch(() => undefined))?.bytes;
}

/**
 * The address of a picture that the device may hold; if it does not, the address that the picture has on the site.
 * Its bytes stay in memory until all who opened it have closed it.
 */
export function openPicture(file: string): { url: Promise<string>; close(): void } {
  const entry = open.get(file) ?? {
    users: 0,
    url: bytesOnDevice(file).then((bytes) =>
      bytes
        ? URL.createObjectURL(new Blob([bytes as BlobPart], { type: pictureType(file) }))
        : hrefOf(pictureAddress(file)),
    ),
  };
  open.set(file, entry);
  entry.users += 1;
  return {
    url: entry.url,
    close(): void {
      entry.users -= 1;
      if (entry.users > 0) return;
      open.delete(file);
      entry.url.then(URL.revokeObjectURL);
    },
  };
}
