import { type ImageMeta, imageMeta } from "image-meta";
import { PictureFault } from "#core/compiler/pictures/picture-fault.ts";
import { readRaster } from "#core/compiler/pictures/read-raster.ts";
import { ImportError } from "#core/importer/import-error.ts";
import type { CanvasKit } from "#core/importer/read/canvas.ts";
import type { PageSource } from "#core/importer/read/page.ts";
import { IMPORT_LIMITS } from "#core/model/draft.ts";

/** A file that is read only when it is needed, since a book's photos do not fit in memory together. */
export interface PhotoFile {
  name: string;
  size: number;
  read(): Promise<Uint8Array>;
}

const READABLE_KINDS = ["jpg", "png", "webp"];

/** The bytes decide the kind, since phones also save HEIC under the name of a JPEG. */
function checkPhoto(name: string, bytes: Uint8Array): void {
  const damaged = new ImportError({ code: "damaged-picture", name });
  if (/^ftyp(?:he[ivm]|m[is]f1)/.test(String.fromCharCode(...bytes.subarray(4, 12))))
    throw new ImportError({ code: "unsupported-picture", name, kind: "HEIC" });
  let meta: ImageMeta;
  try {
    meta = imageMeta(bytes);
  } catch {
    throw damaged;
  }
  const { type = "", width = 0, height = 0 } = meta;
  if (!READABLE_KINDS.includes(type))
    throw new ImportError({ code: "unsupported-picture", name, kind: type.toUpperCase() });
  if (width * height > IMPORT_LIMITS.pixels)
    throw new ImportError({ code: "picture-too-large", name, megapixels: IMPORT_LIMITS.pixels / 1e6 });
  try {
    readRaster(bytes);
  } catch (error) {
    // A photo may be larger than a rule's picture. One that is cut short would decode, and lose the rest of its page.
    if (!(error instanceof PictureFault && error.code === "too-large")) throw damaged;
  }
}

/** Photos as the pages of one document, in the order given. All are checked before any is recognised. */
export async function openPhotos(files: PhotoFile[], canvas: CanvasKit): Promise<PageSource> {
  if (files.length > IMPORT_LIMITS.ocrPages)
    throw new ImportError({ code: "too-many-scans", pages: files.length, limit: IMPORT_LIMITS.ocrPages });
  for (const { name, read } of files) checkPhoto(name, await read());
  return {
    pageCount: files.length,
    bookmarks: [],
    read: async () => "no-text",
    crop: async (_page, boxes) => boxes.map(() => undefined),
    async render(page) {
      const { name, read } = files[page - 1] as PhotoFile;
      return canvas
        .decode(await read())
        .catch(() => Promise.reject(new ImportError({ code: "damaged-picture", name })));
    },
    close: async () => undefined,
  };
}
