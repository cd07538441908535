import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { counted, formatProblems } from "#cli/content/problems.ts";
import { readGame } from "#cli/content/read-game.ts";
import { printMessage, printResult } from "#cli/terminal.ts";
import { compileGame } from "#core/compiler/compile-game.ts";
import { type BesideReason, ENTRY_STATES } from "#core/model/entry.ts";
import { byPrecedence, type ErrataEntry, errataEntries } from "#core/model/errata.ts";
import type { PackText } from "#core/model/pack.ts";
import { REPORT_FILE } from "./report.ts";

/** The entries end the game's report, so that they can be written anew whenever a document comes or goes. */
const HEADING = "\nEntries of ";

const STATES = { applied: "applied", present: "already in the book", beside: "beside its rule", unplaced: "unplaced" };
const REASONS: Record<BesideReason, string> = {
  "no-instruction": "it gives no explicit instruction",
  "other-wording": "it or its rule is restated, or in another language",
  "passage-not-found": "the rule lacks the passage that it names",
  "passage-repeated": "the rule has that passage more than once",
  "passage-unsure": "another passage may be meant",
  "nearly-present": "the rule has nearly these words",
  "newer-book": "the book is newer than this document",
  undone: "you undid it",
};

function entryLine({ id, title, entry: { state, rules, foundBy, reason } }: ErrataEntry): string {
  const target = foundBy ? ` -> ${rules.join(", ")} (by ${foundBy})` : "";
  return `${STATES[state]}: ${id} "${title}"${target}${reason ? `; not applied, as ${REASONS[reason]}` : ""}`;
}

function entryLists({ game, rules }: PackText): { summary: string; lines: string[] }[] {
  return byPrecedence(game.documents).flatMap(({ id, title, date }) => {
    const entries = errataEntries(rules).filter(({ document }) => document === id);
    const counts = ENTRY_STATES.map(
      (state) => `${entries.filter(({ entry }) => entry.state === state).length} ${STATES[state]}`,
    );
    const summary = `${HEADING.trimStart()}"${title}" (${id}, ${date ?? "no date"}): ${counts.join(", ")}.`;
    return entries.length > 0 ? [{ summary, lines: entries.map(entryLine) }] : [];
  });
}

/** Joins the game as it now is, lists every entry in its report, and fails if the folder has problems. */
export async function reportOnGame(out: string, done: string): Promise<void> {
  const { problems, languages } = compileGame(await readGame(out));
  const pack = languages.find(({ text }) => text.language === text.game.language)?.text;
  const lists = pack ? entryLists(pack) : [];
  const path = join(out, REPORT_FILE);
  const report = await readFile(path, "utf8").catch(() => "");
  const entries = lists.map(({ summary, lines }) => `\n${[summary, ...lines].join("\n  ")}\n`);
  const rewritten = [report.split(HEADING)[0], ...entries].join("");
  if (rewritten !== report) await writeFile(path, rewritten);
  for (const { summary } of lists) printResult(summary);
  if (lists.length > 0) printResult(`Every entry is listed in ${path}.`);

  const errata = pack?.game.documents.filter(({ kind }) => kind === "errata") ?? [];
  for (const { title } of errata.length > 1 ? errata.filter(({ date }) => !date) : [])
    printResult(
      `"${title}" has no date, so it counts as the oldest errata. If it is not, give it one with --date or in its YAML.`,
    );
  if (problems.length === 0) return;
  printMessage(formatProblems(problems, out));
  throw new Error(`${done}, but the folder has ${counted(problems.length, "problem")} to fix before a build.`);
}
