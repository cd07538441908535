import { createReadStream, type Stats } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import { buffer, text } from "node:stream/consumers";
import { isContentPath, isGameYaml, isPicturePath } from "#core/compiler/game-files.ts";
import { MAX_YAML_LENGTH } from "#core/compiler/limits.ts";
import { isLanguage } from "#core/model/language.ts";
import { MAX_PICTURE_BYTES, MAX_PICTURES, MAX_PICTURES_BYTES } from "#core/model/picture.ts";
import type { GameSource, PictureFile, SourceFile } from "#core/model/source.ts";

/** More than the longest allowed file can take in UTF-8: the compiler refuses such a file without our reading the rest. */
const MAX_BYTES = 4 * MAX_YAML_LENGTH;

/** Also ends the walk where a link leads back to a folder above it. */
const MAX_FOLDER_DEPTH = 8;

export async function readGame(dir: string): Promise<GameSource> {
  const files: SourceFile[] = [];
  const pictures: PictureFile[] = [];
  let pictureBytes = 0;
  const readPicture = async (path: string): Promise<void> => {
    // The compiler refuses what is past a limit, so no more is read than it takes to see that.
    if (pictures.length > MAX_PICTURES || pictureBytes > MAX_PICTURES_BYTES) return;
    const bytes = await buffer(createReadStream(join(dir, path), { end: MAX_PICTURE_BYTES }));
    pictureBytes += bytes.length;
    pictures.push({ path, bytes });
  };
  const readFolder = async (segments: string[]): Promise<void> => {
    if (segments.length > MAX_FOLDER_DEPTH) {
      throw new Error(`${join(dir, ...segments)} lies more than ${MAX_FOLDER_DEPTH} folders deep in its game.`);
    }
    const entries = await listFolder(join(dir, ...segments));
    for (const path of entries.files.map((name) => [...segments, name].join("/"))) {
      if (isContentPath(path))
        files.push({ path, text: await text(createReadStream(join(dir, path), { end: MAX_BYTES })) });
      else if (isPicturePath(path)) await readPicture(path);
    }
    for (const name of entries.folders) await readFolder([...segments, name]);
  };
  await readFolder([]);
  return { id: basename(resolve(dir)), files, pictures };
}

/** The folders of the games in `dir`, or `dir` itself when it is one game's folder. */
export async function findGames(dir: string): Promise<string[]> {
  if (await isGame(dir)) return [dir];
  const games: string[] = [];
  for (const name of (await listFolder(dir)).folders) if (await isGame(join(dir, name))) games.push(join(dir, name));
  if (games.length === 0) throw new Error(`There is no game in ${dir}: a game is a folder with a game.yaml.`);
  return games;
}

/** A folder of rules that lacks its game.yaml is a game too, so that the lack is reported. */
async function isGame(dir: string): Promise<boolean> {
  const { files, folders } = await listFolder(dir);
  return files.some(isGameYaml) || folders.some((name) => isLanguage(name.toLowerCase()));
}

async function listFolder(dir: string): Promise<{ files: string[]; folders: string[] }> {
  const entries = await readdir(dir, { withFileTypes: true }).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") throw new Error(`There is no folder ${dir}.`);
    throw error.code === "ENOTDIR" ? new Error(`${dir} is a file, and a folder is needed.`) : error;
  });
  const files: string[] = [];
  const folders: string[] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith(".") && name !== "node_modules")) {
    const target = entry.isSymbolicLink() ? await followLink(join(dir, entry.name)) : entry;
    if (target.isDirectory()) folders.push(entry.name);
    else if (target.isFile()) files.push(entry.name);
  }
  return { files: files.sort(), folders: folders.sort() };
}

function followLink(path: string): Promise<Stats> {
  return stat(path).catch(() => {
    throw new Error(`${path} is a link that leads nowhere.`);
  });
}
