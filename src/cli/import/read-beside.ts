import { readFile, realpath, stat } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { unescape as decodeAddress } from "node:querystring";
import type { ReadBeside } from "#core/importer/read/text/markdown-pictures.ts";
import { MAX_PICTURE_BYTES } from "#core/model/picture.ts";

/** Reads only below the document's own folder, so that a stranger's document cannot draw other files into a site. */
export function readerBeside(document: string): ReadBeside {
  return async (address) => {
    const folder = await realpath(dirname(document));
    const path = await realpath(join(folder, decodeAddress(address).replaceAll("\\", "/"))).catch(() => undefined);
    const found = path?.startsWith(join(folder, sep)) ? await stat(path) : undefined;
    return path && found?.isFile() && found.size <= MAX_PICTURE_BYTES ? readFile(path) : undefined;
  };
}
