import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_ROOT } from "#cli/paths.ts";

export const BUNDLED_QUESTIONS = join(PACKAGE_ROOT, "tests", "fixtures", "questions");

export interface Question {
  game: string;
  query: string;
  /** Matches the fact that answers it. A question outside the documents has none. */
  answer?: RegExp;
}

/** Reads a file with the columns game, query and, for questions that have one, answer. */
export async function readQuestions(folder: string, name: string): Promise<Question[]> {
  const [, ...rows] = (await readFile(join(folder, name), "utf8")).trim().split(/\r?\n/);
  return rows.map((row) => {
    const [game = "", query = "", answer] = row.split("\t");
    return { game, query, ...(answer && { answer: new RegExp(answer, "i") }) };
  });
}

export function percentOf<Item>(items: Item[], holds: (item: Item) => unknown): number {
  return (100 * items.filter(holds).length) / items.length;
}
