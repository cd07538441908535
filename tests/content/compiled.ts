import { readdirSync } from "node:fs";
import { readGame } from "#cli/content/read-game.ts";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { compileGame } from "#core/compiler/compile-game.ts";

export const BUNDLED_IDS = readdirSync(BUNDLED_CONTENT).filter((name) => !name.includes("."));

const games = new Map();

/** Compiles a bundled game once for all test files. Each gets a copy, so that none can change what another reads. */
export async function compiledGame(id: string) {
  if (!games.has(id)) {
    const source = await readGame(`${BUNDLED_CONTENT}/${id}`);
    games.set(id, { source, ...compileGame(source) });
  }
  return structuredClone(games.get(id));
}

/** The game in Polish and in English. */
export const textsOf = async (id: string) => (await compiledGame(id)).languages.map(({ text }) => text);
