import { PictureFault } from "#core/compiler/pictures/picture-fault.ts";
import { readRaster } from "#core/compiler/pictures/read-raster.ts";
import type { FoundPicture } from "#core/importer/picture-marks.ts";

/** Gives the file at an address that is relative to the document, if there is one. */
export type ReadBeside = (address: string) => Promise<Uint8Array | undefined>;

export interface MarkdownPicture extends FoundPicture {
  address: string;
}

const EMBEDDED = /^data:image\/\w+;base64,([A-Za-z\d+/]+)={0,2}$/;
const OUTSIDE = /^(?:[a-z][a-z\d+.-]*:|[/\\])/i;

async function fileAt(address: string, readBeside: ReadBeside | undefined): Promise<FoundPicture["file"]> {
  const embedded = EMBEDDED.exec(address)?.[1];
  const beside = OUTSIDE.test(address) ? undefined : await readBeside?.(address);
  const bytes =
    embedded && embedded.length % 4 !== 1 ? Uint8Array.from(atob(embedded), (letter) => letter.charCodeAt(0)) : beside;
  try {
    return bytes && { extension: readRaster(bytes).kind, bytes };
  } catch (error) {
    if (error instanceof PictureFault) return undefined;
    throw error;
  }
}

/** Finds the PNG, JPEG and WebP files that a Markdown document embeds or has beside it. Nothing is fetched. */
export async function withPictureFiles(named: MarkdownPicture[], readBeside?: ReadBeside): Promise<FoundPicture[]> {
  const files = new Map<string, FoundPicture["file"]>();
  for (const { address } of named) if (!files.has(address)) files.set(address, await fileAt(address, readBeside));
  return named.map(({ address, ...picture }) => ({
    ...picture,
    file: files.get(address),
    isMissing: !files.get(address),
  }));
}
