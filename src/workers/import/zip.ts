import CRC32 from "crc-32";
import { strToU8, type UnzipFileInfo, unzipSync, type Zippable, zipSync } from "fflate";
import { isContentPath, isGameYaml, isPicturePath } from "#core/compiler/game-files.ts";
import { areMendsSound, isMendsPath } from "#core/importer/kept-mends.ts";
import { MAX_PICTURES } from "#core/model/picture.ts";
import type { GameSource } from "#core/model/source.ts";
import { JobError } from "#workers/messages.ts";
import { readZipDirectory } from "./zip-directory.ts";

/** A game's text, and as many pictures as a game may have. */
export const ZIP_LIMITS = { files: 20_000 + MAX_PICTURES, bytes: 150 * 1024 * 1024 } as const;

/** The list of mends is a hidden file, which a new edition needs in order to make them again. */
function isTextPath(path: string): boolean {
  return isContentPath(path) || isMendsPath(path);
}

function tooLarge(): JobError {
  return new JobError({ code: "zip-too-large", files: ZIP_LIMITS.files, limit: ZIP_LIMITS.bytes });
}

/** Refuses a game whose zip could not be unpacked again. */
export function checkZipSize({ files, pictures = [] }: GameSource, zip: Uint8Array): void {
  const sizes = [...files.map(({ text }) => strToU8(text).length), ...pictures.map(({ bytes }) => bytes.length)];
  const unpacked = sizes.reduce((sum, size) => sum + size, 0);
  if (sizes.length > ZIP_LIMITS.files || Math.max(unpacked, zip.length) > ZIP_LIMITS.bytes) throw tooLarge();
}

/** The game's folder, as `rozjemca build` takes it once unzipped. */
export function zipGame({ id, files, pictures = [] }: GameSource): Uint8Array<ArrayBuffer> {
  const folder: Zippable = {};
  for (const { path, text } of files) if (isTextPath(path)) folder[`${id}/${path}`] = strToU8(text);
  for (const { path, bytes } of pictures) {
    // A bitmap is compressed already.
    if (isPicturePath(path)) folder[`${id}/${path}`] = [bytes, { level: /\.svg$/i.test(path) ? 6 : 0 }];
  }
  return zipSync(folder);
}

/** Some zip programs on Windows write backslashes, and some on Unix a leading dot. */
function pathOf(name: string): string {
  return name.replaceAll("\\", "/").replace(/^\.\//, "");
}

/** macOS writes names in UTF-8 without saying so. */
function nameOf(bytes: Uint8Array, asDeclared: string): string {
  const name = new TextDecoder().decode(bytes);
  return name.includes("\uFFFD") ? asDeclared : name;
}

/** Which folder is the game's is not known yet, so a picture is taken from any folder of that name. */
function mayBelongToGame(path: string): boolean {
  return isTextPath(path) || (isPicturePath(path.replace(/^.*\/(?=pictures\/)/i, "")) && !path.includes("__MACOSX/"));
}

/** No file is unpacked beyond the size that the archive declares for it, so the limits hold for memory too. */
function unpack(zip: Uint8Array): { path: string; bytes: Uint8Array }[] {
  const directory = readZipDirectory(zip);
  const wanted = new Map<string, { path: string; crc: number }>();
  const total = { entries: 0, bytes: 0 };
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    const entry = directory[total.entries++];
    if (!entry) throw new Error("The directory is cut short.");
    const path = pathOf(nameOf(entry.name, name));
    if (!mayBelongToGame(path)) return false;
    wanted.set(name, { path, crc: entry.crc });
    total.bytes += Math.max(size, originalSize);
    if (wanted.size <= ZIP_LIMITS.files && total.bytes <= ZIP_LIMITS.bytes) return true;
    throw tooLarge();
  };
  const unpacked = unzipSync(zip, { filter });
  if (total.entries < directory.length) throw new Error("The directory has more files than it counts.");
  return [...wanted].map(([name, { path, crc }]) => {
    const bytes = unpacked[name];
    if (!bytes || CRC32.buf(bytes) !== crc) throw new Error("A file does not have its checksum.");
    return { path, bytes };
  });
}

function filesOf(zip: Uint8Array): ReturnType<typeof unpack> {
  try {
    return unpack(zip);
  } catch (error) {
    throw error instanceof JobError ? error : new JobError({ code: "damaged-zip" });
  }
}

function below(folder: string, all: ReturnType<typeof unpack>): Omit<GameSource, "id"> {
  const own = all.flatMap(({ path, bytes }) =>
    path.startsWith(folder) ? [{ path: path.slice(folder.length), bytes }] : [],
  );
  const decoder = new TextDecoder();
  const files = own.flatMap(({ path, bytes }) => (isTextPath(path) ? [{ path, text: decoder.decode(bytes) }] : []));
  const damaged = files.find(({ path, text }) => isMendsPath(path) && !areMendsSound(text));
  if (damaged) throw new JobError({ code: "damaged-mends", file: damaged.path });
  return { files, pictures: own.filter(({ path }) => isPicturePath(path)) };
}

/** What a zip holds below `folder`, which has its closing slash. */
export function unzipFolder(zip: Uint8Array, folder: string): Omit<GameSource, "id"> {
  return below(folder, filesOf(zip));
}

/** Finds the one game in a zip, at any depth. Its id is the name of its folder or, without one, of the zip. */
export function unzipGame(name: string, zip: Uint8Array): GameSource {
  const files = filesOf(zip);
  const folders = files.flatMap(({ path }) => {
    const cut = path.lastIndexOf("/") + 1;
    return isGameYaml(path.slice(cut)) ? [path.slice(0, cut)] : [];
  });
  const [folder] = folders;
  if (folder === undefined) throw new JobError({ code: "zip-without-game" });
  if (new Set(folders).size > 1) throw new JobError({ code: "zip-with-games" });
  return { id: folder.split("/").at(-2) || name.replace(/\.zip$/i, ""), ...below(folder, files) };
}
