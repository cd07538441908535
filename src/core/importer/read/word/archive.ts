import CRC32 from "crc-32";
import { type UnzipFileInfo, unzipSync } from "fflate";
import { ImportError } from "#core/importer/import-error.ts";
import { IMPORT_LIMITS } from "#core/model/draft.ts";
import { childrenNamed, parseXml, type XmlElement } from "./xml.ts";

/** What a part refers to: another part, by its path, or an address outside the file. */
export interface Relation {
  /** The last word of its type, such as `styles` or `image`. */
  kind: string;
  target: string;
}

export interface ArchivePart {
  root: XmlElement;
  relations: Map<string, Relation>;
}

export interface WordArchive {
  file(path: string): Uint8Array | undefined;
  part(path: string): ArchivePart | undefined;
  relationsOf(path: string): Map<string, Relation>;
}

const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];
const XML_PART = /\.(?:xml|rels)$/i;
const PICTURE_PART = /\.(?:png|jpe?g|jfif|webp|gif|bmp)$/i;
const DIRECTORY = { entry: 0x02014b50, end: 0x06054b50, endLength: 22, entryLength: 46 };

const damaged = (): ImportError => new ImportError({ code: "damaged-word" });

/** A protected .docx is kept in the same container as an old .doc, under a name that gives it away. */
function refuseOldContainer(bytes: Uint8Array): void {
  // Word also saves rich text under the name .doc.
  if (new TextDecoder().decode(bytes.subarray(0, 5)) === "{\\rtf") throw new ImportError({ code: "old-word" });
  if (!OLD_OFFICE.every((byte, index) => bytes[index] === byte)) return;
  const isProtected = new TextDecoder("utf-16le").decode(bytes).includes("EncryptedPackage");
  throw new ImportError({ code: isProtected ? "protected-word" : "old-word" });
}

/** fflate checks no checksum, and one changed byte can be a changed figure. */
function checksumsOf(zip: Uint8Array): Set<number> {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length);
  let end = zip.length - DIRECTORY.endLength;
  while (view.getUint32(end, true) !== DIRECTORY.end) end--;
  const checksums = new Set<number>();
  for (let entry = view.getUint32(end + 16, true); view.getUint32(entry, true) === DIRECTORY.entry; ) {
    checksums.add(view.getInt32(entry + 16, true));
    entry += [28, 30, 32].reduce((sum, field) => sum + view.getUint16(entry + field, true), DIRECTORY.entryLength);
  }
  return checksums;
}

/** No file is unpacked beyond the size that the archive declares for it, so the limits hold for memory too. */
function unpack(zip: Uint8Array): Map<string, Uint8Array> {
  const left = { text: IMPORT_LIMITS.wordText, pictures: IMPORT_LIMITS.bytes };
  const measure = ({ name, originalSize }: UnzipFileInfo): false => {
    if (XML_PART.test(name)) left.text -= originalSize;
    if (PICTURE_PART.test(name)) left.pictures -= originalSize;
    return false;
  };
  unzipSync(zip, { filter: measure });
  if (left.text < 0 || left.pictures < 0)
    throw new ImportError({
      code: "word-too-large",
      limit: left.text < 0 ? IMPORT_LIMITS.wordText : IMPORT_LIMITS.bytes,
    });
  const files = Object.entries(
    unzipSync(zip, { filter: ({ name }) => XML_PART.test(name) || PICTURE_PART.test(name) }),
  );
  const checksums = checksumsOf(zip);
  if (files.some(([, bytes]) => !checksums.has(CRC32.buf(bytes)))) throw damaged();
  return new Map(files.map(([name, bytes]) => [name.replaceAll("\\", "/").toLowerCase(), bytes]));
}

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof ImportError ? error : damaged();
  }
}

function textOf(bytes: Uint8Array): string {
  return new TextDecoder(bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8").decode(bytes);
}

export function openArchive(zip: Uint8Array): WordArchive {
  refuseOldContainer(zip);
  const files = orDamaged(() => unpack(zip));
  const file = (path: string): Uint8Array | undefined => files.get(path.toLowerCase());
  const xml = (path: string): XmlElement | undefined => {
    const bytes = file(path);
    return bytes && orDamaged(() => parseXml(textOf(bytes)));
  };
  const relationsOf = (path: string): Map<string, Relation> => {
    const listed = childrenNamed(xml(path.replace(/[^/]*$/, "_rels/$&.rels")), "Relationship");
    const pathOf = (target: string): string =>
      orDamaged(() => decodeURIComponent(new URL(target, `zip:/${path}`).pathname.slice(1)));
    return new Map(
      listed.map(({ attributes: { Id = "", Type = "", Target = "", TargetMode } }) => [
        Id,
        { kind: Type.slice(Type.lastIndexOf("/") + 1), target: TargetMode === "External" ? Target : pathOf(Target) },
      ]),
    );
  };
  const part = (path: string): ArchivePart | undefined => {
    const root = xml(path);
    return root && { root, relations: relationsOf(path) };
  };
  return { file, part, relationsOf };
}
