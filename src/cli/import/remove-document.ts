import { renameSync } from "node:fs";
import { readdir, rename, rm, rmdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { counted, formatProblems } from "#cli/content/problems.ts";
import { readGame } from "#cli/content/read-game.ts";
import { withScratchFolder } from "#cli/scratch-folder.ts";
import { printResult } from "#cli/terminal.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { isGameYaml } from "#core/compiler/game-files.ts";
import { folderOfDocument, isFirstDocumentsPath, removeDocument } from "#core/importer/shelf.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { GameSource, PictureFile, Problem, SourceFile } from "#core/model/source.ts";
import { type FolderDocument, openGameFolder } from "./game-folder.ts";
import { eventsInFolder, type FolderEvent } from "./import-event.ts";
import { importedFileHash, RECORD_FILE } from "./record.ts";
import { REPORT_FILE } from "./report.ts";
import { reportOnGame } from "./report-entries.ts";

async function removeIfEmpty(folder: string): Promise<void> {
  if ((await readdir(folder)).length === 0) await rmdir(folder);
}

/** Only the event's own file goes, and with it the folders that it leaves empty. */
async function removeEvent(out: string, { document, path, event }: FolderEvent): Promise<void> {
  await rm(join(out, path));
  for (const folder of [dirname(path), dirname(dirname(path))]) await removeIfEmpty(join(out, folder));
  printResult(`Removed the event pack "${event?.name ?? document}" from ${out}.`);
}

function listOfRemovable(out: string, documents: FolderDocument[], events: FolderEvent[]): string {
  const lines = [
    ...(documents.length > 1 ? documents : []).map(
      ({ id, title, kind, date }) => `${id}: ${title}, ${kind}, ${date ?? "no date"}`,
    ),
    ...events.map(
      ({ document, event }) => `${document}: ${event?.name ?? "?"}, rulings, version ${event?.version ?? "?"}`,
    ),
  ];
  return lines.length > 0
    ? `Name one of the documents of ${out}:\n  ${lines.join("\n  ")}`
    : `${out} has only one document, which can be replaced, but not removed.`;
}

/** The files of `before` that `after` lacks or has rewritten. */
function affectedFiles(before: GameSource, after: GameSource): (SourceFile | PictureFile)[] {
  const kept = new Set([...after.files, ...(after.pictures ?? [])]);
  return [...before.files, ...(before.pictures ?? [])].filter((file) => !kept.has(file));
}

function refuseIfEdited(out: string, { id, record }: FolderDocument, files: (SourceFile | PictureFile)[]): void {
  const folder = folderOfDocument(id);
  const written = new Map(record?.files.map(({ path, hash }) => [path, hash]));
  const own = files
    .map((file) => ({ path: file.path.slice(folder.length), content: "text" in file ? file.text : file.bytes }))
    .filter(({ path, content }) => importedFileHash(content) !== written.get(path))
    .map(({ path }) => (isGameYaml(path) ? `${path} (only what it says of this document)` : path));
  if (own.length === 0) return;
  throw new Error(
    `${join(out, folder)} has ${counted(own.length, "file")} that you wrote or edited. Nothing was changed; --force removes them too:\n  ${own.join("\n  ")}`,
  );
}

/** Problems that the folder has already do not count, so that a faulty document can be removed. */
function refuseIfBroken(out: string, { title }: FolderDocument, before: GameSource, after: GameSource): void {
  const keyOf = ({ file, code, message }: Problem): string => JSON.stringify([file, code, message]);
  const known = new Set(compileGame(before).problems.map(keyOf));
  const caused = compileGame(after).problems.filter((problem) => !known.has(keyOf(problem)));
  if (caused.length === 0) return;
  throw new Error(
    `Without "${title}" the game would have ${counted(caused.length, "problem")}. Nothing was changed.\n${formatProblems(caused, out)}`,
  );
}

/** If one rename fails, those before it are taken back. */
function renameAll(moves: { from: string; to: string }[]): void {
  const done: typeof moves = [];
  try {
    for (const move of moves) {
      renameSync(move.from, move.to);
      done.unshift(move);
    }
  } catch (error) {
    for (const { from, to } of done) renameSync(to, from);
    throw error;
  }
}

/**
 * The first document has no folder that one rename could take away. game.yaml is replaced last, so after a crash it still
 * names the document, and the same command finishes the removal.
 */
async function removeFirstDocument(out: string, before: GameSource, after: GameSource): Promise<void> {
  const entries = (await readdir(out)).filter((name) => isFirstDocumentsPath(name) || isFirstDocumentsPath(`${name}/`));
  const pictures = affectedFiles(before, after).flatMap((file) => ("bytes" in file ? file.path : []));
  const gameFile = after.files.find(({ path }) => isGameYaml(path)) as SourceFile;
  await withScratchFolder(out, async (scratch) => {
    const staged = join(scratch, gameFile.path);
    await writeFile(staged, gameFile.text);
    renameAll([
      ...[...entries, ...pictures].map((path, place) => ({ from: join(out, path), to: join(scratch, String(place)) })),
      { from: staged, to: join(out, gameFile.path) },
    ]);
  });
  for (const name of [RECORD_FILE, REPORT_FILE]) await rm(join(out, name), { force: true });
  for (const folder of [...new Set(pictures.map(dirname))].sort().reverse()) await removeIfEmpty(join(out, folder));
}

async function removeAddedDocument(out: string, id: string): Promise<void> {
  // One rename takes the whole document away, so an interruption cannot leave half of it.
  await withScratchFolder(out, (scratch) => rename(join(out, folderOfDocument(id)), join(scratch, "document")));
  await removeIfEmpty(join(out, "documents"));
}

/** Takes a document out of a game's folder. Files that no import could make again go only by force. */
export async function removeDocumentFolder(out: string, id: string | undefined, force: boolean): Promise<void> {
  const { documents } = await openGameFolder(out, force);
  if (documents.length === 0) throw new Error(`There is no game in ${out}.`);
  const before = await readGame(out);
  const document = documents.find((each) => each.id === id);
  if (!document) {
    const events = eventsInFolder(before);
    const named = events.find((each) => each.document === id);
    if (named) return removeEvent(out, named);
    throw new Error(listOfRemovable(out, documents, events));
  }
  const after = removeDocument(before, document.id);
  refuseIfBroken(out, document, before, after);
  if (!force) refuseIfEdited(out, document, affectedFiles(before, after));
  if (document.id === FIRST_DOCUMENT) await removeFirstDocument(out, before, after);
  else await removeAddedDocument(out, document.id);
  printResult(`Removed "${document.title}" and its ${counted(document.rules.length, "rule")} from ${out}.`);
  await reportOnGame(out, "The document is removed");
}
