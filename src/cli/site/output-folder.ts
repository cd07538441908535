import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { SHELL_FILE } from "#site/boot.ts";

/** A host's own files, which a new build leaves where they are. */
const KEPT = [".git", "CNAME"];

async function entriesOf(folder: string): Promise<string[]> {
  return existsSync(folder) ? (await readdir(folder)).filter((name) => !KEPT.includes(name)) : [];
}

/** A build replaces what an earlier build wrote, and nothing else. */
async function assertReplaceable(out: string, siteEntries: string[]): Promise<void> {
  const entries = await entriesOf(out);
  const isSite = entries.includes(SHELL_FILE);
  const foreign = entries.find((name) => !isSite || !(siteEntries.includes(name) || name === ".DS_Store"));
  if (foreign)
    throw new Error(`${out} holds ${foreign}, which is not part of a Rozjemca site. Choose an empty or new folder.`);
}

/** Lets `fill` write into a folder beside `out`, and moves its files into place only when all of it has worked. */
export async function replaceFolder(out: string, fill: (folder: string) => Promise<void>): Promise<void> {
  const target = resolve(out);
  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
  try {
    await fill(staging);
    const names = await readdir(staging);
    await assertReplaceable(out, names);
    await mkdir(target, { recursive: true });
    for (const name of await entriesOf(target)) await rm(join(target, name), { recursive: true });
    for (const name of names) await rename(join(staging, name), join(target, name));
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
