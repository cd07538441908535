import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import { printable } from "#cli/terminal.ts";
import type { Problem } from "#core/model/source.ts";

/** One `file:line: message [code]` for each problem, as editors and terminals link it, with its fix below. */
export function formatProblems(problems: Problem[], dir: string): string {
  return problems
    .flatMap(({ file, line, code, message, fix }) => [
      `${shownPath(file, resolve(dir))}:${line}: ${message} [${code}]`,
      ...(fix ? [`  ${fix}`] : []),
    ])
    .map((line) => printable(line).replaceAll("\n", "\uFFFD"))
    .join("\n");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** A problem's file starts with its game's folder, which is either in `dir` or `dir` itself. */
function shownPath(file: string, dir: string): string {
  const [game = ""] = file.split("/");
  const isOwnFolder = game === basename(dir) && !existsSync(join(dir, game));
  const path = join(isOwnFolder ? dirname(dir) : dir, file);
  const fromHere = relative(process.cwd(), path);
  return fromHere.startsWith("..") || isAbsolute(fromHere) ? path : fromHere;
}
