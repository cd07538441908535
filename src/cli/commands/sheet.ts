import { Command, InvalidArgumentError, Option } from "commander";
import { BUNDLED_CONTENT } from "#cli/paths.ts";
import type { SheetRequest } from "#cli/sheet/print-sheet.ts";
import { printResult, showProgress } from "#cli/terminal.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "#core/model/language.ts";

function siteRootOf(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InvalidArgumentError("Give the site's full address, such as https://example.org/zasady/.");
  }
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

export const sheetCommand: Command = new Command("sheet")
  .description("print a game's ready sheet to a PDF, with this computer's Chromium")
  .argument("<game>", "the game's id, which is the name of its folder")
  .requiredOption("--out <file>", "the PDF to write")
  .option("--sheet <id>", "which ready sheet (default: the game's first)")
  .addOption(new Option("--language <language>", "the sheet's language").choices(LANGUAGES).default(DEFAULT_LANGUAGE))
  .option("--content <dir>", "a folder of games, or one game's folder (default: the bundled games)")
  .option("--url <url>", "where the site is published, for the QR code (default: no code)", siteRootOf)
  .action(async (game: string, options: Omit<SheetRequest, "game" | "content"> & { content?: string }) => {
    const { printSheet } = await import("#cli/sheet/print-sheet.ts");
    const pages = await printSheet({ ...options, game, content: options.content ?? BUNDLED_CONTENT }, showProgress);
    printResult(`Wrote ${pages} ${pages === 1 ? "page" : "pages"} to ${options.out}.`);
    if (!options.url) printResult("The pages have no QR code. For one, give the site's address with --url.");
  });
