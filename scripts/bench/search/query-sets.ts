import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { PACKAGE_ROOT } from "#cli/paths.ts";

const FOLDER = join(PACKAGE_ROOT, "tests", "fixtures", "queries");

export interface LabelledQuery {
  game: string;
  kind: string;
  query: string;
  /** Any of these rules is a right answer. */
  answers: string[];
  /** The name of its file, less "tuned-" or "held-out-". */
  set: string;
  /** Search was never tuned on this query, so its score says how well search does on new wording. */
  heldOut: boolean;
}

export interface Accuracy {
  /** Percentages. */
  first: number;
  topThree: number;
}

async function readQuerySet(file: string): Promise<LabelledQuery[]> {
  const [, ...rows] = (await readFile(file, "utf8")).trim().split(/\r?\n/);
  const set = basename(file, ".tsv").replace(/^(?:tuned|held-out)-/, "");
  return rows.map((row) => {
    const [game = "", kind = "", query = "", answers = ""] = row.split("\t");
    return { game, kind, query, answers: answers.split(" "), set, heldOut: basename(file).startsWith("held-out-") };
  });
}

export async function readAllQuerySets(): Promise<LabelledQuery[]> {
  const files = (await readdir(FOLDER)).filter((file) => file.endsWith(".tsv")).sort();
  return (await Promise.all(files.map((file) => readQuerySet(join(FOLDER, file))))).flat();
}

/** `find` gives the ids of the rules found, best first. */
export function accuracyOf(queries: LabelledQuery[], find: (query: LabelledQuery) => string[]): Accuracy {
  const places = queries.map((labelled) => find(labelled).findIndex((id) => labelled.answers.includes(id)));
  const within = (count: number): number =>
    (100 * places.filter((place) => place >= 0 && place < count).length) / queries.length;
  return { first: within(1), topThree: within(3) };
}
