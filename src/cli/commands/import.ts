import { Command, InvalidArgumentError, Option } from "commander";
import type { ImportFileOptions } from "#cli/import/import-file.ts";
import { isDate } from "#core/compiler/dates.ts";
import { ENCODINGS } from "#core/model/draft.ts";
import { DOCUMENT_KINDS } from "#core/model/game.ts";
import { DEFAULT_LANGUAGE, LANGUAGES } from "#core/model/language.ts";

function parseDate(text: string): string {
  if (!isDate(text)) throw new InvalidArgumentError("Write a day, a month or a year: 2024-05-01, 2024-05 or 2024.");
  return text;
}

export const importCommand: Command = new Command("import")
  .description("Turn a rulebook, scenario book or errata into a game folder, or add it to one.")
  .argument(
    "<files...>",
    "a PDF, Word, text or Markdown file, an event pack, or JPEG or PNG photos of one document's pages",
  )
  .requiredOption("--out <dir>", "the game's folder; its name is the game's id")
  .addOption(
    new Option(
      "--language <code>",
      `the document's language (default: the folder's own, or ${DEFAULT_LANGUAGE})`,
    ).choices(LANGUAGES),
  )
  .addOption(
    new Option("--as <kind>", "what the document is; this adds it to the folder's game").choices(DOCUMENT_KINDS),
  )
  .option("--date <date>", "the document's date, such as 2024-05-01", parseDate)
  .option("--title <title>", "the title of a new game, or of an added document (default: the document's own)")
  .option("--encoding <name>", `of a text file that is not UTF-8: ${ENCODINGS.slice(0, 4).join(", ")} or another`)
  .option("--password <password>", "of a protected PDF")
  .option("--repair", "restore Polish words damaged by OCR, and flag doubtful figures")
  .option("--force", "also replace edited files, and a game made from another document")
  .action(async (files: string[], { repair, ...options }: Omit<ImportFileOptions, "repair"> & { repair?: true }) => {
    const { importFile } = await import("#cli/import/import-file.ts");
    const repairing = repair && { repair: (await import("#cli/import/load-repair.ts")).loadRepair() };
    await importFile(files, { ...options, ...repairing });
  });
