import { mkdtempSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { basename, join } from "node:path";

/** The prefix is followed by the id of the process that made the folder, and by the six characters that `mkdtemp` adds. */
const PREFIX = ".rozjemca-unfinished-";
const SCRATCH_NAME = /^\.rozjemca-unfinished-(\d+)-\w{6}$/;

/** In a container every run may get the same process id, so this process knows its own folders by name. */
const ownFolders = new Set<string>();

function isRunning(processId: number): boolean {
  try {
    // The signal 0 only asks whether the process exists.
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

function isAbandoned(name: string): boolean {
  const owner = Number(SCRATCH_NAME.exec(name)?.[1]);
  if (!owner) return false;
  return owner === process.pid ? !ownFolders.has(name) : !isRunning(owner);
}

/** Removes the scratch folders that interrupted runs left in `parent`, as far as this user is allowed to. */
export async function removeAbandonedFolders(parent: string): Promise<void> {
  const names = await readdir(parent).catch(() => []);
  for (const name of names.filter(isAbandoned)) {
    await rm(join(parent, name), { recursive: true, force: true }).catch(() => undefined);
  }
}

/** Makes a hidden folder in `parent`. If Ctrl-C or a crash leaves it behind, the next run that works there removes it. */
export async function makeScratchFolder(parent: string): Promise<string> {
  await mkdir(parent, { recursive: true });
  await removeAbandonedFolders(parent);
  const folder = mkdtempSync(join(parent, `${PREFIX}${process.pid}-`));
  ownFolders.add(basename(folder));
  return folder;
}

/** Lends `work` a scratch folder in `parent`, and removes it afterwards. */
export async function withScratchFolder<Result>(
  parent: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await makeScratchFolder(parent);
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
