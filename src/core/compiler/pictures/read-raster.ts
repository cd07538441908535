import CRC32 from "crc-32";
import { type ImageMeta, imageMeta } from "image-meta";
import { MAX_PICTURE_PIXELS, type PictureKind } from "#core/model/picture.ts";
import { damagedPicture, PictureFault } from "./picture-fault.ts";

type RasterKind = Exclude<PictureKind, "svg">;

const PNG_END = 0x49454e44;
const JPEG = { marker: 0xff, scan: 0xda, end: 0xd9 };
/** From this orientation on, a camera's picture is shown turned on its side. */
const FIRST_SIDEWAYS = 5;

/** A picture's size stands in its first bytes, so a file that was cut short still has one. Reading past the end throws. */
const IS_WHOLE: Record<RasterKind, (bytes: Uint8Array, view: DataView) => boolean> = {
  png(bytes, view) {
    for (let chunk = 8; ; ) {
      const end = chunk + 8 + view.getUint32(chunk);
      if (view.getInt32(end) !== CRC32.buf(bytes.subarray(chunk + 4, end))) return false;
      if (view.getUint32(chunk + 4) === PNG_END) return true;
      chunk = end + 4;
    }
  },
  jpg(bytes, view) {
    // The segments before the scan are stepped over, since one may hold a thumbnail with an end of its own.
    let place = 2;
    while (view.getUint8(place + 1) !== JPEG.scan) {
      const isPadding = bytes[place] !== JPEG.marker || bytes[place + 1] === JPEG.marker;
      place += isPadding ? 1 : 2 + view.getUint16(place + 2);
    }
    do place = bytes.indexOf(JPEG.marker, place + 1);
    while (place >= 0 && bytes[place + 1] !== JPEG.end);
    return place >= 0;
  },
  webp: (bytes, view) => view.getUint32(4, true) + 8 <= bytes.length,
};

function isRasterKind(kind: string | undefined): kind is RasterKind {
  return Object.hasOwn(IS_WHOLE, kind ?? "");
}

/** The bytes decide the kind, since people save a JPEG as `.png` too. */
export function readRaster(bytes: Uint8Array): { kind: RasterKind; width: number; height: number } {
  let meta: ImageMeta;
  let isWhole: boolean;
  try {
    meta = imageMeta(bytes);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    isWhole = isRasterKind(meta.type) && IS_WHOLE[meta.type](bytes, view);
  } catch {
    throw damagedPicture("is damaged, or is no picture");
  }
  const { type: kind, width, height, orientation = 1 } = meta;
  if (!isRasterKind(kind)) throw damagedPicture(`is really a file of the kind ${kind?.toUpperCase()}`);
  if (!isWhole || height === 0) throw damagedPicture("is damaged or cut short");
  if (width * height > MAX_PICTURE_PIXELS) {
    throw new PictureFault("too-large", `has more than ${MAX_PICTURE_PIXELS / 1e6} million pixels`, "Scale it down.");
  }
  return orientation < FIRST_SIDEWAYS ? { kind, width, height } : { kind, width: height, height: width };
}
