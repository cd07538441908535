import { Command } from "commander";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { printMessage, printResult } from "#cli/terminal.ts";

export const checkCommand: Command = new Command("check")
  .description("Report every problem in the content, each with its file, line and a likely fix.")
  .option("--content <dir>", "a folder of games, or one game's folder (default: the bundled games)")
  .action(async ({ content = BUNDLED_CONTENT }: { content?: string }) => {
    const { compileGames } = await import("#cli/content/compile-content.ts");
    const { counted, formatProblems } = await import("#cli/content/problems.ts");
    const games = await compileGames(content);
    const problems = games.flatMap((game) => game.problems);
    if (problems.length > 0) {
      printMessage(formatProblems(problems, content));
      const files = new Set(problems.map(({ file }) => file));
      throw new Error(`${counted(problems.length, "problem")} in ${counted(files.size, "file")}.`);
    }
    const rules = games.reduce((sum, { languages }) => sum + (languages[0]?.text.rules.length ?? 0), 0);
    printResult(`No problems in ${counted(games.length, "game")} with ${counted(rules, "rule")}.`);
  });
