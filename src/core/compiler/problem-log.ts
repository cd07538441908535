import type { Problem } from "#core/model/source.ts";

/** Records a problem in one file. */
export type Report = (line: number, code: string, message: string, fix?: string) => void;

export interface ProblemLog {
  reporterFor(path: string): Report;
  /** By file and line. A problem that was met once per language is listed once. */
  list(): Problem[];
}

export function createProblemLog(gameId: string): ProblemLog {
  const problems = new Map<string, Problem>();
  return {
    reporterFor: (path) => (line, code, message, fix) => {
      const problem = { file: `${gameId}/${path}`, line, code, message, ...(fix && { fix }) };
      problems.set(JSON.stringify(problem), problem);
    },
    list: () =>
      [...problems.values()].sort((first, second) => compareText(first.file, second.file) || first.line - second.line),
  };
}

/** The same order in every locale. */
export function compareText(first: string, second: string): number {
  return Number(first > second) - Number(first < second);
}

/** A user's value as a message cites it: on one line, and cut short. */
export function quoted(value: string): string {
  return `"${value.slice(0, 60).replace(/\s+/g, " ")}${value.length > 60 ? "…" : ""}"`;
}
