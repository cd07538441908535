import { openAsBlob } from "node:fs";
import { mkdir, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { counted, formatProblems } from "#cli/content/problems.ts";
import { readGame } from "#cli/content/read-game.ts";
import { withScratchFolder } from "#cli/scratch-folder.ts";
import { printMessage, printResult } from "#cli/terminal.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { EVENT_YAML, eventYaml, readEventYaml } from "#core/compiler/events.ts";
import { sortFiles } from "#core/compiler/game-files.ts";
import { createProblemLog } from "#core/compiler/problem-log.ts";
import { eventChanges, eventStanding } from "#core/events/compare-events.ts";
import { EventError, type EventFailure, readEventFile } from "#core/events/format.ts";
import { idGiver } from "#core/importer/ids.ts";
import { folderOfDocument } from "#core/importer/shelf.ts";
import { gameRefOf } from "#core/model/addresses.ts";
import { EVENT_LIMITS, type EventPack, eventForGame } from "#core/model/event.ts";
import { FIRST_DOCUMENT } from "#core/model/game.ts";
import type { GameSource } from "#core/model/source.ts";
import { addedDocumentOf } from "#core/records/extension.ts";
import { kindOfFile } from "#core/records/file-kind.ts";
import { openDestination } from "./save-game.ts";

const FAILURES: Record<EventFailure["code"], string> = {
  empty: "it is empty",
  foreign: "it is no event pack",
  encoding: "it is not UTF-8 text",
  cut: "it is cut off or damaged",
  damaged: "it is damaged, as its content does not have its checksum",
  newer: "it comes from a newer Rozjemca",
  "too-large": `it is larger than ${EVENT_LIMITS.bytes / 1e6} MB`,
  "bad-field": "it is damaged in the field",
};

export async function isEventFile(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  return found?.isFile() === true && (await kindOfFile(await openAsBlob(path))) === "event";
}

async function readEvent(path: string): Promise<EventPack> {
  try {
    return await readEventFile(await openAsBlob(path));
  } catch (error) {
    if (!(error instanceof EventError)) throw error;
    const { failure } = error;
    const field = "field" in failure ? ` ${failure.field}` : "";
    throw new Error(`${path} cannot be read: ${FAILURES[failure.code]}${field}. Nothing was changed.`);
  }
}

/** An event pack in a game's folder. One whose file cannot be read has no `event`. */
export interface FolderEvent {
  /** The name of its folder in `documents`. */
  document: string;
  path: string;
  event?: EventPack;
}

export function eventsInFolder(source: GameSource): FolderEvent[] {
  const { events } = sortFiles(source.files, createProblemLog(source.id));
  return [...events].map(([document, file]) => ({ document, path: file.path, event: readEventYaml(file).value }));
}

/** Writes an event pack into a game's folder, in place of its older version. */
export async function importEvent(file: string, out: string, force: boolean): Promise<void> {
  const read = await readEvent(file);
  const { dir, holdsGame } = await openDestination(out, force);
  const { id } = gameRefOf(read.game);
  const source = holdsGame ? await readGame(dir) : undefined;
  if (source?.id !== id) {
    throw new Error(
      `${file} is an event pack for "${read.gameTitle}", so --out must be that game's folder, named "${id}". Nothing was changed.`,
    );
  }
  const event = eventForGame(read, id);
  const label = `version ${event.version} of "${event.name}"`;
  const held = eventsInFolder(source).find((each) => each.event?.id === event.id);
  const earlier = held?.event && eventForGame(held.event, id);
  const standing = eventStanding(event, earlier);
  if (standing === "same") return printResult(`${out} already has ${label}.`);
  if ((standing === "older" || standing === "rival") && !force) {
    const holding = standing === "older" ? `the newer version ${earlier?.version}` : "that version with other content";
    throw new Error(`${file} is ${label}, and ${out} has ${holding}. Nothing was changed; --force replaces it.`);
  }

  const taken = source.files.flatMap((each) => addedDocumentOf(each) ?? []);
  const path = held?.path ?? folderOfDocument(idGiver([FIRST_DOCUMENT, ...taken], "event")(event.name)) + EVENT_YAML;
  const text = eventYaml(event);
  const files = [...source.files.filter((each) => each.path !== path), { path, text }];
  const problems = compileGame({ ...source, files }).problems.filter((problem) => problem.file === `${id}/${path}`);
  if (problems.length > 0) {
    printMessage(formatProblems(problems, out));
    throw new Error(
      `${file} does not fit the game in ${out}: ${counted(problems.length, "problem")}. Nothing was changed.`,
    );
  }
  await withScratchFolder(dir, async (scratch) => {
    await writeFile(join(scratch, EVENT_YAML), text);
    await mkdir(dirname(join(dir, path)), { recursive: true });
    await rename(join(scratch, EVENT_YAML), join(dir, path));
  });

  const { rulings, readings, values, sheets } = event;
  const counts = Object.entries({ ruling: rulings, reading: readings, value: values, sheet: sheets });
  const holds = counts.map(([noun, list]) => counted(list.length, noun)).join(", ");
  printResult(`Imported ${label} by ${event.author} into ${join(out, path)}: ${holds}.`);
  if (earlier)
    printResult(
      `It replaces version ${earlier.version}, with ${counted(eventChanges(earlier, event).length, "change")}.`,
    );
}
