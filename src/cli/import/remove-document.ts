import { readdir, rename, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { counted } from "#cli/content/problems.ts";
import { readGame } from "#cli/content/read-game.ts";
import { withScratchFolder } from "#cli/scratch-folder.ts";
import { printResult } from "#cli/terminal.ts";
import { folderOfDocument } from "#core/importer/shelf.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import { openGameFolder } from "./game-folder.ts";
import { eventsInFolder, type FolderEvent } from "./import-event.ts";
import { importedFileHash } from "./record.ts";
import { reportOnGame } from "./report-entries.ts";

/** Only the event's own file goes, and with it the folders that it leaves empty. */
async function removeEvent(out: string, { document, path, event }: FolderEvent): Promise<void> {
  await rm(join(out, path));
  for (const folder of [dirname(path), dirname(dirname(path))])
    if ((await readdir(join(out, folder))).length === 0) await rmdir(join(out, folder));
  printResult(`Removed the event pack "${event?.name ?? document}" from ${out}.`);
}

/** Takes an added document out of a game's folder. Files that no import could make again go only by force. */
export async function removeDocumentFolder(out: string, id: string | undefined, force: boolean): Promise<void> {
  const { documents } = await openGameFolder(out, force);
  if (documents.length === 0) throw new Error(`There is no game in ${out}.`);
  if (id === FIRST_DOCUMENT) throw new Error("A game's first document can be replaced by an import, but not removed.");
  const document = documents.find((each) => each.id === id);
  if (!document) {
    const events = eventsInFolder(await readGame(out));
    const named = events.find((each) => each.document === id);
    if (named) return removeEvent(out, named);
    const added = [
      ...documents.slice(1).map((each) => `${each.id}: ${each.title}, ${each.kind}, ${each.date ?? "no date"}`),
      ...events.map(
        ({ document, event }) => `${document}: ${event?.name ?? "?"}, rulings, version ${event?.version ?? "?"}`,
      ),
    ];
    throw new Error(
      added.length > 0
        ? `Name one of the documents of ${out}:\n  ${added.join("\n  ")}`
        : `${out} has no added documents.`,
    );
  }
  const folder = join(out, folderOfDocument(document.id));
  const written = new Map(document.record?.files.map(({ path, hash }) => [path, hash]));
  const { files, pictures = [] } = await readGame(folder);
  const own = [...files, ...pictures]
    .filter((file) => importedFileHash("text" in file ? file.text : file.bytes) !== written.get(file.path))
    .map(({ path }) => path);
  if (own.length > 0 && !force) {
    throw new Error(
      `${folder} has ${counted(own.length, "file")} that you wrote or edited. Nothing was changed; --force removes them too:\n  ${own.join("\n  ")}`,
    );
  }
  // One rename takes the whole document away, so an interruption cannot leave half of it.
  await withScratchFolder(out, (scratch) => rename(folder, join(scratch, "document")));
  if ((await readdir(join(out, "documents"))).length === 0) await rmdir(join(out, "documents"));
  printResult(`Removed "${document.title}" and its ${counted(document.rules.length, "rule")} from ${out}.`);
  await reportOnGame(out, "The document is removed");
}
