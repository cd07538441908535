import { mkdir, readdir, readFile, realpath, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { removeAbandonedFolders, withScratchFolder } from "#cli/scratch-folder.ts";
import { documentFiles, folderOfDocument } from "#core/importer/shelf.ts";
import { ID_PATTERN, RESERVED_GAME_IDS } from "#core/model/addresses.ts";
import type { Draft } from "#core/model/draft.ts";
import { slugOf } from "#core/text/fold.ts";
import { type ImportRecord, importedFileHash, parseRecord, RECORD_FILE, recordText } from "./record.ts";
import { REPORT_FILE, reportFile } from "./report.ts";

export interface Destination {
  dir: string;
  force: boolean;
  holdsGame: boolean;
  record?: ImportRecord;
}

/** A text file, or a picture. */
type Content = string | Uint8Array;

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code === "ENOENT") return undefined;
  throw error.code === "ENOTDIR"
    ? new Error(`${error.path} is a file, or lies in one, and a folder is needed.`)
    : error;
}

const textIn = (dir: string, path: string): Promise<string | undefined> =>
  readFile(join(dir, path), "utf8").catch(unlessMissing);

const contentIn = (dir: string, path: string): Promise<Content | undefined> =>
  path.startsWith("pictures/") ? readFile(join(dir, path)).catch(unlessMissing) : textIn(dir, path);

/** Refuses a folder that cannot take the game, before any time goes into the document. */
export async function openDestination(out: string, force: boolean): Promise<Destination> {
  const dir = resolve(out);
  const id = basename(dir);
  if (!ID_PATTERN.test(id)) {
    throw new Error(
      `The folder's name is the game's id: use lower-case letters, digits and hyphens, as in "${slugOf(id) || "my-game"}".`,
    );
  }
  if (RESERVED_GAME_IDS.includes(id))
    throw new Error(`The game id "${id}" is taken by a page of the app. Name the folder otherwise.`);
  const entries = (await readdir(dir).catch(unlessMissing)) ?? [];
  const holdsGame = entries.some((name) => /^(?:game\.ya?ml|pl|en)$/i.test(name));
  return {
    dir: entries.length > 0 ? await realpath(dir) : dir,
    force,
    holdsGame,
    record: await readImportRecord(out, force),
  };
}

/** The record of the import that wrote a game's first document, or one of its others. */
export async function readImportRecord(dir: string, force: boolean): Promise<ImportRecord | undefined> {
  const text = await textIn(dir, RECORD_FILE);
  const record = text === undefined ? undefined : parseRecord(text);
  if (!record && !force && text !== undefined) {
    throw new Error(
      `${join(dir, RECORD_FILE)} is damaged or from a newer version. Add --force to import over the folder.`,
    );
  }
  return record;
}

interface Changes {
  writes: Map<string, Content>;
  removals: string[];
  /** The record's text while the files are being changed, and once they all are. */
  record: { pending: string; final: string };
}

/**
 * Writes all files aside and then moves them in, so that a full disk leaves the folder as it was. The record announces
 * the changes first, so that the run after an interrupted one does not take them for the owner's edits.
 */
async function commit(dir: string, { writes, removals, record }: Changes): Promise<void> {
  const isNew = (await readdir(dir).catch(unlessMissing)) === undefined;
  // The run that made the folder kept its scratch folder beside it.
  if (!isNew) await removeAbandonedFolders(dirname(dir));
  await withScratchFolder(isNew ? dirname(dir) : dir, async (scratch) => {
    const staged = join(scratch, "game");
    for (const folder of new Set([...writes.keys()].map(dirname)))
      await mkdir(join(staged, folder), { recursive: true });
    for (const [path, content] of writes) await writeFile(join(staged, path), content);
    await writeFile(join(staged, RECORD_FILE), record.final);
    if (isNew) return rename(staged, dir);

    await writeFile(join(scratch, RECORD_FILE), record.pending);
    await rename(join(scratch, RECORD_FILE), join(dir, RECORD_FILE));
    for (const path of writes.keys()) {
      await mkdir(dirname(join(dir, path)), { recursive: true });
      await rename(join(staged, path), join(dir, path));
    }
    for (const path of removals) await rm(join(dir, path), { force: true });
    await rename(join(staged, RECORD_FILE), join(dir, RECORD_FILE));
  });
}

/** The hash of each file as an import last wrote it, counting what an interrupted one got done. */
async function writtenHashes(dir: string, record?: ImportRecord): Promise<Map<string, string>> {
  const written = new Map(record?.files.map(({ path, hash }) => [path, hash]));
  for (const { path, hash } of record?.pending ?? []) {
    const present = await contentIn(dir, path);
    if (present === undefined && hash === undefined) written.delete(path);
    else if (present !== undefined && importedFileHash(present) === hash) written.set(path, hash);
  }
  return written;
}

/** Saves a draft as the document `id` of a game. Gives the paths that were left as their owner made them, and those of rules that are gone. */
export async function saveDocument(
  id: string,
  draft: Draft,
  document: ImportRecord["document"],
  { dir: game, force, record }: Destination,
): Promise<{ edited: string[]; removed: string[] }> {
  const dir = resolve(game, folderOfDocument(id));
  const before = await writtenHashes(dir, record);
  const written = new Map(before);
  const { files, pictures } = documentFiles(id, draft);
  const fresh = new Map<string, Content>(pictures.map(({ path, bytes }) => [path, bytes]));
  for (const { path, text } of files) fresh.set(path, text);
  const writes = new Map<string, Content>();
  const removals: string[] = [];
  const edited: string[] = [];
  for (const path of new Set([...fresh.keys(), ...written.keys()])) {
    const [present, content] = [await contentIn(dir, path), fresh.get(path)];
    const hash = present === undefined ? undefined : importedFileHash(present);
    const isCurrent = hash === (content === undefined ? undefined : importedFileHash(content));
    if (!isCurrent && !force && hash !== written.get(path)) edited.push(path);
    else if (content === undefined) {
      removals.push(path);
      written.delete(path);
    } else {
      if (!isCurrent) writes.set(path, content);
      written.set(path, importedFileHash(content));
    }
  }
  const pending = [...writes.keys(), ...removals].map((path) => ({ path, hash: written.get(path) }));
  writes.set(REPORT_FILE, reportFile(draft).text);
  await commit(dir, {
    writes,
    removals,
    record: { pending: recordText(draft, document, before, pending), final: recordText(draft, document, written) },
  });
  return {
    edited,
    removed: removals.filter((path) => path.endsWith(".md") && !fresh.has(`${draft.language}/${basename(path)}`)),
  };
}
