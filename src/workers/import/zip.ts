import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import { isContentPath, isGameYaml } from "#core/compiler/game-files.ts";
import type { GameSource, SourceFile } from "#core/model/source.ts";
import { JobError } from "#workers/messages.ts";

export const ZIP_LIMITS = { files: 20_000, bytes: 50 * 1024 * 1024 } as const;

/** The game's folder, as `rozjemca build` takes it once unzipped. */
export function zipGame({ id, files }: GameSource): Uint8Array<ArrayBuffer> {
  const content = files.filter(({ path }) => isContentPath(path));
  return zipSync(Object.fromEntries(content.map(({ path, text }) => [`${id}/${path}`, strToU8(text)])));
}

/** Some zip programs on Windows write backslashes, and some on Unix a leading dot. */
function pathOf(name: string): string {
  return name.replaceAll("\\", "/").replace(/^\.\//, "");
}

/** No file is unpacked beyond the size that the archive declares for it, so the limits hold for memory too. */
function contentFiles(zip: Uint8Array): SourceFile[] {
  const total = { files: 0, bytes: 0 };
  const filter = ({ name, size, originalSize }: UnzipFileInfo): boolean => {
    if (!isContentPath(pathOf(name))) return false;
    total.files++;
    total.bytes += Math.max(size, originalSize);
    if (total.files <= ZIP_LIMITS.files && total.bytes <= ZIP_LIMITS.bytes) return true;
    throw new JobError({ code: "zip-too-large", files: ZIP_LIMITS.files, limit: ZIP_LIMITS.bytes });
  };
  try {
    const decoder = new TextDecoder();
    return Object.entries(unzipSync(zip, { filter })).map(([name, bytes]) => ({
      path: pathOf(name),
      text: decoder.decode(bytes),
    }));
  } catch (error) {
    throw error instanceof JobError ? error : new JobError({ code: "damaged-zip" });
  }
}

/** Finds the one game in a zip, at any depth. Its id is the name of its folder or, without one, of the zip. */
export function unzipGame(name: string, zip: Uint8Array): GameSource {
  const files = contentFiles(zip);
  const folders = files.flatMap(({ path }) => {
    const cut = path.lastIndexOf("/") + 1;
    return isGameYaml(path.slice(cut)) ? [path.slice(0, cut)] : [];
  });
  const [folder] = folders;
  if (folder === undefined) throw new JobError({ code: "zip-without-game" });
  if (new Set(folders).size > 1) throw new JobError({ code: "zip-with-games" });
  return {
    id: folder.split("/").at(-2) || name.replace(/\.zip$/i, ""),
    files: files
      .filter(({ path }) => path.startsWith(folder))
      .map(({ path, text }) => ({ path: path.slice(folder.length), text })),
  };
}
