import { Command } from "commander";
import { printColoured, printMessage } from "#cli/terminal.ts";

export const diffCommand: Command = new Command("diff")
  .description("List the rules that were added, removed, changed or renumbered between two editions.")
  .argument("<old-dir>", "a game's folder, or a folder of games")
  .argument("<new-dir>", "the same for the newer edition")
  .option("--summary", "name the rules without showing their text")
  .action(async (oldDir: string, newDir: string, { summary = false }: { summary?: boolean }) => {
    const { compareFolders } = await import("#cli/diff/compare-folders.ts");
    const { formatComparison } = await import("#cli/diff/format-comparison.ts");
    const { games, warnings } = await compareFolders(oldDir, newDir);
    const colour = Boolean(process.stdout.isTTY) && process.stdout.hasColors();
    for (const warning of warnings) printMessage(warning);
    printColoured(games.map((game) => formatComparison(game, { summary, colour })).join("\n\n"));
  });
