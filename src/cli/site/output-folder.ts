import { existsSync } from "node:fs";
import { mkdir, readdir, rename } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { withScratchFolder } from "#cli/scratch-folder.ts";
import { SHELL_FILE } from "#site/boot.ts";

/** People keep folders of this name too, so it counts as a site's only while all its files are named by their hashes. */
const PICTURES = "pictures";
const SITE_PICTURE = /^(?:[\da-f]{12}\.[a-z]+|\.DS_Store)$/;

/** A host's own files, which a new build leaves where they are. */
const KEPT = [".git", "CNAME"];

async function entriesOf(folder: string): Promise<string[]> {
  return existsSync(folder) ? (await readdir(folder)).filter((name) => !KEPT.includes(name)) : [];
}

/** A build replaces what an earlier build wrote, and nothing else. */
async function assertReplaceable(out: string, siteEntries: string[]): Promise<void> {
  const entries = await entriesOf(out);
  const isSite = entries.includes(SHELL_FILE);
  // An earlier site may have had pictures although this one has none.
  const known = [...siteEntries, PICTURES, ".DS_Store"];
  const pictures = isSite && entries.includes(PICTURES) ? await readdir(join(out, PICTURES)) : [];
  const [foreign] = [
    ...entries.filter((name) => !isSite || !known.includes(name)),
    ...pictures.filter((name) => !SITE_PICTURE.test(name)).map((name) => `${PICTURES}/${name}`),
  ];
  if (foreign)
    throw new Error(`${out} holds ${foreign}, which is not part of a Rozjemca site. Choose an empty or new folder.`);
}

/** Lets `fill` write into a folder beside `out`, and moves its files into place only when all of it has worked. */
export async function replaceFolder(out: string, fill: (folder: string) => Promise<void>): Promise<void> {
  const target = resolve(out);
  await withScratchFolder(dirname(target), async (scratch) => {
    const [fresh, retired] = [join(scratch, "new"), join(scratch, "old")];
    for (const folder of [fresh, retired]) await mkdir(folder);
    await fill(fresh);
    const names = await readdir(fresh);
    await assertReplaceable(out, names);
    await mkdir(target, { recursive: true });
    // The shell marks the folder as a site. It comes first and is never absent, so that a build which is interrupted
    // here leaves a folder that the next one still accepts.
    await rename(join(fresh, SHELL_FILE), join(target, SHELL_FILE));
    for (const name of await entriesOf(target)) {
      if (name !== SHELL_FILE) await rename(join(target, name), join(retired, name));
    }
    for (const name of await readdir(fresh)) await rename(join(fresh, name), join(target, name));
  });
}
