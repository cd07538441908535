/** What a zip's directory says of one file, beyond what fflate passes on. */
export interface ZipEntry {
  name: Uint8Array;
  crc: number;
}

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 };
const SIZES = { localHeader: 30, entry: 46, end: 22, zip64Locator: 20 };
/** Stands for a number that is written elsewhere, in 64 bits. */
const IN_ZIP64 = 0xffffffff;

function directoryStart(view: DataView): number {
  let end = view.byteLength - SIZES.end;
  while (view.getUint32(end, true) !== SIGNATURES.end) end--;
  const locator = end - SIZES.zip64Locator;
  if (locator < 0 || view.getUint32(locator, true) !== SIGNATURES.zip64Locator) return view.getUint32(end + 16, true);
  return view.getUint32(view.getUint32(locator + 8, true) + 48, true);
}

/**
 * The entries in the directory's order. fflate checks no checksum, so this gives them. No checksum covers a name, but
 * each is written twice, and this throws when the two differ or the directory cannot be read.
 */
export function readZipDirectory(zip: Uint8Array): ZipEntry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  const short = (place: number): number => view.getUint16(place, true);
  const entries: ZipEntry[] = [];
  for (let place = directoryStart(view); view.getUint32(place, true) === SIGNATURES.entry; ) {
    const name = zip.subarray(place + SIZES.entry, place + SIZES.entry + short(place + 28));
    const local = view.getUint32(place + 42, true);
    const isRepeated = (): boolean =>
      short(local + 26) === name.length && name.every((byte, index) => zip[local + SIZES.localHeader + index] === byte);
    if (local !== IN_ZIP64 && !isRepeated()) throw new Error("A file's two names differ.");
    entries.push({ name, crc: view.getInt32(place + 16, true) });
    place += SIZES.entry + name.length + short(place + 30) + short(place + 32);
  }
  return entries;
}
