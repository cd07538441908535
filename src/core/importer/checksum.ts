import CRC32 from "crc-32";

/** Tells one of a player's files, or one run of photos, from another. It is quick, and no guard against a forgery. */
export async function checksumOf(files: { read(): Promise<Uint8Array> }[]): Promise<string> {
  let checksum = 0;
  for (const { read } of files) checksum = CRC32.buf(await read(), checksum);
  return (checksum >>> 0).toString(16).padStart(8, "0");
}
