import { basename, resolve } from "node:path";
import { loadLemmatiser } from "#cli/dictionary/load-lemmatiser.ts";
import { type AssembledPack, assemblePacks } from "#core/compiler/assemble-packs.ts";
import { type CompiledGame, compileGame } from "#core/compiler/compile-game.ts";
import type { CompiledPicture } from "#core/model/picture.ts";
import type { GameSource, Problem } from "#core/model/source.ts";
import { findGames, readGame } from "./read-game.ts";

export interface CompiledContent {
  problems: Problem[];
  games: { id: string; source: GameSource; packs: AssembledPack[]; pictures: CompiledPicture[] }[];
}

type OnProgress = (message: string) => void;

/** `dir` is a folder of games or one game's folder. The packs hold whatever the problems left. */
export async function compileContent(dir: string, onProgress?: OnProgress): Promise<CompiledContent> {
  const compiled = await compileGames(dir, onProgress);
  const lemmatiser = await loadLemmatiser();
  const games = compiled.map(({ id, source, languages, pictures }) => {
    onProgress?.(`Indexing ${id}`);
    return { id, source, packs: assemblePacks(languages, lemmatiser), pictures };
  });
  return { problems: compiled.flatMap(({ problems }) => problems), games };
}

/** The games' text, without the search indexes that take most of a build's time. */
export async function compileGames(
  dir: string,
  onProgress?: OnProgress,
): Promise<(CompiledGame & { id: string; source: GameSource })[]> {
  const games = [];
  for (const folder of await findGames(dir)) {
    onProgress?.(`Compiling ${basename(resolve(folder))}`);
    const source = await readGame(folder);
    games.push({ id: source.id, source, ...compileGame(source) });
  }
  return games;
}
