import { basename, resolve } from "node:path";
import { counted, formatProblems } from "#cli/content/problems.ts";
import { findGames, readGame } from "#cli/content/read-game.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { type Comparison, compareEditions } from "#core/diff/compare-editions.ts";
import type { Rule } from "#core/model/rule.ts";

export interface GameComparison extends Comparison {
  /** The game's folder name in each edition that has it. */
  before?: string;
  after?: string;
}

const idOf = (folder: string): string => basename(resolve(folder));

/** Two games' own folders are compared whatever they are called. Among several games, folder names pair them. */
async function pairFolders(oldDir: string, newDir: string): Promise<(string | undefined)[][]> {
  const [olds, news] = [await findGames(oldDir), await findGames(newDir)];
  if (olds.length === 1 && news.length === 1) return [[olds[0], news[0]]];
  const named = (folders: string[], id: string): string | undefined => folders.find((folder) => idOf(folder) === id);
  const lone = [oldDir, newDir].find((dir) => olds[0] === dir || news[0] === dir);
  const ids = lone === undefined ? new Set([...olds, ...news].map(idOf).sort()) : [idOf(lone)];
  const pairs = [...ids].map((id) => [named(olds, id), named(news, id)]);
  if (lone !== undefined && pairs[0]?.includes(undefined)) {
    throw new Error(`The other folder holds several games and none is called ${idOf(lone)}: name one game's folder.`);
  }
  return pairs;
}

/** Compares each game in its own language. Problems in the content are warnings, unless they leave no rule. */
export async function compareFolders(
  oldDir: string,
  newDir: string,
): Promise<{ games: GameComparison[]; warnings: string[] }> {
  const warnings: string[] = [];
  const rulesIn = async (folder?: string): Promise<Rule[]> => {
    if (folder === undefined) return [];
    // An edition's folder may be called "v1.2" or "Old", which no published game may.
    const { problems, languages } = compileGame({ ...(await readGame(folder)), id: "game" });
    const found = problems.map((problem) => ({ ...problem, file: problem.file.replace("game", () => idOf(folder)) }));
    const rules = languages.find(({ text }) => text.language === text.game.language)?.text.rules ?? [];
    if (rules.length === 0) throw new Error(`No rule could be read in ${folder}; "rozjemca check" says why.`);
    if (found.length > 0) {
      warnings.push(formatProblems(found, folder), `${counted(found.length, "problem")} may distort the comparison.`);
    }
    return rules;
  };

  const games: GameComparison[] = [];
  for (const [before, after] of await pairFolders(oldDir, newDir)) {
    const comparison = compareEditions(await rulesIn(before), await rulesIn(after));
    games.push({ ...comparison, before: before && idOf(before), after: after && idOf(after) });
  }
  return { games, warnings };
}
