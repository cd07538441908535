import { Command } from "commander";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import { printResult, showProgress } from "#cli/terminal.ts";

export const buildCommand: Command = new Command("build")
  .description("build a static site that works offline")
  .option("--content <dir>", "a folder of games, or one game's folder (default: the bundled games)")
  .option("--out <dir>", "where to write the site", "dist")
  .option("--base <path>", "the site's path on its host, such as /zasady/", "/")
  .action(async ({ content = BUNDLED_CONTENT, out, base }: { content?: string; out: string; base: string }) => {
    const { buildSite } = await import("#cli/site/build-site.ts");
    const site = await buildSite({ content, out, base, onProgress: showProgress });
    printResult(
      `Built ${site.games} ${site.games === 1 ? "game" : "games"} and ${site.pages} pages in ${out}, to be served at ${site.base}`,
    );
  });
