import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { findGames } from "#cli/content/read-game.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";

export async function inTemporaryFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), "rozjemca-bench-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Fills `folder` with the bundled games, several times over. The first copy keeps its ids. */
export async function copyBundledGames(folder: string, times: number): Promise<void> {
  for (const game of (await findGames(BUNDLED_CONTENT)).map((path) => basename(path))) {
    for (let copy = 0; copy < times; copy++) {
      await cp(join(BUNDLED_CONTENT, game), join(folder, copy === 0 ? game : `${game}-${copy}`), { recursive: true });
    }
  }
}
